import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";

let assetsFolder: string | undefined;

/**
 * The bytes of a file under `assets/`, such as "sfx/manifest.json". In the binary such a file can only be
 * read whole: it cannot be opened, streamed or copied. So keep each one small enough to read per request.
 */
export function readEmbedded(name: string): Buffer<ArrayBuffer> {
  // Beside the code in the binary, one folder up from the package's bundle, two from this source file.
  assetsFolder ??= ["./assets", "../assets", "../../assets"]
    .map((candidate) => join(import.meta.dirname, candidate))
    .find((folder) => existsSync(join(folder, "CREDITS.md")));
  return readFileSync(join(assetsFolder ?? "assets", name));
}
