import { readFileSync } from "node:fs";
import { join } from "node:path";
import { repository, writeFile } from "../support/sandbox.ts";

export const folderOf = (box) => join(box.home, ".media/providers");

/** Copies one of the shipped plugins into place, as a user does. */
export function install(box, name) {
  writeFile(join(folderOf(box), `${name}.mjs`), readFileSync(join(repository, "plugins", `${name}.mjs`)));
  return box;
}
