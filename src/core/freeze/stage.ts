import { closeSync, fdatasync, openSync, readFileSync, statSync } from "node:fs";
import { MediaError } from "../errors.ts";
import { remove } from "../fs/entries.ts";
import { createHasher, hashBytes, hashFile } from "../fs/hash.ts";
import { ownFolder } from "../fs/project-paths.ts";
import { tempPath } from "../fs/temp.ts";
import { writeAll, writeTemp } from "../fs/write.ts";
import type { ByRole, CompanionRole, MediaFacts } from "../ledger/record.ts";
import { LIMITS } from "../limits.ts";
import type { MediaType } from "../media-types.ts";
import type { Content } from "../provider.ts";
import { type Measured, measure } from "./measure.ts";

/** Bytes on disk in a private file under `.media`, ready for a commit to publish in one step. */
interface Written {
  temp: string;
  sha256: string;
  bytes: number;
}

export interface StagedFile extends Written {
  extension: string;
  facts: MediaFacts;
  /** The hash of the bytes as they came, before an SVG was cleaned or a cube baked. */
  sourceSha256: string;
  companions: (Written & { role: CompanionRole })[];
}

export interface StageOptions {
  project: string;
  type: MediaType;
  /** What to call the content in a refusal. */
  name: string;
  /** For content that was measured before. */
  known?: MediaFacts;
  isClean?: boolean;
  companions?: ByRole<string | Uint8Array>;
  signal?: AbortSignal;
  localOnly?: boolean;
}

const PURPOSE = "staged";

/** Copies, hashes and checks content. The caller must `discard` the result, after a commit too. */
export async function stage(
  content: Content | { chunks: AsyncIterable<Uint8Array> },
  options: StageOptions,
): Promise<StagedFile> {
  const temps: string[] = [];
  const keep = (written: Written): Written => {
    temps.push(written.temp);
    return written;
  };
  try {
    let measured: Measured;
    let written: Written;
    if ("url" in content || "chunks" in content) {
      written = keep(
        await writeStream(
          "url" in content ? await downloadOf(content.url, options) : content.chunks,
          options,
        ),
      );
      measured = await measure({ file: written.temp }, options);
    } else {
      // Checked first, so that a wrong file is refused without copying it.
      measured = await measure(content, options);
      if ("file" in content) checkCubeSize(measured, statSync(content.file).size, options);
      written = keep(
        "bytes" in content
          ? await writeBytes(content.bytes, options)
          : await writeCopy(content.file, options),
      );
    }
    const sourceSha256 = written.sha256;
    const rewritten = options.isClean ? undefined : await madeLoadable(written, measured, options);
    if (rewritten) {
      remove(written.temp);
      written = keep(await writeBytes(rewritten, options));
    }
    const companions: StagedFile["companions"] = [];
    for (const [role, text] of Object.entries(options.companions ?? {})) {
      if (text)
        companions.push({
          ...keep(await writeBytes(Buffer.from(text), options)),
          role: role as CompanionRole,
        });
    }
    const extension = measured.kind === "font" ? ".css" : measured.extension;
    return { ...written, extension, facts: measured.facts, sourceSha256, companions };
  } catch (error) {
    for (const temp of temps) remove(temp);
    throw error;
  }
}

export function discard(staged: StagedFile | undefined): void {
  for (const { temp } of staged ? [staged, ...staged.companions] : []) remove(temp);
}

/** New bytes for an SVG that holds something active, a cube that the renderer refuses, or a bare font; else undefined. */
async function madeLoadable(
  written: Written,
  measured: Measured,
  options: StageOptions,
): Promise<Uint8Array | undefined> {
  let rewrite: (bytes: Buffer, name: string) => Uint8Array | Promise<Uint8Array>;
  if (measured.extension === ".svg") rewrite = (await import("../content/clean-svg.ts")).cleanSvgAndTell;
  else if (measured.kind === "cube" && !options.known)
    rewrite = (await import("../cube/normalise.ts")).normaliseCube;
  else if (measured.kind === "font" && measured.extension !== ".css")
    rewrite = (await import("../content/font.ts")).asSheet;
  else return undefined;
  checkCubeSize(measured, written.bytes, options);
  const bytes = readFileSync(written.temp);
  const rewritten = await rewrite(bytes, options.name);
  return rewritten === bytes ? undefined : rewritten;
}

function checkCubeSize({ kind }: Measured, bytes: number, { name }: StageOptions): void {
  if (kind !== "cube" || bytes <= LIMITS.cubeBytes) return;
  const message = `${name} is larger than any LUT within the size limit of ${LIMITS.cubeSize}`;
  throw new MediaError("limit_exceeded", message, "Export it with 33 or 65 points.");
}

async function writeBytes(bytes: Uint8Array, { project }: StageOptions): Promise<Written> {
  const sha256 = await hashBytes(bytes);
  const temp = writeTemp(ownFolder(project, ".media"), bytes, { durable: true, purpose: PURPOSE });
  return { temp, sha256, bytes: bytes.length };
}

function writeCopy(file: string, options: StageOptions): Promise<Written> {
  return writeChunks(options, (write) =>
    hashFile(file, async (chunk) => {
      write(chunk);
      // Gives Ctrl-C its turn during a long copy.
      await new Promise(setImmediate);
      options.signal?.throwIfAborted();
    }),
  );
}

async function downloadOf(url: string, options: StageOptions): Promise<AsyncIterable<Uint8Array>> {
  const { signal = new AbortController().signal, localOnly = false } = options;
  return (await import("../net/download.ts")).download(url, { signal, localOnly });
}

function writeStream(chunks: AsyncIterable<Uint8Array>, options: StageOptions): Promise<Written> {
  return writeChunks(options, async (write) => {
    const hash = await createHasher();
    for await (const chunk of chunks) {
      hash.update(chunk);
      write(chunk);
    }
    return hash.digest("hex");
  });
}

/** `fill` writes the chunks and gives their hash. */
async function writeChunks(
  { project }: StageOptions,
  fill: (write: (chunk: Uint8Array) => void) => Promise<string>,
): Promise<Written> {
  const temp = tempPath(ownFolder(project, ".media"), PURPOSE);
  const descriptor = openSync(temp, "wx");
  let bytes = 0;
  try {
    const sha256 = await fill((chunk) => {
      writeAll(descriptor, chunk);
      bytes += chunk.length;
    });
    // Off this thread, so that the flushes of many files overlap.
    await new Promise<void>((done, fail) => fdatasync(descriptor, (error) => (error ? fail(error) : done())));
    return { temp, sha256, bytes };
  } catch (error) {
    remove(temp);
    throw error;
  } finally {
    closeSync(descriptor);
  }
}
