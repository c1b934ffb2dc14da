// What a release was asked, and how what it stored is kept in the repository.
import { readdirSync, readFileSync } from "node:fs";
import { join, relative } from "node:path";
import { brotliCompressSync, brotliDecompressSync } from "node:zlib";
import { writeFile } from "../support/sandbox.ts";

export const RELEASE = join(import.meta.dir, "0.1.0");

/** As in a batch. */
export const REQUESTS = [
  { type: "sfx", intent: "whoosh" },
  { type: "sfx", intent: "pop", lang: "en" },
  { type: "sfx", intent: "pop" },
  { type: "sfx", intent: "zither pluck" },
  { type: "bgm", intent: "calm piano", duration: 1 },
  {
    type: "bgm",
    intent: "our theme",
    from: "in/theme.wav",
    duration: 30,
    license: "CC-BY-4.0",
    credit: "Theme by Acme",
  },
  { type: "voice", intent: "Hello there", lang: "EN-us" },
  { type: "voice", intent: "Bom dia", "voice-id": "mine" },
  { type: "icon", intent: "rocket" },
  { type: "icon", intent: "rocket", color: "white" },
  { type: "icon", intent: "rocket", color: "#fff" },
  { type: "icon", intent: "red heart", size: 64 },
  { type: "icon", intent: "party popper emoji" },
  { type: "logo", entity: "github" },
  { type: "logo", entity: "github", variant: "dark" },
  { type: "logo", entity: "github", variant: "wordmark" },
  { type: "logo", intent: "Python logo" },
  { type: "logo", entity: "acme", from: "in/acme.svg" },
  { type: "logo", entity: "acme" },
  { type: "image", intent: "blue gradient background", size: "320x180" },
  { type: "image", intent: "warm paper texture", size: "160x90" },
  { type: "image", intent: "hero shot", from: "in/hero.png" },
  { type: "image", intent: "drawn chart", from: "in/chart #1.png", source: "generated" },
  { type: "brand", intent: "our brand" },
  { type: "video", intent: "demo clip", from: "in/demo.mp4" },
  { type: "grade", intent: "camcorder" },
  { type: "grade", intent: "slightly warmer, more contrast" },
  { type: "lut", params: { contrast: 0.2 } },
  { type: "lut", intent: "teal and orange" },
  { type: "lut", intent: "our look", from: "in/look.cube" },
];

export const batchOf = (box, requests, ...flags) =>
  box.run(["resolve", "--batch", "-", ...flags], { stdin: JSON.stringify(requests) });

export const jsonLines = (text) =>
  text
    .trimEnd()
    .split("\n")
    .map((line) => JSON.parse(line));

/** These only read, and print what they printed. */
export const READINGS = [
  "list",
  "credits --all",
  "prefs --hyperframes . get",
  "recipe list",
  "candidates -t icon -i rocket",
];

/** Run in this order, with --json. */
export const COMMANDS = [
  ...READINGS,
  "stats",
  "doctor",
  "skill",
  "verify",
  "gallery",
  "resolve -t sfx -i click",
  "resolve -t icon -i rocket --another",
  "resolve -t sfx -i xyzzy",
  "resolve -t sound -i pop",
  "resolve -t image --from in/theme.wav",
  "resolve -t recipe -e weekly",
  "adopt",
  "prefs record --key language --value en",
  "prefs forget --key language",
  "recipe freeze --name daily",
  "recipe use --name weekly",
  "remove sfx_002",
  "prune --yes",
  "cache prune --max-size 1kB",
  "skill --install skills",
];

/** The speech that was paid for, and never collected. */
export const OWED = ["voice", "Goodbye"];

const places = (box, server) =>
  Object.entries({ "@ROOT@": box.root, "@HOME@": box.home, "@SERVER@": server });

/** The project and the home in one file, with no path or port of the machine that made them. */
export function pack(box, server) {
  const files = {};
  for (const [name, folder] of [
    ["project", box.project],
    ["home", box.home],
  ]) {
    for (const entry of readdirSync(folder, { recursive: true, withFileTypes: true })) {
      if (!entry.isFile()) continue;
      const path = join(entry.parentPath, entry.name);
      const content = places(box, server).reduce(
        (text, [mark, place]) => text.replaceAll(place, mark),
        readFileSync(path, "latin1"),
      );
      files[`${name}/${relative(folder, path)}`] = content;
    }
  }
  return brotliCompressSync(Buffer.from(JSON.stringify(files), "latin1"));
}

export function unpack(box, server = "") {
  const files = JSON.parse(brotliDecompressSync(readFileSync(`${RELEASE}.files.json.br`)).toString("latin1"));
  for (const [key, content] of Object.entries(files)) {
    const [, name, path] = /^(\w+)\/(.*)/.exec(key);
    const text = places(box, server).reduce((each, [mark, place]) => each.replaceAll(mark, place), content);
    writeFile(join(box[name], path), Buffer.from(text, "latin1"));
  }
  return box;
}

/** Each field of a reply, as `assets[].provenance.prompt: string`. */
export function fieldsOf(value, path = "") {
  if (value === null) return [`${path}: null`];
  const inner = Array.isArray(value)
    ? value.flatMap((item) => fieldsOf(item, `${path}[]`))
    : Object.entries(typeof value === "object" ? value : {}).flatMap(([key, item]) =>
        fieldsOf(item, `${path}.${key}`),
      );
  return [...new Set([`${path}: ${Array.isArray(value) ? "list" : typeof value}`, ...inner])];
}
