import { readEmbedded } from "../../core/embedded.ts";
import type { Word } from "../../core/intent/intent.ts";
import { singularsOf } from "../../core/intent/words.ts";

let objects: string | undefined;

/** Whether a word often names something that can be seen or touched. Beside a name, it makes another thing of it. */
export function namesAnObject({ text, kind }: Word): boolean {
  if (kind !== "thing") return false;
  objects ??= `\n${readEmbedded("words/objects.txt")}`;
  return singularsOf(text).some((form) => objects?.includes(`\n${form}\n`));
}
