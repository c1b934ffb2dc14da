import { join } from "node:path";
import { parse } from "node:path/posix";
import { MediaError } from "../../errors.ts";
import { measureInPlace } from "../../freeze/measure.ts";
import { lookAt, ownPath } from "../../fs/project-paths.ts";
import { checkpoint } from "../../interruption.ts";
import { commit, withProjectLock } from "../../ledger/commit.ts";
import { fileState } from "../../ledger/file-state.ts";
import { folderOf } from "../../ledger/ids.ts";
import { promisedPaths } from "../../ledger/journal.ts";
import { Ledger } from "../../ledger/ledger.ts";
import { type AssetRecord, pathsOf, type RecordFields } from "../../ledger/record.ts";
import { withKnownTerms } from "../../ledger/terms.ts";
import { type ContentKind, MEDIA_TYPES, type MediaType, TYPE_NAMES } from "../../media-types.ts";
import type { RestoreContext } from "../../resolve/restore.ts";
import { bringBack } from "../bring-back.ts";
import { hasMediaEnding, trashUnrecorded } from "../frozen-files.ts";
import { findUses, type Uses } from "../references/scan.ts";
import { findStrays } from "../strays.ts";
import type { FrozenRecord } from "./recover.ts";

/**
 * A file that is back from the trash gets its old record. Other media is recorded where it lies, so that a page
 * that uses it keeps working. What is no media, or was removed, goes to the trash unless the project refers to it.
 */
export async function settleStrays(context: RestoreContext): Promise<Repair[]> {
  const { project, signal } = context;
  if (findStrays(project, context.ledger).length === 0) return [];
  // Under the lock, a removal or a commit is whole, was killed, or has stalled and may yet finish.
  const { ledger, paths } = await withProjectLock(project, () => {
    // In this order, since a journal goes only once its lines are in the ledger.
    const promised = new Set(promisedPaths(ownPath(project, ".media")));
    const current = Ledger.read(project);
    return { ledger: current, paths: findStrays(project, current).filter((path) => !promised.has(path)) };
  });
  const strays = paths
    .filter((path) => lookAt(join(project, path))?.isFile())
    .map((path) => ({ id: path, type: "stray", path }));
  const uses = await findUses(project, strays);
  const returned = await returnedAssets(strays, uses, { ...context, ledger });
  if (returned.length > 0) await bringBack(returned, { ...context, ledger });
  const settled = new Set(returned.flatMap(pathsOf));
  const adoptions = new Map<string, RecordFields & { type: MediaType }>();
  const rubbish = new Set<string>();
  for (const stray of strays.filter(({ path }) => !settled.has(path))) {
    await checkpoint(signal);
    const { path } = stray;
    const wasRemoved = ledger.at(path).length > 0;
    // A merge tool's `sfx_002.wav.orig` is a sound too, but no asset.
    const isWanted = uses.has(stray) || (hasMediaEnding(path) && !wasRemoved);
    const media = isWanted ? await measureIfMedia(project, path) : undefined;
    const type = media && typeAt(path, media.measured.kind);
    if (media && type) {
      const described = { source: "existing", description: parse(path).name.replace(/[-_]/g, " ") };
      adoptions.set(path, { type, ...described, ...media.fields, provenance: { provider: "local" } });
    } else if (!uses.has(stray)) rubbish.add(path);
  }
  // What looked stray may have been a commit under way, so the list is made again under the lock.
  const recorded = await commit(project, (transaction) =>
    findStrays(project, transaction.ledger).flatMap((path): Repair[] => {
      const fields = adoptions.get(path);
      if (!fields) return [];
      const { id } = transaction.add(withKnownTerms(fields, fields.sha256, ledger.records));
      return [{ action: "recorded", id, path, message: `recorded the stray ${path} as ${id}` }];
    }),
  );
  const trashed = await withProjectLock(project, () =>
    trashUnrecorded(
      project,
      findStrays(project, Ledger.read(project)).filter((path) => rubbish.has(path)),
    ).map(
      ({ from, to: path }): Repair => ({
        action: "trashed",
        path,
        backups: [from],
        message: `moved the stray ${path} to ${from}`,
      }),
    ),
  );
  return [...returned.map(({ id, path }) => restoration(id, path)), ...recorded, ...trashed];
}

/** The removed assets whose files are wanted again, as opposed to left behind by an interrupted removal. */
async function returnedAssets(
  strays: readonly FrozenRecord[],
  uses: Uses,
  { project, ledger }: RestoreContext,
): Promise<AssetRecord[]> {
  const returned: AssetRecord[] = [];
  for (const stray of strays) {
    const { path } = stray;
    const removal = ledger.at(path).at(-1);
    const asset = removal && ledger.records.findLast((line) => line.path === path && !line.removed);
    const wasMovedBack = (lookAt(join(project, path))?.ctimeMs ?? 0) > Date.parse(removal?.created_at ?? "");
    if (!asset || !(uses.has(stray) || wasMovedBack)) continue;
    if ((await fileState(project, { ...asset, path })) === "intact") returned.push(asset);
  }
  return returned;
}

/** The type that the file's name states, or else its folder, or else its content. */
function typeAt(path: string, kind: ContentKind): MediaType | undefined {
  const fitting = TYPE_NAMES.filter(
    (type) => !MEDIA_TYPES[type].graded && MEDIA_TYPES[type].accepts.includes(kind),
  );
  const named = fitting.find((type) => parse(path).name.startsWith(`${type}_`));
  if (named || kind === "markdown") return named;
  return fitting.find((type) => path.startsWith(`${folderOf(type)}/`)) ?? fitting[0];
}

/** One thing that `verify --fix` did. */
export interface Repair {
  action: "separated" | "restored" | "described" | "recorded" | "trashed" | "reindexed";
  id?: string;
  path?: string;
  message: string;
  /** Where the files that had to make way are now. */
  backups?: string[];
  /** The files that name an id or path which two assets had, and so may mean the other one. */
  check_references?: string[];
}

export function restoration(id: string, path: string | undefined, backups?: string[]): Repair {
  const kept = backups?.length ? `; what lay there is kept as ${backups.join(", ")}` : "";
  return { action: "restored", id, path, backups, message: `restored ${id} → ${path}${kept}` };
}

/** Undefined when the file is not media, or not of that type. */
export async function measureIfMedia(
  project: string,
  path: string,
  type?: MediaType,
): Promise<Awaited<ReturnType<typeof measureInPlace>> | undefined> {
  try {
    return await measureInPlace(join(project, path), path, type);
  } catch (error) {
    if (error instanceof MediaError && error.code !== "interrupted") return undefined;
    throw error;
  }
}
