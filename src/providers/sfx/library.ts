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
  sounds(): Sound[];
  withKey(key: string): Sound | undefined;
  /** Throws if the file is missing or empty. */
  read(sound: Sound): Uint8Array;
}

export const LIBRARY_VARIABLE = "HYPERFRAMES_MEDIA_USE_SFX_DIR";

/** `sfx/earlier` holds released sounds that were since changed or dropped, only to restore them. */
export function openEmbeddedLibrary(folder: "sfx" | "sfx/earlier" = "sfx"): Library {
  const fix = "Install media-use again.";
  const manifest = orDamaged("manifest.json", fix, () => readEmbedded(`${folder}/manifest.json`));
  const soundsIn = (json: string): Sound[] =>
    orDamaged("manifest.json", fix, () =>
      Object.entries<ManifestEntry>(JSON.parse(json)).map(([key, entry]) => Object.assign(entry, { key })),
    );
  return {
    sounds: () => soundsIn(manifest.toString()),
    // Each sound has a line, and parsing them all would be a tenth of a resolve.
    withKey(key) {
      const start = manifest.indexOf(`\n${JSON.stringify(key)}:`);
      if (start < 0) return undefined;
      const line = manifest.toString("utf8", start, manifest.indexOf("\n", start + 1));
      return soundsIn(`{${line.replace(/,\s*$/, "")}}`)[0];
    },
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
