import * as v from "valibot";
import { readEmbedded } from "../../core/embedded.ts";
import { hasCode, usageError } from "../../core/errors.ts";
import { figureOf, readIntent, type Word } from "../../core/intent/intent.ts";
import { splitWords } from "../../core/intent/words.ts";
import { type AssetRecord, textOf } from "../../core/ledger/record.ts";
import { LIMITS } from "../../core/limits.ts";
import type { Check, Offer, Offers, ProviderContext } from "../../core/provider.ts";
import type { MediaRequest } from "../../core/request.ts";
import { row } from "../shared/doctor-rows.ts";
import { GENERATED_LICENSE } from "../shared/licenses.ts";
import { toThousandths } from "../shared/numbers.ts";
import { seedOf } from "../shared/random.ts";
import { Arrangement, arrange, isPitched, listPlayers } from "./arrange.ts";
import { compose } from "./composing/compose.ts";
import { keyName, noteNamed } from "./composing/harmony.ts";
import { Course } from "./course.ts";
import { FIRST_VOCABULARY, VOCABULARY } from "./cues.ts";
import { INSTRUMENTS, SOUNDFONTS, soundfontOf } from "./instruments.ts";
import type { Mood } from "./mood.ts";
import { MOODS } from "./moods.ts";
import { playerNamed, readPlayers } from "./players.ts";
import { readBed, TEMPOS } from "./reading.ts";

const REINSTALL = "Install media-use again.";

/** All that decides a bed's sound. It is recorded, to make the bed again. */
const Settings = v.object({
  ...Arrangement.entries,
  ...Course.entries,
  seconds: v.pipe(v.number(), v.gtValue(0), v.maxValue(LIMITS.musicSeconds)),
  bpm: v.pipe(v.number(), v.minValue(TEMPOS.slowest / 2), v.maxValue(TEMPOS.fastest * 2)),
  tonic: v.optional(v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(11))),
  seed: v.number(),
  /** Of the recording. Whatever changes the bytes of a bed needs a new one, and must keep the old. */
  version: v.optional(v.picklist([1, 2]), 1),
});
type Settings = v.InferOutput<typeof Settings>;

export async function* offers(
  { intent: text, duration, loop }: MediaRequest,
  context: ProviderContext,
): Offers {
  const intent = readIntent(text, VOCABULARY);
  const seconds = duration ?? figureOf(intent, "length")?.seconds ?? 0;
  if (seconds > LIMITS.musicSeconds) {
    throw usageError(
      "limit_exceeded",
      `${seconds} s of music is longer than the limit of ${LIMITS.musicSeconds} s`,
      `Pass --duration ${seconds} --fit, which repeats a shorter bed.`,
    );
  }
  const choice = readBed(intent, { seconds: duration, loop });
  if ("reason" in choice) return choice;
  if (!hasSoundfonts(choice.mood))
    return { reason: "its instruments are missing or damaged", code: "bed_assets_missing", fix: REINSTALL };

  const seed = seedOf(`${splitWords(text).join(" ")} ${context.had.length}`);
  const why = "the generated bed does not play it";
  const marks = { intent, answered: choice.answered, why, isKnownWhole: true };
  yield { ...(await play(choice.mood, { ...choice.settings, seed, version: 2 }, context)), marks };
  return { reason: "composes one bed at a time" };
}

export async function* restore(record: AssetRecord, context: ProviderContext): Offers {
  const { success, output } = v.safeParse(
    Settings,
    record.provenance?.settings ?? likelySettings(record, context.had.length),
  );
  const mood = success && arrange(output);
  if (success && mood && hasSoundfonts(mood)) yield await play(mood, output, context);
  return { reason: "the record does not say how that bed was made" };
}

/** Version 0.1.0 recorded the mood, key and tempo. The rest comes from its prompt and the answers before it. */
function likelySettings({ provenance = {}, duration }: AssetRecord, earlier: number): object {
  const intent = readIntent(textOf(provenance.prompt) ?? "", FIRST_VOCABULARY);
  const wasKnown = (word: Word): boolean =>
    !("sampled" in INSTRUMENTS[playerNamed(word)?.guest.instrument ?? "piano"]);
  const [note = "", mode] = String(provenance.key).split(" ");
  return {
    ...readPlayers(intent.words.filter((word) => !word.isUse && wasKnown(word))),
    mood: provenance.library_key,
    mode,
    bpm: provenance.bpm,
    tonic: intent.figures.some((figure) => figure.kind === "key" && figure.note)
      ? noteNamed(note)
      : undefined,
    seconds: provenance.options?.duration ?? duration,
    seed: seedOf(`${splitWords(intent.text).join(" ")} ${earlier}`),
  };
}

async function play(mood: Mood, settings: Settings, context: ProviderContext): Promise<Offer> {
  const score = compose({ ...settings, mood });
  // The synthesiser is large, and neither a decline nor `doctor` needs it.
  const { record } = await import("./recording/master.ts");
  const key = mood.parts.some(isPitched) ? keyName(score.key) : undefined;
  const { file, loudness } = await record(score, context.scratchFolder(), context.signal, settings.version);
  const bpm = toThousandths(score.bpm);
  const facts = [listPlayers(mood), `${bpm} bpm`, mood.meter, key];
  return {
    content: { file },
    source: "generated",
    description: `${mood.label}; instrumental bed for ${facts.filter(Boolean).join(", ")}`,
    provenance: {
      library_key: settings.mood,
      license: GENERATED_LICENSE,
      draft: true,
      bpm,
      meter: mood.meter,
      first_bar_at: toThousandths(score.firstBarAt) || undefined,
      key,
      final_chord_at: settings.loop ? undefined : Number(score.endsAt.toFixed(3)),
      loop: settings.loop,
      sections: score.sections.map(({ name, at }) => ({ name, at: toThousandths(at) })),
      settings,
    },
    facts: { duration: settings.seconds },
    fields: { loudness },
  };
}

export function checks(): Check[] {
  const damaged = SOUNDFONTS.find((file) => !isWhole(file));
  const ok = !damaged;
  const detail = ok ? `${Object.keys(MOODS).length} moods` : `${damaged} is missing or damaged`;
  return [{ ...row("music beds", ok, detail, REINSTALL), required: true }];
}

function hasSoundfonts({ parts }: Mood): boolean {
  return [...new Set(parts.map(({ instrument }) => soundfontOf(INSTRUMENTS[instrument])))].every(isWhole);
}

/** A RIFF file states its own length, which shows up a truncated copy or a Git LFS pointer. */
function isWhole(file: string): boolean {
  try {
    const bytes = readEmbedded(file);
    return bytes.toString("latin1", 8, 12) === "sfbk" && bytes.readUInt32LE(4) === bytes.length - 8;
  } catch (error) {
    if (hasCode(error, "ENOENT")) return false;
    throw error;
  }
}
