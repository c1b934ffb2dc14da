import type { Check, Offers, ProviderContext } from "../../core/provider.ts";
import type { MediaRequest } from "../../core/request.ts";
import {
  type Generator,
  generate,
  generatorChecks,
  installedModels,
  type Model,
  notInstalled,
} from "./local-model.ts";

const FRAME_RATE = 24;
/** A clip is one frame and then groups of this many. */
const FRAME_GROUP = 8;
const DEFAULT_SECONDS = 4;
const LONGEST_SECONDS = 20;
const TEXT_ENCODER = "mlx-community/gemma-3-12b-it-4bit";

function model(id: string, memoryGigabytes: number, downloadGigabytes: number): Model {
  const weights = `dgrauet/${id}`;
  return {
    id,
    program: "ltx-2-mlx",
    args: ["generate", "--model", weights, "--distilled", "--low-ram", "--quiet"],
    repositories: [weights, TEXT_ENCODER],
    memoryGigabytes,
    downloadGigabytes,
  };
}

const LTX: Generator = {
  name: "ltx",
  howToInstall: "To generate clips on Apple Silicon, install https://github.com/dgrauet/ltx-2-mlx.",
  models: [model("ltx-2.3-mlx-q8", 21, 95), model("ltx-2.3-mlx-q4", 12, 67)],
  outputName: "clip.mp4",
  defaultSize: { width: 768, height: 448 },
  step: 64,
};

export async function* offers(request: MediaRequest, context: ProviderContext): Offers {
  if (installedModels(LTX).length === 0) return notInstalled(LTX);
  if (request.avatarId || request.voiceId || request.lang) {
    return { reason: "makes scenes, and has no avatar, voice or language to choose" };
  }
  if (request.size && (request.size.width % 2 || request.size.height % 2)) {
    return { reason: "a video's sides are even", fix: "Give an even --size." };
  }
  const seconds = request.duration ?? DEFAULT_SECONDS;
  if (seconds > LONGEST_SECONDS) {
    return { code: "limit_exceeded", reason: `makes at most ${LONGEST_SECONDS} s`, fix: "Ask for less." };
  }
  const frames = Math.ceil((seconds * FRAME_RATE) / FRAME_GROUP) * FRAME_GROUP + 1;
  return yield* generate(LTX, request, context, ["--frames", `${frames}`, "--frame-rate", `${FRAME_RATE}`]);
}

export function checks(): Promise<Check[]> {
  return generatorChecks(LTX);
}
