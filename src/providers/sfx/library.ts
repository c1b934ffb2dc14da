import { readEmbedded } from "../../core/embedded.ts";
import { MediaError } from "../../core/errors.ts";
import type { Entry, Tolerance } from "../matching/match.ts";

/** A value of `manifest.json`, whose keys are the sounds' names. */
export interface ManifestEntry {
  file: string;
  /** Seconds. */
  duration?: number;
  description: string;
  /** Seconds from the start to the loudest moment. */
  peak?: number;
  /** LUFS. */
  loudness?: number;
  license?: string;
  /** The line that its licence asks for, and where its author published it. */
  credit?: string;
  source_url?: string;
  /** Shared by the variants of one thing. */
  family?: string;
  names?: string;
  tags?: string;
  traits?: string;
  tolerance?: Tolerance;
}

export type Sound = ManifestEntry & Entry;

export interface Library {
  sounds: Sound[];
  /** Throws if the file is missing or empty. */
  read(sound: Sound): Uint8Array;
}

export const LIBRARY_VARIABLE = "HYPERFRAMES_MEDIA_USE_SFX_DIR";

/** `sfx/earlier` holds released sounds that were since changed or dropped, only to restore them. */
export function openEmbeddedLibrary(folder: "sfx" | "sfx/earlier" = "sfx"): Library {
  const fix = "Install media-use again.";
  const manifest: Record<string, ManifestEntry> = orDamaged("manifest.json", fix, () =>
    JSON.parse(readEmbedded(`${folder}/manifest.json`).toString()),
  );
  return {
    sounds: Object.keys(manifest).map((key) => Object.assign(manifest[key] as ManifestEntry, { key })),
    read: ({ file }) => orDamaged(file, fix, () => nonEmpty(readEmbedded(`${folder}/${file}`))),
  };
}

export function nonEmpty(bytes: Uint8Array): Uint8Array {
  if (bytes.length === 0) throw new Error("it is empty");
  return bytes;
}

/** Runs a read of one of the library's files, and gives any failure the one code for a damaged library. */
export function orDamaged<T>(file: string, fix: string, read: () => T): T {
  try {
    return read();
  } catch (cause) {
    const why =
      (cause as NodeJS.ErrnoException).code === "ENOENT" ? "it is missing" : (cause as Error).message;
    const message = `the sound library is damaged: cannot use ${file} (${why})`;
    throw new MediaError("bundled_sfx_assets_missing", message, fix, { cause });
  }
}
