import { defineCommand } from "citty";
import {
  ForgetPreferenceInput,
  GetPreferencesInput,
  RecordPreferenceInput,
} from "../../core/memory/input.ts";
import {
  forgetPreference,
  getPreferences,
  recordPreference,
} from "../../core/memory/preferences/preferences.ts";
import { defineMemoryVerb } from "./memory-verb.ts";

export const get = defineMemoryVerb({
  description: "Show the remembered preferences of both tiers",
  input: GetPreferencesInput,
  async run(input) {
    const preferences = await getPreferences(input);
    const lines = Object.entries(preferences).map(
      ([key, { value, source, confirmed_in }]) =>
        `${key} = ${value}  (${source}; confirmed in ${confirmed_in.join(", ")})`,
    );
    return { json: preferences, lines: lines.length > 0 ? lines : ["no remembered preferences yet"] };
  },
});

export const record = defineMemoryVerb({
  description: "Remember an answer that the user confirmed",
  input: RecordPreferenceInput,
  writes: true,
  examples: [
    "media-use prefs record --key aspect --value 9:16",
    "media-use prefs record --key style_preset --value bold-poster --workflow explainer",
  ],
  async run(input) {
    const recorded = await recordPreference(input);
    const tiers = recorded.promoted ? "project; promoted to user tier" : "project";
    return {
      json: { ok: true, ...recorded },
      lines: [`recorded ${recorded.key} = ${recorded.value} (${tiers})`],
    };
  },
});

export const forget = defineMemoryVerb({
  description: "Drop one preference",
  input: ForgetPreferenceInput,
  examples: ["media-use prefs forget --key voice --user"],
  async run(input) {
    const result = await forgetPreference(input);
    const line = `${result.forgotten ? "forgot" : "nothing to forget for"} ${result.key} (${result.source})`;
    return { json: { ok: true, ...result }, lines: [line] };
  },
});

export const prefs = defineCommand({
  meta: { description: "Read and record confirmed preferences" },
  subCommands: { get, record, forget },
});
