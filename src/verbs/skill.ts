import { existsSync, mkdirSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { readEmbedded } from "../core/embedded.ts";
import { createFile, replaceFile } from "../core/fs/write.ts";
import { expandHome } from "../core/home.ts";
import { numberedName } from "../core/numbered-name.ts";
import { defineVerb } from "./verb.ts";

/** Guides of the original's skill that ours does not replace. They are found only through SKILL.md. */
const GUIDES = {
  "references/mixing.md": "Fades, gain, ducking and effects on placed tracks",
  "audio/references/captions/authoring.md": "Writing and styling captions",
  "audio/references/captions/motion.md": "Animating captions",
  "audio/references/captions/transcript-handling.md": "Cleaning a transcript",
  "audio/references/transcribe.md": "Transcribing a recording",
  "audio/references/remove-background.md": "Cutting a subject out",
  "references/media-treatments.md": "Treatments, overlays and reveals on footage",
  "references/media-treatment-recipes.md": "Recipes for treatments",
  "references/grading.md": "Tuning and animating a grade",
  "references/operations.md": "Cutting, reframing and converting media",
};

export const skill = defineVerb({
  description: "Print the SKILL.md that teaches an agent this tool",
  args: {
    install: { type: "string", description: "Write SKILL.md into this folder, in place of printing it" },
  },
  examples: ["media-use skill --install .claude/skills/media-use"],
  run({ install }) {
    const text = readEmbedded("SKILL.md").toString();
    if (install === undefined)
      return { json: { ok: true, skill: text }, lines: text.trimEnd().split(/\r?\n/) };
    const folder = resolve(expandHome(install));
    const path = join(folder, "SKILL.md");
    mkdirSync(folder, { recursive: true });
    const earlier = existsSync(path) ? readFileSync(path) : undefined;
    const installed = text + guidesIn(folder);
    const backup =
      earlier && ![text, installed].includes(earlier.toString()) ? keepCopy(path, earlier) : undefined;
    replaceFile(path, installed);
    return {
      json: { ok: true, path, backup },
      lines: [`installed the skill → ${path}${backup ? ` (the earlier one is kept as ${backup})` : ""}`],
    };
  },
});

function guidesIn(folder: string): string {
  const present = Object.entries(GUIDES).filter(([path]) => existsSync(join(folder, path)));
  if (present.length === 0) return "";
  const lead =
    "These came with HyperFrames. Follow them for their subjects, but get media as described above.";
  const rows = present.map(([path, subject]) => `- ${subject}: \`${path}\``);
  return ["", "## Guides in this folder", "", lead, "", ...rows, ""].join("\n");
}

function keepCopy(path: string, content: Uint8Array): string {
  for (let count = 1; ; count++) {
    const copy = numberedName(`${path}.backup`, "-", count);
    if (createFile(copy, content)) return copy;
  }
}
