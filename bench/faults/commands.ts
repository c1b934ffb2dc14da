import { renameSync } from "node:fs";
import { join } from "node:path";
import { hashOf, type Line, type Project, type World, write } from "./world.ts";

/** A whole number from 0 up to, but not including, `limit`. */
export type Draw = (limit: number) => number;

export interface Command {
  args: string[];
  stdin?: string;
  /** The failures that are a fair answer, given what the other processes do. */
  mayFail?: string[];
  /** Takes note of one reply that says `ok`. Gives a fault, if the reply is itself wrong. */
  note?(reply: Line): string | undefined;
  /** Takes note that the command was suspended until it lost the lock. */
  noteStall?(): void;
}

interface Scene {
  world: World;
  project: Project;
  draw: Draw;
  /** A word that no other command has. */
  unique: string;
}

const SOUNDS = "chime click error glitch notification ping pop riser sparkle typing whoosh".split(" ");
const LOOKS = ["warm", "cool", "black and white", "vintage", "cinematic"];
const FONTS = ["Anton", "Bebas Neue", "Lobster", "Pacifico"];
export const RECIPE = "weekly";

/** Each kind of command, with how often it is drawn. */
const MIX: Record<string, [number, (scene: Scene) => Command]> = {
  resolve: [5, (scene) => asset(scene, ["-t", "sfx", "-i", pick(scene, SOUNDS)])],
  "resolve, inline": [2, (scene) => asset(scene, ["-t", "grade", "-i", pick(scene, LOOKS)])],
  "resolve --another": [
    2,
    (scene) => ({
      ...asset(scene, ["-t", "sfx", "-i", pick(scene, SOUNDS), "--another"]),
      mayFail: ["no_match"],
    }),
  ],
  "resolve --from": [6, ingest],
  "resolve --reuse": [2, reuse],
  "resolve --batch": [4, batch],
  "resolve, with a companion": [2, (scene) => asset(scene, ["-t", "font", "-i", pick(scene, FONTS)])],
  "resolve, derived": [2, derive],
  audio: [2, audio],
  adopt: [2, adopt],
  "prefs record": [2, recordPreference],
  "prefs forget": [1, forgetPreference],
  "recipe freeze": [2, freezeRecipe],
  "recipe use": [1, () => ({ args: ["recipe", "use", "--name", RECIPE], mayFail: ["unknown_recipe"] })],
  remove: [2, remove],
  restore: [2, restore],
  prune: [1, prune],
  "store push": [2, () => ({ args: ["store", "push", "--recipes"] })],
  // It can meet a commit that is under way, and report its file.
  "verify --fix": [2, () => ({ args: ["verify", "--fix"], mayFail: ["verify_failed"] })],
  gallery: [1, () => ({ args: ["gallery"] })],
  "cache prune": [1, ({ draw }) => ({ args: ["cache", "prune", "--max-size", `${draw(300)}kb`, "--yes"] })],
};

export function drawCommand(scene: Scene): Command & { kind: string } {
  const bag = Object.entries(MIX).flatMap(([kind, [weight, make]]) =>
    Array.from({ length: weight }, () => ({ kind, make })),
  );
  const { kind, make } = pick(scene, bag);
  return { kind, ...make(scene) };
}

function pick<T>({ draw }: Scene, items: readonly T[]): T {
  return items[draw(items.length)] as T;
}

function asset({ project }: Scene, flags: string[], sha256?: string): Command {
  return {
    args: ["resolve", ...flags],
    note(reply) {
      project.printed.push(reply);
      return sha256 && reply.sha256 !== sha256
        ? `${reply.id} has other bytes than were asked for`
        : undefined;
    },
  };
}

function picture(words: string): string {
  return `<svg xmlns="http://www.w3.org/2000/svg" width="8" height="8"><title>${words}</title></svg>`;
}

function ingest(scene: Scene): Command {
  const { world, unique } = scene;
  const file = write(join(world.folder, "inputs", `${unique}.svg`), picture(unique));
  return asset(scene, ["-t", "icon", "--from", file, "-i", unique], hashOf(picture(unique)));
}

/** Half a second of noise that no other command has. */
function soundFile({ project, unique }: Scene): string {
  const header = Buffer.from(
    "RIFFd\x1f\0\0WAVEfmt \x10\0\0\0\x01\0\x01\0@\x1f\0\0\x80>\0\0\x02\0\x10\0data@\x1f\0\0",
    "latin1",
  );
  return write(
    project.path(`takes/${unique}.wav`),
    Buffer.concat([header, Buffer.alloc(8000, hashOf(unique), "hex")]),
  );
}

export function derive(scene: Scene): Command {
  return asset(scene, ["-t", "sfx", "--from", soundFile(scene), "-i", scene.unique, "--loudness=-24"]);
}

function audio(scene: Scene): Command {
  const words = [{ text: scene.unique, start: 0.1, end: 0.4 }];
  const request = {
    lines: [{ id: "01", audio: soundFile(scene), words, sfx: [pick(scene, SOUNDS)] }],
    bgm: { mode: "none" },
  };
  const file = write(join(scene.world.folder, "inputs", `${scene.unique}.json`), JSON.stringify(request));
  return { args: ["audio", "--request", file] };
}

function reuse(scene: Scene): Command {
  const known = scene.world.projects.flatMap(({ printed }) => printed).filter(({ type }) => type === "icon");
  const sha256 = pick(scene, known)?.sha256 ?? "0".repeat(64);
  const command = asset(scene, ["-t", "icon", "--reuse", sha256.slice(0, 16)], sha256);
  return { ...command, mayFail: ["unknown_sha", "cache_entry_missing"] };
}

function batch(scene: Scene): Command {
  const requests = Array.from({ length: 2 + scene.draw(8) }, (_, index) => {
    if (scene.draw(3) === 0) return { type: "sfx", intent: pick(scene, SOUNDS) };
    const name = `${scene.unique}x${index}`;
    return {
      type: "icon",
      intent: name,
      from: write(join(scene.world.folder, "inputs", `${name}.svg`), picture(name)),
    };
  });
  return { ...asset(scene, ["--batch", "-"]), stdin: JSON.stringify(requests) };
}

function adopt({ project, unique }: Scene): Command {
  for (const name of [`${unique}a`, `${unique}b`]) {
    renameSync(write(project.path(`assets/.${name}`), picture(name)), project.path(`assets/${name}.svg`));
  }
  return { args: ["adopt"], note: ({ assets = [] }) => void project.printed.push(...assets) };
}

function recordPreference({ project, unique }: Scene): Command {
  return {
    args: ["prefs", "record", "--key", "style_preset", "--workflow", unique, "--value", "bold"],
    note: () => void project.preferences.set(`style_preset.${unique}`, "bold"),
  };
}

function forgetPreference(scene: Scene): Command {
  const { preferences } = scene.project;
  const key = pick(scene, [...preferences.keys()]) ?? "voice";
  // If the command is killed, either outcome is right.
  preferences.delete(key);
  return { args: ["prefs", "forget", "--key", key], note: () => void preferences.set(key, undefined) };
}

function freezeRecipe({ project }: Scene): Command {
  return {
    args: ["recipe", "freeze", "--name", RECIPE, "--workflow", "promo"],
    note: ({ version = 0 }) => void project.recipeVersions.push(version),
  };
}

function remove(scene: Scene): Command {
  const { printed, mayBeRemoved, mayBeRestored, removed } = scene.project;
  const id = pick(scene, printed)?.id ?? "none";
  mayBeRemoved.add(id);
  return {
    args: ["remove", id, "--force"],
    mayFail: ["unknown_id"],
    note: () => void removed.add(id),
    // To `verify --fix` it looks killed, and an asset whose file is there and in use is brought back.
    noteStall: () => void mayBeRestored.add(id),
  };
}

function restore(scene: Scene): Command {
  const { removed, mayBeRestored } = scene.project;
  const id = pick(scene, [...removed]) ?? "none";
  mayBeRestored.add(id);
  return { args: ["restore", id], mayFail: ["unknown_id"] };
}

/** The project's page uses every id but those ending in 7, so these are all that a prune may take. */
function prune({ project }: Scene): Command {
  const ids = ["sfx", "icon", "grade", "font", "voice"].flatMap((type) =>
    Array.from({ length: 999 }, (_, index) => `${type}_${String(index + 1).padStart(3, "0")}`),
  );
  const page = ids.filter((id) => !id.endsWith("7")).map((id) => `<i data-asset="${id}"></i>\n`);
  renameSync(write(project.path(".page"), page.join("")), project.path("index.html"));
  for (const id of ids) if (id.endsWith("7")) project.mayBeRemoved.add(id);
  return {
    args: ["prune", "--yes"],
    note({ assets = [] }) {
      for (const { id = "" } of assets) project.removed.add(id);
      return undefined;
    },
  };
}
