import { MediaError } from "../../core/errors.ts";
import { groupBy } from "../../core/group.ts";
import { textOf } from "../../core/ledger/record.ts";
import { reachOf } from "../../core/provider.ts";
import { normalise } from "../../core/words.ts";
import { PROVIDERS } from "../../providers/registry.ts";
import { takesOf } from "../../providers/sfx/provider.ts";
import { toThousandths } from "../../providers/shared/numbers.ts";
import { readMarkup } from "../../providers/voice/text/markup.ts";
import {
  type Asset,
  type Measures,
  measure,
  type Outcome,
  providerOf,
  resolveSounds,
  type Session,
  termsFor,
  whyOf,
} from "./assets.ts";
import { cueVolume } from "./levels.ts";
import { type Cue, startsOf, type Voice } from "./meta.ts";
import type { AudioRequest, Line } from "./request-file.ts";

const MOST_TAKES = 3;

type Take = { asset: Asset } & Measures;

/** Refuses a cue on a word that its line does not have. */
export async function checkCues({ lines, refusal }: AudioRequest): Promise<void> {
  for (const line of lines) {
    for (const [at, { on }] of line.sfx.entries()) {
      const words = on === undefined ? undefined : wordsOf(line);
      if (!words || placesOf(on ?? "", words).length > 0) continue;
      const problem = `is ${JSON.stringify(on)}, which the line does not say`;
      const fix = "Name a word of the line, as its text shows it.";
      throw await refusal(["lines", line.index, "sfx", at, "on"], problem, fix);
    }
  }
}

/** The cues of the meta file, each at the start of its line or with its peak on its word. */
export async function placeCues(
  { lines }: AudioRequest,
  voices: readonly Voice[],
  session: Session,
): Promise<Cue[]> {
  const asked = lines.flatMap((line) => withoutDoubles(line.sfx).map((cue) => ({ ...cue, id: line.id })));
  const takes = await resolveTakes(asked, session);
  const starts = lineStarts(lines, voices);
  const turns = new Map<string, number>();
  const turnOf = (...key: string[]): number => {
    const turn = turns.get(JSON.stringify(key)) ?? 0;
    turns.set(JSON.stringify(key), turn + 1);
    return turn;
  };
  return asked.flatMap(({ id, name, on }): Cue | [] => {
    const found = takes.get(normalise(name)) ?? [];
    if (found instanceof MediaError) {
      session.lacks({ part: "sfx", id, wish: name, why: whyOf(found) });
      return [];
    }
    const { asset, seconds, loudestAt, ...levels } = found[turnOf(normalise(name)) % found.length] as Take;
    const peak = typeof asset.provenance?.peak_offset === "number" ? asset.provenance.peak_offset : loudestAt;
    const words = voices.find((voice) => voice.id === id)?.words ?? [];
    const said = words.map(({ text }) => text);
    const places = placesOf(on ?? "", said);
    // The same cue again, on the same word, is meant for the next time that the word is said.
    const word = words[places[turnOf(id, normalise(name), normalise(on ?? "")) % places.length] ?? -1];
    if (on !== undefined && (!word || peak === undefined)) {
      const why = word
        ? "finding its peak needs ffmpeg, so it starts there"
        : "no such word is timed, so it starts with the line";
      session.lacks({ part: "sfx", id, wish: `${name} on ${on}`, why });
    }
    session.inherits(asset, "sfx", id);
    const lineStart = starts.get(id) ?? 0;
    const start = lineStart + (word ? word.start - (peak ?? 0) : 0);
    const skipped = Math.max(0, -start);
    return {
      id,
      name,
      file: asset.path,
      source: isBundled(asset) ? "local" : providerOf(asset),
      offset_s: toThousandths(start + skipped - lineStart),
      duration_s: toThousandths(seconds - skipped),
      volume: cueVolume(levels),
      start_s: toThousandths(start + skipped),
      media_start_s: toThousandths(skipped) || undefined,
      on,
      ...termsFor(asset),
    };
  });
}

/** As in the original, a sound that is named twice for the start of one line plays once. */
function withoutDoubles(cues: Line["sfx"]): Line["sfx"] {
  return cues.filter(
    ({ name, on }, at) =>
      on !== undefined || cues.findIndex((cue) => cue.name === name && cue.on === undefined) === at,
  );
}

/** By the name of a cue. */
async function resolveTakes(cues: Line["sfx"], session: Session): Promise<Map<string, Take[] | MediaError>> {
  const uses = groupBy(cues, ({ name }) => normalise(name));
  const requests = [...uses.values()].map(([first]) => ({ type: "sfx" as const, intent: first?.name }));
  const firsts = await resolveSounds(requests, session);
  const takes = new Map<string, Take[] | MediaError>();
  for (const [at, [name, { length }]] of [...uses].entries()) {
    const first = firsts[at] as Outcome;
    takes.set(name, first instanceof MediaError ? first : await takesFor(first, name, length, session));
  }
  return takes;
}

/** A sound and, for a name that comes again, the library's other takes of that sound. */
async function takesFor(first: Asset, name: string, uses: number, session: Session): Promise<Take[]> {
  const { provider, library_key } = first.provenance ?? {};
  const key = isBundled(first) && uses > 1 && textOf(library_key);
  const keys = key ? (await takesOf(name, key)).slice(0, Math.min(uses, MOST_TAKES) - 1) : [];
  const requests = keys.map((intent) => ({ type: "sfx" as const, intent, provider }));
  const takes: Take[] = [];
  for (const asset of [first, ...(await resolveSounds(requests, session))]) {
    if (!(asset instanceof MediaError)) takes.push({ asset, ...(await measure(asset, session)) });
  }
  return takes;
}

function isBundled(asset: Asset): boolean {
  return reachOf(asset, PROVIDERS.sfx) === "embedded";
}

/** A line with no voice takes no time, and stands where the line before it ends. */
function lineStarts(lines: readonly Line[], voices: readonly Voice[]): Map<string, number> {
  const starts = startsOf(voices);
  const places = new Map(voices.map(({ id }, at) => [id, at]));
  let end = 0;
  return new Map(
    lines.map(({ id }) => {
      const at = places.get(id) ?? -1;
      const start = starts[at] ?? end;
      if (at >= 0) end = starts[at + 1] ?? end;
      return [id, start];
    }),
  );
}

/** Undefined for a recording whose words are not known yet. */
function wordsOf({ audio, words, text = "" }: Line): string[] | undefined {
  if (audio) return words?.length ? words.map(({ word }) => word) : undefined;
  return readMarkup(text).flatMap((passage) =>
    typeof passage === "number" ? [] : passage.map(({ shown }) => shown),
  );
}

/** The indexes of the words at which the phrase is said, letter case and punctuation aside. */
function placesOf(phrase: string, words: readonly string[]): number[] {
  const lettersOf = (text: string): string =>
    text
      .normalize("NFKC")
      .toLowerCase()
      .replace(/[^\p{L}\p{M}\p{N}]/gu, "");
  const [wanted, letters] = [lettersOf(phrase), words.map(lettersOf)];
  const starts = [0];
  for (const each of letters) starts.push((starts.at(-1) ?? 0) + each.length);
  const all = letters.join("");
  // Only letters and digits are left, so the phrase is its own pattern.
  const found = wanted ? Array.from(all.matchAll(new RegExp(wanted, "g")), ({ index }) => index) : [];
  // "Acme" is also said in "Acme's", but "art" means the word "art" before it means part of "start".
  const whole = found.filter((at) => starts.includes(at) && starts.includes(at + wanted.length));
  const opening = found.filter((at) => starts.includes(at));
  const best = [whole, opening, found].find((some) => some.length > 0) ?? found;
  return best.map((at) => starts.findLastIndex((start) => start <= at));
}
