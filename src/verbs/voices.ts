import { usageError } from "../core/errors.ts";
import { isRemote } from "../core/provider.ts";
import { isLocalOnly } from "../core/request.ts";
import { PROVIDERS } from "../providers/registry.ts";
import { parseLanguage } from "../providers/voice/language.ts";
import { columns } from "./listing.ts";
import { requestFlags } from "./request-flags.ts";
import { defineVerb } from "./verb.ts";

export const voices = defineVerb({
  description: "List the local and plugin voices that --voice-id takes",
  args: requestFlags("lang", "project", "local-only"),
  examples: ["media-use voices --lang en-GB"],
  async run({ lang, "local-only": localOnly }, { signal }) {
    const wanted = lang ? parseLanguage(lang.trim()) : undefined;
    if (lang && !wanted) {
      throw usageError(
        "invalid_argument",
        `--lang "${lang}" is not a language tag`,
        "Write it like --lang pt-BR.",
      );
    }
    // Listing a plugin's voices may ask its service.
    const isOffline = isLocalOnly(localOnly);
    const providers = (await PROVIDERS.withPlugins(signal)).voice.filter(
      (each) => !(isOffline && isRemote(each)),
    );
    const byProvider = await Promise.all(
      providers.map(async ({ name, load }) => {
        const all = (await (await load()).voices?.(signal)) ?? [];
        const speakers = all.filter((voice) => !wanted || parseLanguage(voice.lang)?.code === wanted.code);
        // As in a resolve, a region narrows the choice only where a provider has it.
        const local = speakers.filter(
          (voice) => wanted?.region && parseLanguage(voice.lang)?.region === wanted.region,
        );
        // A voice may serve several languages.
        return (local.length > 0 ? local : speakers)
          .filter((voice, at, some) => some.findIndex(({ id }) => id === voice.id) === at)
          .map(({ id, ...rest }) => ({ id, provider: name, ...rest }));
      }),
    );
    const found = byProvider.flat();
    const rows = found.map(({ id, provider, lang, gender = "", ready }) => [
      id,
      provider,
      lang,
      gender,
      ready ? "" : "not ready: see `media-use doctor`",
    ]);
    return {
      json: { ok: true, voices: found },
      lines:
        found.length > 0 ? columns(rows).map((line) => line.trimStart()) : [`no local voice for ${lang}`],
    };
  },
});
