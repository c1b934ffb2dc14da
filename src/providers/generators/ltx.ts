import { findTool } from "../../core/process/find-tool.ts";
import { type Check, NOT_ITS_KIND, type Offers, type ProviderContext } from "../../core/provider.ts";
import type { MediaRequest } from "../../core/request.ts";
import { row } from "../shared/doctor-rows.ts";
import { INSTALL_FFMPEG } from "../shared/ffmpeg.ts";
import { type Generator, generate, generatorChecks, ifAbsent, type Model } from "./local-model.ts";

const FRAME_RATE = 24;
/** A clip is one frame and then groups of this many. */
const FRAME_GROUP = 8;
const DEFAULT_SECONDS = 4;
const LONGEST_SECONDS = 20;
/** The program looks for it only once the whole clip has been generated, and only on PATH. */
const NEEDS_FFMPEG = "needs ffmpeg on PATH to save a clip";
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
  restricted: "LTX-2 needs a paid licence for an organisation with a yearly revenue of $10 million or more",
};

export async function* offers(request: MediaRequest, context: ProviderContext): Offers {
  if (request.as === "script") return { reason: NOT_ITS_KIND };
  const absent = ifAbsent(LTX);
  if (absent) return absent;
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
  if (!findTool("ffmpeg")) return { code: "ffmpeg_missing", reason: NEEDS_FFMPEG, fix: INSTALL_FFMPEG };
  const frames = Math.ceil((seconds * FRAME_RATE) / FRAME_GROUP) * FRAME_GROUP + 1;
  return yield* generate(LTX, request, context, ["--frames", `${frames}`, "--frame-rate", `${FRAME_RATE}`]);
}

export async function checks(): Promise<Check[]> {
  const rows = await generatorChecks(LTX);
  if (ifAbsent(LTX) || findTool("ffmpeg")) return rows;
  return [...rows, row("ltx ffmpeg", false, `ltx ${NEEDS_FFMPEG}`, INSTALL_FFMPEG)];
}
