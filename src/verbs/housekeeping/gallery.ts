import { pathToFileURL } from "node:url";
import { GALLERY_PATH, writeGallery } from "../../core/gallery/gallery.ts";
import type { Imitation } from "../../core/gallery/look.ts";
import type { Grading } from "../../core/ledger/record.ts";
import { PRESETS } from "../../providers/color/presets.ts";
import { transformFor } from "../../providers/color/transform.ts";
import { defineVerb, PROJECT_FLAG, projectOf } from "../verb.ts";

export const gallery = defineVerb({
  description: "Write a page on which to see and hear every asset",
  args: PROJECT_FLAG,
  async run(flags, { signal }) {
    const { file, assets } = await writeGallery(projectOf(flags), imitateGrading, signal);
    return { json: { ok: true, path: GALLERY_PATH, url: pathToFileURL(file).href, assets }, lines: [file] };
  },
});

/** Presets and adjustments are drawn by the renderer, whose colour the LUT builder comes close to. */
function imitateGrading({ preset, adjust }: Grading): Imitation | undefined {
  const changes = Object.fromEntries(
    Object.entries(adjust ?? {}).filter(([, value]) => Number.isFinite(value)),
  );
  if (preset === undefined) return { transform: transformFor([changes]) };
  const look = PRESETS.find(({ key }) => key === preset);
  if (!look?.preset || !look.stages) return undefined;
  // An `adjust` value takes the place of the preset's own.
  return { transform: transformFor([{ ...look.preset.adjust, ...changes }]), omits: look.preset.effects };
}
