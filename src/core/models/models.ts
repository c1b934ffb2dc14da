import { statSync } from "node:fs";
import { join, resolve } from "node:path";
import { MediaError, usageError } from "../errors.ts";
import { hashFile } from "../fs/hash.ts";
import { hashUnlessKnown } from "../fs/known-hashes.ts";
import { globalFolder } from "../home.ts";

/** Weights that are too large to embed: one file of a Hugging Face repository, at a fixed revision. */
export interface Model {
  name: string;
  purpose: string;
  license: string;
  /** Its address under the hub's. */
  remotePath: string;
  /** Its name in the model's folder. */
  file: string;
  bytes: number;
  sha256: string;
}

export const MODELS = {
  kokoro: {
    name: "kokoro",
    purpose: "Kokoro-82M, for natural voices",
    license: "Apache-2.0",
    remotePath:
      "onnx-community/Kokoro-82M-v1.0-ONNX/resolve/1939ad2a8e416c0acfeecc08a694d14ef25f2231/onnx/model.onnx",
    file: "model.onnx",
    bytes: 325_532_232,
    sha256: "8fbea51ea711f2af382e88c833d9e288c6dc82ce5e98421ea61c058ce21a34cb",
  },
} satisfies Record<string, Model>;

export type ModelState = "ready" | "missing" | "damaged";

export function modelNamed(name: string): Model {
  const model = Object.values(MODELS).find((each) => each.name === name.trim().toLowerCase());
  if (model) return model;
  const message = `unknown model: ${name} (known: ${Object.keys(MODELS).join(", ")})`;
  throw usageError("unknown_model", message, "See `media-use models list`.");
}

export function pathOf({ name, file }: Model): string {
  return resolve(process.env.MEDIA_USE_MODELS_DIR || join(globalFolder(), "models"), name, file);
}

export function sizeOf({ bytes }: Model): string {
  return `${Math.round(bytes / 1e6)} MB`;
}

export function howToPull(model: Model): string {
  return `Run \`media-use models pull ${model.name}\` (${sizeOf(model)}).`;
}

export function damageTo(model: Model): MediaError {
  const message = `${pathOf(model)} is damaged, or is not the ${model.name} model`;
  return new MediaError("model_damaged", message, howToPull(model));
}

/** Hashing takes a third of a second, so a file is hashed again only once it has been touched, or if `afresh`. */
export async function stateOf(model: Model, { afresh = false } = {}): Promise<ModelState> {
  const path = pathOf(model);
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats) return "missing";
  if (stats.size !== model.bytes) return "damaged";
  return (await (afresh ? hashFile : hashUnlessKnown)(path)) === model.sha256 ? "ready" : "damaged";
}
