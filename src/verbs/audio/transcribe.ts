import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import * as v from "valibot";
import { MediaError } from "../../core/errors.ts";
import { findTool } from "../../core/process/find-tool.ts";
import { readJson, toolFailure } from "../../core/process/outcome.ts";
import { runTool } from "../../core/process/run-tool.ts";
import { showProgress } from "../../core/progress.ts";
import type { WordTiming } from "../../core/provider.ts";
import { HYPERFRAMES_ENVIRONMENT, inHyperframesCache } from "../../providers/voice/kokoro/hyperframes.ts";
import type { Session } from "./assets.ts";
import { TimedWord } from "./request-file.ts";

const TIMEOUT_MS = 60 * 60_000;

/** The words of a recording, from `hyperframes transcribe`, or why there are none. */
export async function transcribe(
  file: string,
  lang: string | undefined,
  session: Session,
): Promise<WordTiming[] | { why: string }> {
  const tool = findTool("hyperframes");
  if (!tool) return { why: "hyperframes is not installed to transcribe it" };
  const [code = "en"] = /^[a-z]+/.exec(lang?.toLowerCase() ?? "") ?? [];
  const model = code === "en" ? "small.en" : "small";
  if (session.localOnly && !existsSync(inHyperframesCache(`whisper/models/ggml-${model}.bin`))) {
    return { why: "hyperframes transcribe would have to fetch its model, which --local-only forbids" };
  }
  const folder = session.scratchFolder();
  const args = ["transcribe", file, "--model", model, "--dir", folder, "--json", "--no-runtime-install"];
  if (code !== "en") args.push("--language", code);
  try {
    const options = { signal: session.signal, timeoutMs: TIMEOUT_MS, env: HYPERFRAMES_ENVIRONMENT };
    const result = await showProgress("hyperframes transcribe", () => runTool(tool, args, options));
    const transcript = join(folder, "transcript.json");
    if (result.status !== 0) return { why: toolFailure("hyperframes transcribe", result).message };
    const words = existsSync(transcript) && readJson(v.array(TimedWord), readFileSync(transcript, "utf8"));
    return words && words.length > 0 ? words : { why: "hyperframes transcribe gave no words" };
  } catch (error) {
    if (!(error instanceof MediaError) || session.signal.aborted) throw error;
    return { why: error.message };
  }
}
