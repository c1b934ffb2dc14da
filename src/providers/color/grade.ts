import { readIntent } from "../../core/intent/intent.ts";
import { says } from "../../core/intent/words.ts";
import type { Check, Offer, Offers, ProviderContext } from "../../core/provider.ts";
import type { MediaRequest } from "../../core/request.ts";
import { GENERATED_LICENSE } from "../shared/licenses.ts";
import { toThousandths } from "../shared/numbers.ts";
import { offerCube, offerParams } from "./lut.ts";
import { type Control, type Controls, sumControls } from "./params.ts";
import { chooseLooks } from "./reading/choose.ts";
import type { Treatment } from "./reading/treatment.ts";
import { CORRECTED, VOCABULARY } from "./reading/vocabulary.ts";

export { restore } from "./lut.ts";

/** With `--for` these ask for the measured correction, so "fix the dark footage" is not brightened twice. */
const ASKS_FOR_CORRECTION = /^\W*(auto|fix|correct|balance|rescue|normali[sz]e)\b/i;

export async function* offers(request: MediaRequest, { signal }: ProviderContext): Offers {
  if (request.params) {
    yield withCube(offerParams(request), 1, await measuredCorrection(request.for, signal));
    return { reason: "these params make only one grade" };
  }
  const { treatments, decline } = chooseLooks(request.intent, "grade");
  const correction = await measuredCorrection(request.for, signal);
  const onlyCorrecting = !treatments[0]?.look && ASKS_FOR_CORRECTION.test(request.intent);
  if (correction && (treatments.length === 0 || onlyCorrecting)) {
    yield measuredOffer(correction, request.intent);
    return { reason: "this footage has only one measured correction" };
  }
  for (const treatment of treatments) {
    yield presetOffer(treatment, correction) ??
      withCube(offerCube(treatment), treatment.look?.intensity ?? 1, correction);
  }
  return decline.fix ? { ...decline, fix: `${decline.fix} To correct footage, pass --for FILE.` } : decline;
}

export async function checks(): Promise<Check[]> {
  const { checkProgram } = await import("../shared/ffmpeg.ts");
  return Promise.all([checkProgram("ffmpeg"), checkProgram("ffprobe")]);
}

async function measuredCorrection(
  file: string | undefined,
  signal: AbortSignal,
): Promise<Controls | undefined> {
  if (file === undefined) return undefined;
  const { analyzeMedia } = await import("./analyze.ts");
  return (await analyzeMedia(file, signal)).adjust;
}

/** Undefined unless the renderer can do it all without a file. */
function presetOffer(treatment: Treatment, correction?: Controls): Offer | undefined {
  const { look, changes, strength, description, marks } = treatment;
  const { splitTone, ...controls } = changes;
  if (!look?.preset) return undefined;
  const { adjust: own, effects, intensity = 1 } = look.preset;
  if (splitTone && !effects) return undefined;
  // The renderer puts an `adjust` value in place of the preset's own, so a bare 0 would undo the preset.
  const extra = sumControls(controls, correction ?? {});
  const kept = Object.fromEntries(Object.keys(extra).map((name) => [name, own[name as Control] ?? 0]));
  const adjust = sumControls(kept, extra);
  const cube = splitTone && offerCube({ changes: { splitTone }, strength: 1, description });
  return {
    ...cube,
    source: "preset",
    marks,
    description: effects ? description.replace(look.description, `$&, with ${effects}`) : description,
    grading: {
      preset: look.key,
      intensity: toThousandths(intensity * strength),
      ...(cube && { lut: { src: "", intensity: 1 } }),
      ...(Object.keys(adjust).length > 0 && { adjust }),
    },
    provenance: {
      preset: look.key,
      library_key: look.key,
      ...(cube && { params: { splitTone } }),
      license: GENERATED_LICENSE,
    },
  };
}

function withCube(offer: Offer, intensity: number, adjust?: Controls): Offer {
  return { ...offer, grading: { intensity: 1, lut: { src: "", intensity }, ...(adjust && { adjust }) } };
}

function measuredOffer(adjust: Controls, asked: string): Offer {
  const intent = readIntent(asked, VOCABULARY);
  const answered = intent.words.filter((word) => says([word], CORRECTED));
  return {
    marks: { intent, answered, why: "this is only the measured correction", isKnownWhole: true },
    source: "measured",
    description: "measured correction of exposure, contrast and white balance",
    grading: { intensity: 1, adjust },
    provenance: { measured: true, license: GENERATED_LICENSE },
  };
}
