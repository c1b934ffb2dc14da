import { adoptAssets } from "../../core/own-files/adopt.ts";
import { withSrc } from "../asset-reply.ts";
import { defineVerb, PROJECT_FLAG, plural, projectOf } from "../verb.ts";

export const adopt = defineVerb({
  description: "Record the media files under assets/",
  args: PROJECT_FLAG,
  async run(flags, { signal }) {
    const assets = await adoptAssets(projectOf(flags), signal);
    const heading =
      assets.length === 0
        ? "no new assets to adopt (assets/ empty or already registered)"
        : `adopted ${plural(assets.length, "asset")} from assets/`;
    return {
      json: { ok: true, adopted: assets.length, assets: assets.map(withSrc) },
      lines: [heading, ...assets.map(({ id, path, type }) => `  ${id} → ${path} (${type})`)],
    };
  },
});
