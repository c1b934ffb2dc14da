// Kokoro through `hyperframes tts` and Python: for Japanese, and for a machine that has only that copy of the model.
import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { join, resolve } from "node:path";
import * as v from "valibot";
import { MediaError } from "../../../core/errors.ts";
import { namesIn } from "../../../core/fs/entries.ts";
import { notice } from "../../../core/notice.ts";
import { findTool } from "../../../core/process/find-tool.ts";
import { expectOutput, quoted, readJson, readJsonLines } from "../../../core/process/outcome.ts";
import type { ProviderContext } from "../../../core/provider.ts";
import type { Speaker } from "../narrate.ts";
import { speakingThrough, type Take } from "../program.ts";
import type { Voice } from "../voices.ts";

const PYTHON_PACKAGES = "`pip install kokoro-onnx soundfile`";
export const INSTALL_HYPERFRAMES = `For a natural voice in this language, run \`npm install -g hyperframes\` and ${PYTHON_PACKAGES}.`;
const LOOK_EVERY_MS = 200;

/** Otherwise hyperframes reports usage and updates itself, even under `--local-only`. */
export const HYPERFRAMES_ENVIRONMENT = {
  HYPERFRAMES_NO_TELEMETRY: "1",
  HYPERFRAMES_NO_UPDATE_CHECK: "1",
  HYPERFRAMES_NO_AUTO_INSTALL: "1",
  ORT_DISABLE_TELEMETRY: "1",
};

const Reply = v.variant("ok", [
  v.object({ ok: v.literal(true), langApplied: v.optional(v.boolean()) }),
  v.object({ ok: v.literal(false), error: v.object({ message: v.string() }) }),
]);

/** The program, if it is installed and has its own weights, or may fetch them. */
export function findHyperframes({ mayDownload }: { mayDownload: boolean }): string | undefined {
  return mayDownload || hasWeights() ? findTool("hyperframes") : undefined;
}

export function throughHyperframes(path: string, voice: Voice, context: ProviderContext): Speaker["speak"] {
  const tool = { program: "hyperframes", path };
  return speakingThrough(tool, context, (take) => announcingDownload(() => speak(voice, take)));
}

export function inHyperframesCache(path: string): string {
  return resolve(process.env.HYPERFRAMES_CACHE_DIR || join(homedir(), ".cache", "hyperframes"), path);
}

function hasWeights(): boolean {
  return ["tts/models/kokoro-v1.0.onnx", "tts/voices/voices-v1.0.bin"]
    .map(inHyperframesCache)
    .every(existsSync);
}

/**
 * hyperframes fetches the model only for a user who has installed Kokoro's Python packages. Most have not,
 * so the download is announced when its first file appears.
 */
async function announcingDownload<T>(work: () => Promise<T>): Promise<T> {
  if (hasWeights()) return work();
  const watch = setInterval(() => {
    if (namesIn(inHyperframesCache("tts/models")).length === 0) return;
    clearInterval(watch);
    notice("kokoro is downloading its model (about 340 MB)");
  }, LOOK_EVERY_MS);
  return work().finally(() => clearInterval(watch));
}

async function speak(voice: Voice, { textFile, file, speed, run }: Take): Promise<undefined> {
  const { code, region } = voice.language;
  const args = ["tts", "--text-file", textFile, "--output", file, "--json"];
  args.push("--voice", voice.id, "--lang", region ? `${code}-${region}` : code);
  if (speed !== 1) args.push("--speed", speed.toFixed(3));
  const result = await run(args, { env: HYPERFRAMES_ENVIRONMENT });
  const reply = readJson(Reply, result.stdout) ?? readJsonLines(Reply, result.stdout).at(-1);
  if (reply?.ok === false) {
    const fix = `Check the Python that hyperframes uses (HYPERFRAMES_PYTHON): it needs ${PYTHON_PACKAGES}.`;
    throw new MediaError("tool_failed", quoted(reply.error.message), fix);
  }
  expectOutput("hyperframes", result, file);
  if (!reply) {
    const message = "hyperframes gave a reply that could not be read";
    throw new MediaError("bad_reply", message, "Update hyperframes.");
  }
  if (reply.langApplied === false && code !== "en") {
    const fix = "Run `pip install -U kokoro-onnx`.";
    throw new MediaError("tool_failed", "this kokoro-onnx reads only English", fix);
  }
}
