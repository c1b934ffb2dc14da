import { existsSync, mkdirSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { readEmbedded } from "../core/embedded.ts";
import { createFile, replaceFile } from "../core/fs/write.ts";
import { numberedName } from "../core/numbered-name.ts";
import { defineVerb } from "./verb.ts";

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
    const folder = resolve(install);
    const path = join(folder, "SKILL.md");
    mkdirSync(folder, { recursive: true });
    const earlier = existsSync(path) ? readFileSync(path) : undefined;
    const backup = earlier && earlier.toString() !== text ? keepCopy(path, earlier) : undefined;
    replaceFile(path, text);
    return {
      json: { ok: true, path, backup },
      lines: [`installed the skill → ${path}${backup ? ` (the earlier one is kept as ${backup})` : ""}`],
    };
  },
});

function keepCopy(path: string, content: Uint8Array): string {
  for (let count = 1; ; count++) {
    const copy = numberedName(`${path}.backup`, "-", count);
    if (createFile(copy, content)) return copy;
  }
}
