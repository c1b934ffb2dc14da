import {
  closeSync,
  openSync,
  readdirSync,
  readFileSync,
  readlinkSync,
  readSync,
  realpathSync,
  statSync,
} from "node:fs";
import { extname, join, sep } from "node:path";
import { hasCode, NOT_PERMITTED } from "../../errors.ts";
import { checkpoint } from "../../interruption.ts";
import { MEDIA_EXTENSIONS } from "../../media-types.ts";

/** A file, a link, or a folder that cannot be listed. */
export interface ProjectFile {
  path: string;
  size?: number;
  /** Where a link points. */
  target?: string;
}

const CHUNK_BYTES = 1024 * 1024;
/** A page with pictures or fonts inlined is large, and cut inside a script or a comment it would be misread. */
const LARGEST_WHOLE_PAGE = 8 * CHUNK_BYTES;
const PAGE = /\.(html?|css)$/i;
/** Longer than any path, however escaped, so that none is cut in two. */
const OVERLAP = 8192;
const NEVER_TEXT = new Set(Object.values(MEDIA_EXTENSIONS).flatMap((all) => all.filter((e) => e !== ".svg")));
const ALWAYS_TEXT = /\.(html?|s?css|[cm]?[jt]sx?|jsonl?|md|txt|svg|ya?ml)$/i;
/** Lists of what to ignore name a file without using it, and an agent's installed skills are full of example ids. */
const SKIPPED =
  /(^|\/)(node_modules|\.git|\.\w*ignore|\.gitattributes|\.[^/]+\/skills|\.media\/(?!recipes$)[^/]+)$/;
const GONE = ["ENOENT", "ENOTDIR", "ELOOP"];

let buffer: Buffer | undefined;

/** All that could refer to an asset, or be a copy of one. */
export async function projectFiles(project: string): Promise<ProjectFile[]> {
  const root = realpathSync(project) + sep;
  const followed = new Set<string>();
  const files: ProjectFile[] = [];

  async function visit(path: string, isLink: boolean): Promise<void> {
    await checkpoint();
    const file = join(project, path);
    try {
      if (isLink) {
        // A link to an asset is a use of it.
        files.push({ path, target: readlinkSync(file) });
        const target = realpathSync(file) + sep;
        const walkedAnyway = target.startsWith(root) || root.startsWith(target) || followed.has(target);
        if (walkedAnyway || /(^|\/)\.media(\/|$)/.test(path)) return;
        followed.add(target);
      }
      const stats = statSync(file);
      if (stats.isFile()) files.push({ path, size: stats.size });
      if (!stats.isDirectory()) return;
      for (const entry of readdirSync(file, { withFileTypes: true })) {
        const child = path === "" ? entry.name : `${path}/${entry.name}`;
        if (!SKIPPED.test(child)) await visit(child, entry.isSymbolicLink());
      }
    } catch (error) {
      if (hasCode(error, ...NOT_PERMITTED)) files.push({ path });
      else if (!hasCode(error, ...GONE)) throw error;
    }
  }
  await visit("", false);
  return files;
}

/** A file's text, in passages of bounded size. `undefined` stands for what may not be read. */
export function* passagesOf(
  project: string,
  { path, size, target }: ProjectFile,
): Generator<string | undefined> {
  try {
    if (size === undefined) yield target;
    else if (!NEVER_TEXT.has(extname(path).toLowerCase())) yield* chunksOf(join(project, path), size);
  } catch (error) {
    if (hasCode(error, ...NOT_PERMITTED)) yield undefined;
    else if (!hasCode(error, ...GONE)) throw error;
  }
}

function* chunksOf(file: string, size: number): Generator<string> {
  const descriptor = openSync(file, "r");
  try {
    // One buffer serves every file, since each chunk is decoded before anything else can run.
    buffer ??= Buffer.allocUnsafe(CHUNK_BYTES);
    const shared = buffer;
    const read = (): Buffer => shared.subarray(0, readSync(descriptor, shared));
    let bytes = read();
    const encoding = { fffe: "utf-16le", feff: "utf-16be" }[bytes.toString("hex", 0, 2)];
    if (!encoding && !ALWAYS_TEXT.test(file) && bytes.subarray(0, 512).includes(0)) return;
    // Dropping NULs leaves the ASCII of UTF-16 that has no byte-order mark.
    if (!encoding && size < CHUNK_BYTES) return yield bytes.toString().replaceAll("\0", "");
    if (size < LARGEST_WHOLE_PAGE && PAGE.test(file))
      return yield new TextDecoder(encoding).decode(readFileSync(file)).replaceAll("\0", "");
    const decoder = new TextDecoder(encoding);
    for (let text = ""; bytes.length > 0; bytes = read()) {
      text = text.slice(-OVERLAP) + decoder.decode(bytes, { stream: true }).replaceAll("\0", "");
      yield text;
    }
  } finally {
    closeSync(descriptor);
  }
}
