import type { Check, Offers, ProviderContext } from "../../core/provider.ts";
import type { MediaRequest } from "../../core/request.ts";
import { type Generator, generate, generatorChecks, ifAbsent } from "./local-model.ts";

/** What `mflux-generate --model schnell` downloads, so many users have it. It needs an account; the rest do not. */
const OFFICIAL_SCHNELL = "black-forest-labs/FLUX.1-schnell";
const SCHNELL = "dhairyashil/FLUX.1-schnell-mflux-4bit";
const KLEIN = "Runpod/FLUX.2-klein-4B-mflux-4bit";
const QWEN = "Qwen/Qwen-Image";

const MFLUX: Generator = {
  name: "mflux",
  howToInstall: "To generate pictures on Apple Silicon, run `uv tool install mflux`.",
  models: [
    {
      id: "qwen-image-mflux",
      program: "mflux-generate-qwen",
      args: ["--model", QWEN, "--base-model", "qwen", "--steps", "20"],
      repositories: [QWEN],
      memoryGigabytes: 64,
      downloadGigabytes: 58,
    },
    {
      id: "flux2-klein-mflux-q4",
      program: "mflux-generate-flux2",
      args: ["--model", KLEIN, "--base-model", "flux2-klein-4b", "--steps", "4"],
      repositories: [KLEIN],
      memoryGigabytes: 16,
      downloadGigabytes: 5,
    },
    {
      id: "flux-schnell",
      program: "mflux-generate",
      args: ["--model", "schnell", "--quantize", "4", "--steps", "4", "--low-ram"],
      repositories: [OFFICIAL_SCHNELL],
      memoryGigabytes: 16,
      downloadGigabytes: 34,
    },
    {
      id: "flux-schnell-mflux-q4",
      program: "mflux-generate",
      args: ["--model", SCHNELL, "--base-model", "schnell", "--steps", "4", "--low-ram"],
      repositories: [SCHNELL],
      memoryGigabytes: 8,
      downloadGigabytes: 9,
    },
  ],
  outputName: "picture.png",
  defaultSize: { width: 1024, height: 1024 },
  step: 16,
};

export async function* offers(request: MediaRequest, context: ProviderContext): Offers {
  return ifAbsent(MFLUX) ?? (yield* generate(MFLUX, request, context));
}

export function checks(): Promise<Check[]> {
  return generatorChecks(MFLUX);
}
