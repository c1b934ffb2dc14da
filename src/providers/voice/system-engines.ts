import { fliteSpans } from "./flite-timings.ts";
import { type Language, parseLanguage } from "./language.ts";
import type { Take } from "./program.ts";
import type { Span } from "./speech.ts";
import type { Voice } from "./voices.ts";

/** A speech program that comes with an operating system or from its package manager. */
export interface Engine {
  program: string;
  platform?: NodeJS.Platform;
  /** What its terms forbid. */
  restricted?: string;
  listArgs: string[];
  /** From the output of `listArgs`, best first. Only these names are ever passed back to the program. */
  voices(listing: string): Voice[];
  /** The script in a form that the program reads as plain words. Undefined if it would misread it. */
  prepare(script: string, language: Language): string | undefined;
  speakArgs(voice: Voice, take: Take): string[];
  /** When each word is said, from what the program printed. `run` runs it again, on another text. */
  spansOf?(
    printed: string,
    words: string[],
    take: Take,
    run: (text: string, args: string[]) => Promise<string>,
  ): Promise<Span[] | undefined>;
}

/** The default pace of both say and espeak-ng. */
const WORDS_A_MINUTE = 175;
const pace = (speed: number): string => String(Math.round(WORDS_A_MINUTE * speed));

/** In say and espeak-ng, `[[` starts commands or phonemes. */
const withoutCommands = (script: string): string => script.replace(/\[(?=\[)/g, "[ ");

const SAY_FAVOURITES = ["Samantha", "Daniel", "Karen", "Moira", "Rishi", "Tessa", "Alex"];

const say: Engine = {
  program: "say",
  // GNUstep has a `say` too, which would read the arguments aloud.
  platform: "darwin",
  restricted:
    "Apple's licence allows its voices for personal use only, and no public sharing, even without profit",
  listArgs: ["-v", "?"],
  voices(listing) {
    // The list is alphabetical, and starts with the novelty voices and those named once for each language.
    const rank = ({ id }: Voice): number => {
      const place = SAY_FAVOURITES.findIndex((name) => id.startsWith(name));
      return place >= 0 ? place : SAY_FAVOURITES.length + Number(id.includes("("));
    };
    return [...listing.matchAll(/^(\S.*?) +([a-z]{2,3}[_-]\w+) +#/gm)]
      .flatMap(([, id = "", tag = ""]) => voiceOf(id, tag))
      .sort((a, b) => rank(a) - rank(b));
  },
  prepare: withoutCommands,
  speakArgs: ({ id }, { textFile, file, speed }) => [
    ...["-v", id, "-r", pace(speed), "-f", textFile],
    ...["-o", file, "--file-format=WAVE", "--data-format=LEI16@22050"],
  ],
};

/** How long each general voice holds its sounds by default. flite's other voices are 8 kHz or tell the time. */
const FLITE_STRETCH: Record<string, number> = { slt: 1, rms: 1, awb: 1, kal16: 1.1 };

const flite: Engine = {
  program: "flite",
  listArgs: ["-lv"],
  voices: (listing) =>
    Object.keys(FLITE_STRETCH)
      .filter((id) => listing.split(/\s+/).includes(id))
      .map((id) => ({ id, language: { code: "en", region: id === "awb" ? "gb" : "us" } })),
  prepare(script) {
    // flite's time grows with the square of a word's length.
    if (/\S{200}/.test(script)) return undefined;
    // flite skips whatever is not ASCII, which would turn "£3" into "three".
    const plain = script
      .replace(/[™®©]|\p{Extended_Pictographic}/gu, "")
      .normalize("NFKD")
      .replace(/[\p{M}\p{Cf}]/gu, "")
      .replace(/[‘’]/g, "'")
      .replace(/[“”]/g, '"')
      .replace(/—| – /g, ", ")
      .replace(/[‐–−]/g, "-");
    return /^\p{ASCII}*$/u.test(plain) ? plain : undefined;
  },
  speakArgs: ({ id }, { textFile, file, speed }) => [
    ...["-voice", id, "--setf", `duration_stretch=${((FLITE_STRETCH[id] ?? 1) / speed).toFixed(3)}`],
    ...["-psdur", "-f", textFile, "-o", file],
  ],
  async spansOf(printed, words, { textFile }, run) {
    // A blank line ends an utterance. The default voice has the same dictionary, and is the quickest.
    const alone = await run(words.join("\n\n"), ["-ps", "-f", textFile, "-o", "none"]);
    return fliteSpans(printed, alone, words.length);
  },
};

const espeak: Engine = {
  program: "espeak-ng",
  listArgs: ["--voices"],
  voices(listing) {
    // A row gives a priority and a language, and then other languages that the voice serves: "(zh 5)".
    const isRegional = (tag: string): number => Number(tag.includes("-"));
    const rows = [...listing.matchAll(/^ *(\d+) +(\S+)(.*)$/gm)];
    return rows
      .flatMap(([, priority, id = "", rest = ""]) => [
        { id, tag: id, priority: Number(priority) },
        ...[...rest.matchAll(/\(([a-z-]+) (\d+)\)/g)].map(([, tag = "", rank]) => ({
          id,
          tag,
          priority: Number(rank),
        })),
      ])
      .sort((a, b) => isRegional(a.tag) - isRegional(b.tag) || a.priority - b.priority)
      .flatMap(({ id, tag }) => voiceOf(id, tag));
  },
  prepare(script, { code }) {
    // Outside Chinese, it says "Chinese letter" for each of these, Japanese kanji included.
    if (/\p{sc=Han}/u.test(script) && !["zh", "yue", "hak"].includes(code)) return undefined;
    return withoutCommands(script);
  },
  speakArgs: ({ id }, { textFile, file, speed }) => [
    ...["-v", id, "-s", pace(speed), "-b", "1"],
    ...["-f", textFile, "-w", file],
  ],
};

function voiceOf(id: string, tag: string): Voice[] {
  const language = parseLanguage(tag);
  return language ? [{ id, language }] : [];
}

/** The most natural first. */
export const ENGINES = [say, flite, espeak];
