import { mkdirSync, readFileSync, statSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { isSystemError, MediaError, usageError } from "../errors.ts";
import { hashFile } from "../fs/hash.ts";
import { replaceFile } from "../fs/write.ts";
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

/** Hashing takes a third of a second, so a file is hashed again only once it has been touched. */
export async function stateOf(model: Model, { remember = true } = {}): Promise<ModelState> {
  const fingerprint = fingerprintOf(model);
  if (fingerprint === undefined) return "missing";
  if (fingerprint === ifPossible(() => readFileSync(noteOf(model), "utf8"))) return "ready";
  const path = pathOf(model);
  if (statSync(path).size !== model.bytes || (await hashFile(path)) !== model.sha256) return "damaged";
  if (remember) noteChecked(model, fingerprint);
  return "ready";
}

export function noteChecked(model: Model, fingerprint = fingerprintOf(model)): void {
  ifPossible(() => {
    mkdirSync(dirname(noteOf(model)), { recursive: true });
    replaceFile(noteOf(model), fingerprint ?? "");
  });
}

/** In the home folder, since the models' own may be read-only. */
function noteOf({ name }: Model): string {
  return join(globalFolder(), "runtime", `${name}.checked`);
}

function fingerprintOf(model: Model): string | undefined {
  const stats = statSync(pathOf(model), { throwIfNoEntry: false });
  return stats && [model.sha256, stats.dev, stats.ino, stats.size, stats.mtimeMs, stats.ctimeMs].join(" ");
}

/** Without the note, the file is merely hashed again. */
function ifPossible<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch (error) {
    if (isSystemError(error)) return undefined;
    throw error;
  }
}
