import { statSync } from "node:fs";
import { basename, extname, isAbsolute, join, relative, sep } from "node:path";
import { unescape as percentDecoded } from "node:querystring";
import { hashFile } from "../../../fs/hash.ts";
import { lookAt, pathInProject, recordedPath } from "../../../fs/project-paths.ts";
import { groupBy } from "../../../group.ts";
import { isFrozenPath } from "../../../housekeeping/frozen-files.ts";
import { fileState } from "../../../ledger/file-state.ts";
import { Ledger } from "../../../ledger/ledger.ts";
import { type AssetRecord, type ByRole, companionsOf, entityOf, textOf } from "../../../ledger/record.ts";
import { termsOf } from "../../../ledger/terms.ts";
import { isMediaType, MEDIA_EXTENSIONS } from "../../../media-types.ts";
import { asCarriedItem, type CarriedItem } from "../recipe-file.ts";
import { findMentions, isCarried, unanswered } from "./mentions.ts";

export interface PackedMedia {
  items: CarriedItem[];
  /** Name in the recipe's media folder → the project's file. */
  files: Map<string, string>;
  /** What the text refers to but is missing, or outside the project. */
  missing: string[];
}

interface Found {
  path?: string;
  record?: AssetRecord;
}

/** Finds the project's files and assets that `text` refers to. */
export async function packMedia(project: string, text: string): Promise<PackedMedia> {
  const mentions = findMentions(text, finderIn(project));
  const answered = mentions.filter(({ target }) => target);
  const packed: PackedMedia = { items: [], files: new Map(), missing: unanswered(mentions) };
  for (const group of groupBy(answered, ({ target }) => target?.path ?? target?.record).values()) {
    const { path, record } = group[0]?.target ?? {};
    const typed = [...new Set(group.map((mention) => mention.typed))];
    if (path && (await fileState(project, { path })) === "lfs_pointer") {
      packed.missing.push(`${path} (a Git LFS pointer; run \`git lfs pull\`)`);
      continue;
    }
    const files = new Map<string, string>();
    const nameFor = async (source: string, ending: string): Promise<string> => {
      const name = `${(await hashFile(join(project, source))).slice(0, 16)}${ending}`;
      files.set(name, join(project, source));
      return name;
    };
    const file = path && (await nameFor(path, extname(path).toLowerCase()));
    let companions: ByRole<string> | undefined;
    for (const companion of record ? companionsOf(record) : []) {
      // A stranger's record may name any file of the project as a companion.
      if (isFrozenPath(companion.path) && (await fileState(project, companion)) === "intact")
        companions = { ...companions, [companion.role]: await nameFor(companion.path, ".txt") };
    }
    const item = asCarriedItem({ mentions: typed, file, companions, path, asset: assetOf(record, path) });
    if (!item) packed.missing.push(...typed);
    else packed.items.push(item);
    for (const [name, source] of item ? files : []) packed.files.set(name, source);
  }
  return packed;
}

/** Looks up an id, a path, or the bare name of a recorded file. */
function finderIn(project: string): (typed: string) => Found | undefined {
  const live = Ledger.read(project).live();
  const byId = new Map(live.map((record) => [record.id, record]));
  const byPath = new Map(live.map((record) => [record.path, record]));
  const byName = new Map<string, string | undefined>();
  for (const path of byPath.keys()) {
    // A name that two files share says nothing.
    if (path) byName.set(basename(path), byName.has(basename(path)) ? undefined : path);
  }
  const answers = new Map<string, Found | undefined>();

  function find(typed: string): Found | undefined {
    const record = byId.get(typed);
    if (record?.grading && !record.path) return { record };
    for (const spelling of [record?.path, ...spellings(project, typed), byName.get(typed)]) {
      const path = spelling && carriedFile(project, spelling);
      if (path) return { path, record: byPath.get(path) };
    }
    return undefined;
  }
  return (typed) => {
    if (!answers.has(typed)) answers.set(typed, find(typed));
    return answers.get(typed);
  };
}

/** The project paths that `typed` may stand for. A page is served from the project, so `/a.png` is one too. */
function spellings(project: string, typed: string): string[] {
  return [...new Set([typed, percentDecoded(typed).replaceAll("\\", "/")])].flatMap((path) =>
    isAbsolute(path) ? [relative(project, path), path.slice(1)] : [path],
  );
}

/** `path` in its plain form, if it is a media file or font that lies in the project. */
function carriedFile(project: string, path: string): string | undefined {
  const file = isCarried(path) ? recordedPath(project, path) : undefined;
  if (file === undefined || !lookAt(file)) return undefined;
  const real = pathInProject(project, file);
  if (real === undefined || !isCarried(real) || !statSync(file).isFile()) return undefined;
  return relative(project, file).replaceAll(sep, "/");
}

/**
 * What the next project should know. Not the prompt: there, "company logo" may mean another company's.
 * A file that lost its record still tells its type by its name.
 */
function assetOf(record: AssetRecord | undefined, path = ""): object | undefined {
  const type = record?.type ?? /^\.media\/.*\/([a-z]+)_\d+\.\w+$/.exec(path)?.[1];
  if (type === undefined || !isMediaType(type)) return undefined;
  // A rule of the frame may load that very file, which as an asset would become a stylesheet.
  if (MEDIA_EXTENSIONS.font.includes(extname(path).toLowerCase())) return undefined;
  if (!record) return { type };
  const { provider, library_key, options } = record.provenance ?? {};
  return {
    id: record.id,
    type,
    source: textOf(record.source),
    description: textOf(record.description),
    // A logo variant has its entity in its provenance alone, so as not to pass for the default mark.
    entity: textOf(record.entity),
    loudness: typeof record.loudness === "number" ? record.loudness : undefined,
    grading: record.grading ?? undefined,
    provenance: {
      provider,
      library_key,
      options,
      entity: textOf(record.entity) ? undefined : entityOf(record),
      ...termsOf(record),
    },
  };
}
