import { readFileSync } from "node:fs";
import { parse } from "node:path";
import { basename, isAbsolute } from "node:path/posix";
import { hasCode, MediaError } from "../../../errors.ts";
import { discard, stage } from "../../../freeze/stage.ts";
import { commit } from "../../../ledger/commit.ts";
import { fileState } from "../../../ledger/file-state.ts";
import { Ledger } from "../../../ledger/ledger.ts";
import type { AssetRecord, ByRole, RecordFields } from "../../../ledger/record.ts";
import type { MediaType } from "../../../media-types.ts";
import { notice } from "../../../notice.ts";
import { holdsSame, placeFile } from "../place-file.ts";
import { type CarriedItem, carriedBy, mediaCopy, type Recipe } from "../recipe-file.ts";

/** Where a carried thing is in this project. A bare font file has no id, and an inline grade no path. */
export interface PlacedMedia {
  /** Its path, or else its id, in the project that was frozen. */
  from?: string;
  id?: string;
  path?: string;
}

export interface UnpackedMedia {
  placed: PlacedMedia[];
  /** Each way in which the recipe's texts name a thing → the same for this project's copy. */
  newMentions: Map<string, string>;
}

type AssetFields = RecordFields & { type: MediaType };

/** Brings a recipe's media from its folders into the project. What the project has already is used as it is. */
export async function unpackMedia(
  project: string,
  recipe: Recipe,
  folders: readonly string[],
): Promise<UnpackedMedia> {
  const placed: PlacedMedia[] = [];
  const newMentions = new Map<string, string>();
  for (const item of carriedBy(recipe)) {
    const place = await bringIn(project, recipe.name, item, folders);
    if (!place) continue;
    placed.push({ from: item.path ?? item.asset?.id, id: place.id, path: place.path });
    for (const typed of item.mentions) newMentions.set(typed, reworded(typed, item, place));
  }
  return { placed, newMentions };
}

async function bringIn(
  project: string,
  recipeName: string,
  { asset, path, file, companions = {} }: CarriedItem,
  folders: readonly string[],
): Promise<PlacedMedia | undefined> {
  const copy = mediaCopy(folders, file);
  let fields: AssetFields | undefined;
  if (asset) {
    const { id: _, ...kept } = asset;
    fields = { ...kept, provenance: { ...asset.provenance, recipe: recipeName } };
  }
  if (path === undefined) return fields?.grading && addInlineGrade(project, fields);
  const isSheet = path.endsWith(".css");
  if (copy === undefined || (isSheet && fields === undefined)) return undefined;
  if ((await fileState(parse(copy).dir, { path: parse(copy).base })) === "lfs_pointer")
    return void notice(
      `the recipe's copy of ${path} is a Git LFS pointer; run \`git lfs pull\`, and use it again`,
    );
  if (fields === undefined) return { path: await placeFile(project, path, copy) };
  const companionCopies = Object.entries(companions).map(([role, name]) => [role, mediaCopy(folders, name)]);
  try {
    return await addAsset(project, fields, path, copy, Object.fromEntries(companionCopies));
  } catch (error) {
    if (!(error instanceof MediaError) || hasCode(error, "unsafe_path")) throw error;
    if (isSheet) return void notice(`${error.message}; it was left out`);
    // One odd file should not cost the user the recipe, nor leave its reference pointing at something else.
    notice(`${error.message}; it was copied, but not recorded`);
    return { path: await placeFile(project, `assets/${basename(path)}`, copy) };
  }
}

async function addAsset(
  project: string,
  fields: AssetFields,
  path: string,
  copy: string,
  companionCopies: ByRole<string>,
): Promise<AssetRecord> {
  const isSameAsset = (record: AssetRecord): boolean =>
    record.type === fields.type && record.entity === fields.entity;
  const live = Ledger.read(project).live().filter(isSameAsset);
  const inPlace = live.findLast((record) => record.path === path);
  if (inPlace && (await holdsSame(project, path, copy))) return inPlace;
  const companions = Object.fromEntries(
    Object.entries(companionCopies).map(([role, file]) => [role, file && readFileSync(file)]),
  );
  const staged = await stage({ file: copy }, { project, type: fields.type, name: path, companions });
  try {
    // Git may have changed the line endings of the recipe's copy of a text.
    const isText = /cube|svg|css/.test(staged.extension);
    for (const record of live.filter(({ sha256 }) => isText || sha256 === staged.sha256)) {
      if (record.path && (await holdsSame(project, record.path, staged.temp))) return record;
    }
    // Here the file is ours, even if it was one of the user's own in the other project.
    const source = fields.source === undefined || fields.source === "existing" ? "ingested" : fields.source;
    return await commit(project, (transaction) => transaction.add({ ...fields, source }, staged));
  } finally {
    discard(staged);
  }
}

function addInlineGrade(project: string, fields: AssetFields): Promise<AssetRecord> {
  const grading = JSON.stringify(fields.grading);
  return commit(project, (transaction) => {
    const same = transaction.ledger.live().find((record) => JSON.stringify(record.grading) === grading);
    return same ?? transaction.add(fields);
  });
}

/** The new reference, in the form of the old one: an id, a bare file name, or a path. */
function reworded(typed: string, item: CarriedItem, { id, path }: PlacedMedia): string {
  if (typed === item.asset?.id || path === undefined) return id ?? path ?? typed;
  if (path === item.path && !isAbsolute(typed) && !/^[a-z]:|\.\./i.test(typed)) return typed;
  if (typed !== item.path && !/[/\\]/.test(typed) && id !== undefined) return basename(path);
  const spelled = /%[0-9a-f]{2}/i.test(typed) ? encodeURI(path) : path;
  return typed.startsWith("./") ? `./${spelled}` : spelled;
}
