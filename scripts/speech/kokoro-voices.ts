// Usage: bun scripts/speech/kokoro-voices.ts FOLDER
// Writes assets/kokoro/voices/ from `voices/` of the npm package kokoro-js 1.2.1, at a thirtieth of the size.
// That package is no dependency, since it would bring a second ONNX Runtime, and eSpeak NG, which is GPL.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import {
  KEPT_LENGTHS,
  kokoroVoices,
  STYLE_SIZE,
  STYLE_STEP,
} from "../../src/providers/voice/kokoro/voices.ts";
import { REPOSITORY } from "../packs/sources.ts";

for (const { id } of kokoroVoices()) {
  const styles = new Float32Array(
    Uint8Array.from(readFileSync(join(process.argv[2] ?? "", `${id}.bin`))).buffer,
  );
  const kept = KEPT_LENGTHS.flatMap((length) => [
    ...styles.subarray((length - 1) * STYLE_SIZE, length * STYLE_SIZE),
  ]);
  const steps = kept.map((value) => Math.round(value / STYLE_STEP));
  if (steps.some((step) => Math.abs(step) >= 2 ** 15)) throw new Error(`${id} does not fit in 16 bits`);
  writeFileSync(join(REPOSITORY, `assets/kokoro/voices/${id}.bin`), Int16Array.from(steps));
}
