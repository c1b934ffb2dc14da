import { statSync } from "node:fs";
import { hasCode, MediaError } from "../errors.ts";
import { hashFile } from "../fs/hash.ts";
import { checkpoint } from "../interruption.ts";
import type { MediaFacts } from "../ledger/record.ts";
import type { ContentKind, MediaType } from "../media-types.ts";
import { notice } from "../notice.ts";

export interface Measured {
  kind: ContentKind;
  extension: string;
  /** As a record holds them. */
  facts: MediaFacts;
}

/** What the content is and measures. Throws if it does not suit the type. */
export async function measure(
  content: { file: string } | { bytes: Uint8Array },
  options: { type?: MediaType; name: string; known?: MediaFacts },
): Promise<Measured> {
  const { inspect } = await import("../content/inspect.ts");
  const known = options.known && areNumbers(options.known) ? options.known : undefined;
  const { kind, extension, facts, warning } = await inspect(content, { ...options, known });
  const { width, height, transparent, family, weights, styles } = facts;
  const [duration, picture_duration, sound_duration] = [
    facts.duration,
    facts.picture_duration,
    facts.sound_duration,
  ].map(tenths);
  if (warning) notice(warning);
  if (picture_duration && sound_duration)
    notice(`${options.name} has ${picture_duration}s of picture and ${sound_duration}s of sound`);
  return {
    kind,
    extension,
    facts: {
      duration,
      picture_duration,
      sound_duration,
      width,
      height,
      transparent,
      family,
      weights,
      styles,
    },
  };
}

/** A click that lasts 30 ms must not read as having no length. */
function tenths(seconds: number | undefined): number | undefined {
  return typeof seconds === "number" ? Math.max(1, Math.round(seconds * 10)) / 10 : undefined;
}

/** Known facts may come from a ledger line, which may hold anything in any field. */
function areNumbers({ duration, width, height }: MediaFacts): boolean {
  return [duration, width, height].every((value) => value === undefined || Number.isFinite(value));
}

export type FileFields = MediaFacts & { path: string; sha256: string; bytes: number };

/** The fields that describe a user's file, which is recorded where it lies and never changed. */
export async function measureInPlace(
  file: string,
  path: string,
  type?: MediaType,
): Promise<{ measured: Measured; fields: FileFields }> {
  try {
    const measured = await measure({ file }, { type, name: path });
    const fields = {
      path,
      ...measured.facts,
      sha256: await hashFile(file, () => checkpoint()),
      bytes: statSync(file).size,
    };
    return { measured, fields };
  } catch (error) {
    if (!hasCode(error, "ENOENT")) throw error;
    throw new MediaError("file_not_found", `${path} is no longer there`, "Run the command again.");
  }
}
