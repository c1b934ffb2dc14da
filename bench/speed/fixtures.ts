import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, extname, join } from "node:path";
import { writeSample } from "../samples.ts";

const ADJECTIVES = "soft deep bright quick warm dark airy crisp heavy gentle distant sharp".split(" ");
const NOUNS = "whoosh click chime riser impact pop glitch drone bell swipe thud ping sparkle snap".split(" ");
const PLACES = "title logo card chart badge cursor outro intro caption price quote map".split(" ");
const SOUND = join(import.meta.dir, "../../assets/sfx/whoosh.mp3");

const sha256 = (content: string | Uint8Array): string => Bun.CryptoHasher.hash("sha256", content, "hex");

/** A storyboard's wording, different for each number. One in fourteen is a whoosh of some kind. */
export function promptFor(number: number): string {
  const pick = (words: string[], step: number): string | undefined =>
    words[Math.floor(number / step) % words.length];
  return `${pick(ADJECTIVES, 14)} ${pick(NOUNS, 1)} on the ${pick(PLACES, 168)} in scene ${number}`;
}

/** Writes a ledger of sounds into `folder/.media`. Only the first `withFiles` records get their file. */
export function writeLedger(
  folder: string,
  count: number,
  scope: "project" | "global",
  withFiles = 0,
): string {
  const ledger = join(folder, ".media/manifest.jsonl");
  mkdirSync(join(folder, ".media/audio/sfx"), { recursive: true });
  const soundHash = sha256(readFileSync(SOUND));
  let lines = "";
  for (let number = 1; number <= count; number++) {
    const id = `sfx_${String(number).padStart(3, "0")}`;
    const path = `.media/audio/sfx/${id}.mp3`;
    const sha = number <= withFiles ? soundHash : sha256(id);
    const prompt = promptFor(number);
    const provenance = { provider: "openverse.sfx", prompt, license: "CC0-1.0" };
    const record = {
      id,
      type: "sfx",
      path,
      source: "search",
      description: prompt,
      duration: 0.6,
      sha256: sha,
      provenance,
    };
    const cached_path = join(folder, `.media/mu-v1-${sha.slice(0, 16)}/${id}.mp3`);
    lines += `${JSON.stringify(scope === "global" ? { ...record, sha, reusable: true, cached_path } : record)}\n`;
    if (number <= withFiles) copyFileSync(SOUND, join(folder, path));
  }
  writeFileSync(ledger, lines);
  return ledger;
}

/** Fills `assets/` with copies of an MP3, a WAV, a PNG, a JPEG and an MP4, in equal shares. */
export function writeOwnFiles(root: string, project: string, count: number): void {
  const [tone, bars] = ["sine=duration=3", "testsrc=size=640x360:duration=2"];
  const samples = [
    ...["mp3", "wav"].map((ending) => writeSample(join(root, `sample.${ending}`), [tone])),
    ...["png", "jpg"].map((ending) => writeSample(join(root, `sample.${ending}`), [bars], "-frames:v", "1")),
    writeSample(join(root, "sample.mp4"), [bars, tone]),
  ];
  for (let number = 0; number < count; number++) {
    const sample = samples[number % samples.length] as string;
    const file = join(project, `assets/scene-${Math.floor(number / 50)}/take-${number}${extname(sample)}`);
    mkdirSync(dirname(file), { recursive: true });
    copyFileSync(sample, file);
  }
}

export function writeLongWav(file: string, mebibytes: number): void {
  const seconds = (mebibytes * 1024 * 1024) / (48_000 * 4);
  writeSample(file, [`anoisesrc=duration=${seconds}`], "-ac", "2");
}

/** Thirty needs that the bundle answers. */
export function writeStoryboardBatch(file: string): void {
  const icons = "rocket lock calendar cloud star heart search mail".split(" ");
  const logos = "github stripe figma docker react notion spotify vercel".split(" ");
  const requests = [
    ...NOUNS.map((intent) => ({ type: "sfx", intent })),
    ...icons.map((intent) => ({ type: "icon", intent })),
    ...logos.map((entity) => ({ type: "logo", entity })),
  ];
  writeFileSync(file, JSON.stringify(requests));
}
