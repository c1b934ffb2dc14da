import { toMediaError } from "../../core/errors.ts";
import type { AssetRecord } from "../../core/ledger/record.ts";
import type { Check, Decline, Offer, Offers, ProviderContext } from "../../core/provider.ts";
import type { MediaRequest } from "../../core/request.ts";
import { LIBRARY_VARIABLE, type Library, openEmbeddedLibrary, type Sound } from "./library.ts";

const EXAMPLES = 8;
/** Keys that differ only by such an ending are takes of one sound. Others of a family may mean something else. */
const TAKE_ENDING = /-(soft|bright|short|warm|bubble|mouse|crowd|\d)$/;

export async function* offers(request: MediaRequest, context: ProviderContext): Offers {
  const library = await openLibrary();
  const had = new Set(context.had.map((record) => record.provenance?.library_key));
  // Storyboards mostly ask by key, which needs no matcher and so spares loading it.
  const byKey = library.withKey(request.intent);
  if (byKey && request.duration === undefined && !had.has(byKey.key)) {
    yield offerOf(byKey, library);
    had.add(byKey.key);
  }
  const { chooseSounds } = await import("./choose.ts");
  const { sounds, nearest, unknown } = chooseSounds(request, library.sounds());
  const [best] = sounds;
  if (best === undefined) return noSound(unknown, nearest, library);
  for (const { sound, marks } of sounds) {
    if (!had.has(sound.key)) yield { ...offerOf(sound, library), marks };
  }
  return { reason: `no other sound like "${best.sound.key}"` };
}

export async function* restore({ provenance }: AssetRecord): Offers {
  for (const library of [await openLibrary(), openEmbeddedLibrary("sfx/earlier")]) {
    const sound = library.withKey(String(provenance?.library_key));
    if (sound) yield offerOf(sound, library);
  }
  return { reason: "the library has no such sound" };
}

/** The keys of the other takes of a sound, as far as they answer the intent as fully as it does. */
export async function takesOf(intent: string, key: string): Promise<string[]> {
  const [{ chooseSounds }, { unmetOf }] = await Promise.all([
    import("./choose.ts"),
    import("../../core/intent/unmet.ts"),
  ]);
  const { sounds } = chooseSounds({ intent }, (await openLibrary()).sounds());
  const first = sounds.find(({ sound }) => sound.key === key);
  if (!first) return [];
  const isAlike = (other: Sound): boolean =>
    other.key.replace(TAKE_ENDING, "") === key.replace(TAKE_ENDING, "");
  return sounds
    .filter(
      ({ sound, marks }) =>
        sound.key !== key && isAlike(sound) && unmetOf(marks).length <= unmetOf(first.marks).length,
    )
    .map(({ sound }) => sound.key);
}

export async function checks(): Promise<Check[]> {
  const row = { name: "bundled SFX assets", required: true };
  try {
    const library = await openLibrary();
    for (const sound of library.sounds()) library.read(sound);
    const where = process.env[LIBRARY_VARIABLE] ? ` in ${LIBRARY_VARIABLE}` : "";
    return [{ ...row, ok: true, detail: `${library.sounds().length} sounds${where}`, fix: "" }];
  } catch (error) {
    const { message, fix } = toMediaError(error);
    return [{ ...row, ok: false, detail: message, fix }];
  }
}

function offerOf(sound: Sound, library: Library): Offer {
  const { license, credit, source_url, loudness } = sound;
  return {
    content: { bytes: library.read(sound) },
    source: "bundled",
    description: sound.description,
    provenance: { library_key: sound.key, license, credit, source_url, peak_offset: sound.peak },
    fields: { loudness },
    // A user's own files are measured and checked like any other.
    facts: process.env[LIBRARY_VARIABLE] ? undefined : { duration: sound.duration },
  };
}

function noSound(unknown: string[], nearest: Sound[], library: Library): Decline {
  const things = [...new Set(library.sounds().map((sound) => sound.family))];
  const spread = things.filter((_, index) => index % Math.ceil(things.length / EXAMPLES) === 0);
  return {
    reason:
      unknown.length > 0 ? `no sound for "${unknown.slice(0, 4).join(" ")}"` : "the intent names no sound",
    nearest: nearest.map((sound) => sound.key),
    fix:
      nearest.length > 0 ? undefined : `Ask for a sound that the library has, such as ${spread.join(", ")}.`,
  };
}

/** The embedded library, or the folder that the environment names instead. */
async function openLibrary(): Promise<Library> {
  const folder = process.env[LIBRARY_VARIABLE];
  return folder ? (await import("./own-library.ts")).openOwnLibrary(folder) : openEmbeddedLibrary();
}
