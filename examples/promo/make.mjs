// Makes promo.mp4: `npm run make`. With `--no-render` it stops at a verified index.html.
import { spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";

const read = (path) => readFileSync(path, "utf8");
const run = (...command) => start(command, "inherit");
const output = (...command) => start(command, "pipe");

function start([program, ...args], to) {
  const { status, stdout, error } = spawnSync(program, args, { stdio: ["ignore", to, "inherit"] });
  if (status === 0) return stdout;
  console.error(`${stdout ?? ""}${program} ${args[0]} failed. ${error?.message ?? ""}`);
  process.exit(1);
}

// 1. Fonts and pictures. A batch answers in the order of its requests.
const jsonLines = (text) => String(text).trim().split("\n").map(JSON.parse);
const assets = jsonLines(output("media-use", "resolve", "--batch", "needs.jsonl", "--local-only", "--json"));
const paths = jsonLines(read("needs.jsonl")).map(({ intent }, at) => [intent, assets[at].path]);

// 2. Voice, music, cues and captions.
run("media-use", "audio", "--local-only", "--html", "audio.html", "--captions", "captions.vtt");
const meta = JSON.parse(read("audio_meta.json"));

/** The waveform that two scenes draw: a sound's level in each 40th of a second. */
function levelsOf(path) {
  const samples = output("ffmpeg", "-v", "error", "-i", path, "-ac", "1", "-ar", "4000", "-f", "s8", "-");
  const levels = [];
  for (const [at, sample] of new Int8Array(samples).entries()) {
    const step = Math.floor(at / 100);
    levels[step] = Math.max(levels[step] ?? 0, Math.abs(sample));
  }
  return levels;
}

// 3. The page: each [[blank]] is an intent's file, or one of these.
for (const sound of [...meta.voices, meta.bgm]) sound.levels = levelsOf(sound.path);
const blanks = new Map([
  ...paths,
  ["seconds", meta.total_duration_s],
  ["audio", read("audio.html")],
  ["soundtrack", JSON.stringify({ ...meta, vtt: read("captions.vtt") }).replaceAll("<", "\\u003c")],
  ["reply", output("media-use", "resolve", "--type", "icon", "--intent", "rocket emoji", "--local-only")],
]);
const page = read("src/page.html").replace(/\[\[(.+?)\]\]/g, (blank, name) => {
  if (!blanks.has(name)) throw new Error(`src/page.html has ${blank}, which needs.jsonl does not ask for.`);
  return String(blanks.get(name)).trim();
});
writeFileSync("index.html", page);

// 4. Check, and render.
run("media-use", "verify");
if (!process.argv.includes("--no-render")) {
  run("hyperframes", "lint");
  run("hyperframes", "render", "--output", "promo.mp4", "--fps", "24");
}
