import { defineCommand } from "citty";
import {
  MODELS,
  type Model,
  type ModelState,
  modelNamed,
  pathOf,
  sizeOf,
  stateOf,
} from "../core/models/models.ts";
import { pull as pullModel, removeModel } from "../core/models/pull.ts";
import { isLocalOnly } from "../core/request.ts";
import { bytesText, columns } from "./listing.ts";
import { requestFlags } from "./request-flags.ts";
import { defineVerb } from "./verb.ts";

const NAMES = {
  names: { type: "positional", description: `Of: ${Object.keys(MODELS).join(", ")}` },
} as const;

function describe(model: Model, state: ModelState) {
  const { name, bytes, license } = model;
  return { name, state, ready: state === "ready", bytes, license, path: pathOf(model) };
}

const list = defineVerb({
  description: "List the models, and whether each is downloaded",
  args: requestFlags("local-only"),
  async run() {
    const known: Model[] = Object.values(MODELS);
    const models = await Promise.all(
      known.map(async (model) => describe(model, await stateOf(model, { afresh: true }))),
    );
    const rows = known.map((model, at) => [
      model.name,
      models[at]?.state ?? "",
      sizeOf(model),
      model.purpose,
      pathOf(model),
    ]);
    return { json: { ok: true, models }, lines: columns(rows).map((line) => line.trimStart()) };
  },
});

const pull = defineVerb({
  description: "Download a model, or replace a damaged one",
  args: { ...NAMES, ...requestFlags("local-only") },
  examples: ["media-use models pull kokoro"],
  async run(flags, { signal }) {
    const localOnly = isLocalOnly(flags["local-only"]);
    const models = [];
    for (const model of (flags.names ?? []).map(modelNamed)) {
      const fetched = await pullModel(model, { signal, localOnly });
      models.push({ ...describe(model, "ready"), fetched });
    }
    return {
      json: { ok: true, models },
      lines: models.map(
        ({ name, path, fetched }) => `${fetched ? "pulled" : "already have"} ${name} → ${path}`,
      ),
    };
  },
});

const remove = defineVerb({
  description: "Delete a model's weights",
  args: { ...NAMES, ...requestFlags("local-only") },
  examples: ["media-use models remove kokoro"],
  async run(flags, { signal }) {
    const removed = [];
    for (const model of (flags.names ?? []).map(modelNamed)) {
      removed.push({ name: model.name, bytes: await removeModel(model, signal) });
    }
    return {
      json: { ok: true, removed },
      lines: removed.map(({ name, bytes }) =>
        bytes > 0 ? `removed ${name} (${bytesText(bytes)})` : `${name} is not downloaded`,
      ),
    };
  },
});

export const models = defineCommand({
  meta: { description: "List, download or delete the weights of local models" },
  subCommands: { list, pull, remove },
});
