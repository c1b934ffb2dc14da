import { readEmbedded } from "../../core/embedded.ts";
import { hasCode, usageError } from "../../core/errors.ts";
import { splitWords } from "../../core/intent/words.ts";
import { LIMITS } from "../../core/limits.ts";
import type { Check, Offers, ProviderContext } from "../../core/provider.ts";
import type { MediaRequest } from "../../core/request.ts";
import { row } from "../shared/doctor-rows.ts";
import { GENERATED_LICENSE } from "../shared/licenses.ts";
import { compose } from "./composing/compose.ts";
import { keyName } from "./composing/harmony.ts";
import { SOUNDFONT } from "./instruments.ts";
import { MOODS } from "./moods.ts";
import { listPlayers } from "./reading/arrange.ts";
import { chooseMood } from "./reading/choose.ts";
import { readWishes } from "./reading/wishes.ts";

const DEFAULT_SECONDS = 30;
const REINSTALL = "Install media-use again.";

export async function* offers(request: MediaRequest, context: ProviderContext): Offers {
  const wishes = readWishes(request.intent);
  const seconds = request.duration ?? wishes.seconds ?? DEFAULT_SECONDS;
  if (seconds > LIMITS.musicSeconds) {
    throw usageError(
      "limit_exceeded",
      `${seconds} s of music is longer than the limit of ${LIMITS.musicSeconds} s`,
      `Pass --duration ${LIMITS.musicSeconds} or less, and repeat the bed or use several.`,
    );
  }
  const choice = chooseMood(request.intent, wishes);
  if ("reason" in choice) return choice;
  if (!hasSoundfont())
    return { reason: "its instruments are missing or damaged", code: "bed_assets_missing", fix: REINSTALL };

  const seed = `${splitWords(request.intent).join(" ")} ${context.had.length}`;
  const score = compose({ mood: choice.mood, seconds, seed, bpm: wishes.bpm, tonic: wishes.tonic });
  // The synthesiser is large, and neither a decline nor `doctor` needs it.
  const { record } = await import("./recording/master.ts");
  const key = keyName(score.key);
  yield {
    content: { file: await record(score, context.scratchFolder(), context.signal) },
    source: "generated",
    description: `${choice.mood.label}; instrumental bed for ${listPlayers(choice.mood)}, ${score.bpm} bpm, ${key}`,
    provenance: {
      library_key: choice.name,
      license: GENERATED_LICENSE,
      draft: true,
      bpm: score.bpm,
      key,
      final_chord_at: Number(score.endsAt.toFixed(3)),
    },
    facts: { duration: seconds },
  };
  return { reason: "composes one bed at a time" };
}

export function checks(): Check[] {
  const ok = hasSoundfont();
  const detail = ok ? `${Object.keys(MOODS).length} moods` : `${SOUNDFONT} is missing or damaged`;
  return [{ ...row("music beds", ok, detail, REINSTALL), required: true }];
}

/** A RIFF file states its own length, which shows up a truncated copy or a Git LFS pointer. */
function hasSoundfont(): boolean {
  try {
    const bytes = readEmbedded(SOUNDFONT);
    return bytes.toString("latin1", 8, 12) === "sfbk" && bytes.readUInt32LE(4) === bytes.length - 8;
  } catch (error) {
    if (hasCode(error, "ENOENT")) return false;
    throw error;
  }
}
