import { readFileSync, realpathSync, statSync } from "node:fs";
import { join } from "node:path";
import * as v from "valibot";
import { recordedPath } from "../../core/fs/project-paths.ts";
import { readText } from "../../core/fs/text.ts";
import { isWanted, readIntent, type Word } from "../../core/intent/intent.ts";
import { LIBRARY_VARIABLE, type Library, nonEmpty, orDamaged, type Sound } from "./library.ts";
import { VOCABULARY } from "./vocabulary.ts";

const words = v.optional(v.string());
const Manifest = v.record(
  v.string(),
  v.object({
    file: v.string(),
    duration: v.nullish(v.number()),
    description: v.nullish(v.string()),
    peak: v.optional(v.number()),
    license: words,
    family: words,
    names: words,
    tags: words,
    traits: words,
    tolerance: v.optional(v.picklist(["none", "before", "any"])),
  }),
);

/** A user's folder of sounds. Its manifest needs no words: each sound's key and description stand in. */
export function openOwnLibrary(folder: string): Library {
  const fix = `Repair the library in ${folder}, or unset ${LIBRARY_VARIABLE} to use the built-in sounds.`;
  const manifest = orDamaged("manifest.json", fix, () => {
    const parsed = v.safeParse(Manifest, JSON.parse(readText(join(folder, "manifest.json"))));
    if (parsed.success) return parsed.output;
    throw new Error(`${v.getDotPath(parsed.issues[0]) ?? "the top level"}: ${parsed.issues[0].message}`);
  });
  const sounds = Object.entries(manifest).map(([key, entry]): Sound => {
    const description = entry.description || key;
    return {
      ...wordsFor(key, description),
      ...entry,
      key,
      description,
      duration: entry.duration ?? undefined,
    };
  });
  return {
    sounds: () => sounds,
    withKey: (key) => sounds.find((sound) => sound.key === key),
    read: ({ file }) => orDamaged(file, fix, () => readInside(folder, file)),
  };
}

/** The key names the sound, and so, more weakly, does its description, up to any advice on its use. */
function wordsFor(key: string, description: string): Pick<Sound, "names" | "tags" | "traits" | "family"> {
  const [ofKey, ofDescription] = [readIntent(key, VOCABULARY), readIntent(description, VOCABULARY)];
  const list = (some: (Word | undefined)[]): string => some.flatMap((word) => word?.text ?? []).join(",");
  const opening = readIntent(description.split(/[—–.;:]/)[0] ?? "", VOCABULARY).words;
  const said = [...ofKey.words, ...ofDescription.words];
  return {
    names: list([ofKey.head]),
    tags: list(
      [...ofKey.words, ...opening].filter((word) => word.kind === "thing" && word.role === "subject"),
    ),
    traits: list(said.filter(isWanted)),
    family: ofKey.head?.stem ?? key,
  };
}

function readInside(folder: string, file: string): Uint8Array {
  const path = recordedPath(realpathSync(folder), file.replaceAll("\\", "/"));
  if (path === undefined) throw new Error("it lies outside the library's folder");
  if (!statSync(path).isFile()) throw new Error("it is not a file");
  return nonEmpty(readFileSync(path));
}
