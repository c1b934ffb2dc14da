// Makes assets/sfx from the recipes in sounds/. Needs npm, pip, unzip, ffmpeg, gresource, and APT with
// the sources of Debian 12 and 13.
//
//     bun scripts/sfx/make.ts          the sounds that have no file yet, and the words of all
//     bun scripts/sfx/make.ts KEY…     these again too
//
// Projects restore a sound by its key and its hash. So before a released sound is changed or dropped, its
// file and its manifest entry are copied to assets/sfx/earlier.
import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { ManifestEntry } from "../../src/providers/sfx/library.ts";
import { loudestMoment, loudnessOfMp3, master, writeMp3 } from "./master.ts";
import { LICENSES, takeCredits } from "./packages.ts";
import type { Family, Recipe } from "./recipe.ts";
import { mix, RATE, reseed } from "./signal.ts";
import { AMBIENCE } from "./sounds/ambience.ts";
import { ANIMALS } from "./sounds/animals.ts";
import { BALLS } from "./sounds/balls.ts";
import { CREATURES } from "./sounds/creatures.ts";
import { FEEDBACK } from "./sounds/feedback.ts";
import { IMPACTS } from "./sounds/impacts.ts";
import { INSTRUMENTS } from "./sounds/instruments.ts";
import { INTERFACE } from "./sounds/interface.ts";
import { KITCHEN } from "./sounds/kitchen.ts";
import { LIQUIDS } from "./sounds/liquids.ts";
import { MACHINES } from "./sounds/machines.ts";
import { MATERIALS } from "./sounds/materials.ts";
import { MOTORS } from "./sounds/motors.ts";
import { OBJECTS } from "./sounds/objects.ts";
import { OUTDOORS } from "./sounds/outdoors.ts";
import { PEOPLE } from "./sounds/people.ts";
import { PROPS } from "./sounds/props.ts";
import { SPORT } from "./sounds/sport.ts";
import { STEPS } from "./sounds/steps.ts";
import { STINGERS } from "./sounds/stingers.ts";
import { TOOLS } from "./sounds/tools.ts";
import { TRANSITIONS } from "./sounds/transitions.ts";
import { VEHICLES } from "./sounds/vehicles.ts";
import { VOICES } from "./sounds/voices.ts";
import { WEAPONS } from "./sounds/weapons.ts";
import { WILDLIFE } from "./sounds/wildlife.ts";
import { WORKINGS } from "./sounds/workings.ts";

const FOLDER = join(import.meta.dirname, "../../assets/sfx");
const DESIGNED = [TRANSITIONS, IMPACTS, INTERFACE, FEEDBACK, OBJECTS, MACHINES, AMBIENCE, STINGERS];
const EVERYDAY = [ANIMALS, VEHICLES, PEOPLE, KITCHEN, TOOLS, SPORT, OUTDOORS];
/** Made from other things than they are named for, which their descriptions say. */
const FOLEY = [BALLS, MOTORS, PROPS].flat();
/** They have little to lose above 10 kHz, so the longer ones are encoded compactly. */
const IMITATED = [...INSTRUMENTS, ...FOLEY];
const RECORDED = [WILDLIFE, CREATURES, VOICES, STEPS, LIQUIDS, MATERIALS, WORKINGS, WEAPONS];
const FAMILIES = [...DESIGNED, ...EVERYDAY, ...RECORDED, IMITATED].flat();
/** A sound that is described as soft is levelled lower. */
const SOFT = /\b(soft|subtle|quiet|faint|distant)\b/;
const TABLE_HEAD = "| Sound | Licence | Made from |\n|---|---|---|\n";

type Rendered = Pick<ManifestEntry, "duration" | "peak" | "loudness" | "license" | "credit" | "source_url">;

async function render(recipe: Recipe): Promise<{ rendered: Rendered; creditRow: string }> {
  reseed(recipe.key);
  const channels = master(recipe.make(), SOFT.test(recipe.description) ? "soft" : "normal");
  const file = join(FOLDER, `${recipe.key}.mp3`);
  const sum = mix(...channels);
  writeMp3(file, channels, sum.length > RATE / 2 && IMITATED.some(({ sounds }) => sounds.includes(recipe)));
  const credits = takeCredits();
  const license = LICENSES.findLast((id) => credits.some((credit) => credit.license === id)) ?? LICENSES[0];
  const owed = credits.filter((credit) => credit.license.startsWith("CC-BY"));
  const authors = [...new Set(owed.map(({ author }) => author))].join(" and ");
  const hundredths = (seconds: number): number => Math.round(seconds * 100) / 100;
  return {
    rendered: {
      duration: hundredths(sum.length / RATE),
      peak: hundredths(loudestMoment(sum, 0.02).time),
      loudness: await loudnessOfMp3(file, channels.length),
      license,
      credit: authors ? `Sound "${recipe.key}", edited from a recording by ${authors}` : undefined,
      source_url: owed[0]?.url,
    },
    creditRow: `| ${recipe.key} | ${license} | ${credits.map(({ text }) => text).join("; ") || "synthesis"} |`,
  };
}

function entryOf(recipe: Recipe, family: Family, rendered: Rendered): ManifestEntry {
  const { duration, peak, loudness, license, credit, source_url } = rendered;
  const words = (field: "names" | "tags" | "traits"): string | undefined =>
    [family[field], recipe[field]].filter(Boolean).join(",").replace(/,\s+/g, ",") || undefined;
  return {
    file: `${recipe.key}.mp3`,
    duration,
    description: FOLEY.includes(family) ? `${recipe.description} (an imitation)` : recipe.description,
    peak,
    loudness,
    license,
    credit,
    source_url,
    family: family.sounds[0].key,
    names: words("names"),
    tags: words("tags"),
    traits: words("traits"),
    tolerance: family.tolerance,
  };
}

const only = process.argv.slice(2);
const [manifestPath, creditsPath] = [join(FOLDER, "manifest.json"), join(FOLDER, "CREDITS.md")];
const before: Record<string, ManifestEntry> = existsSync(manifestPath)
  ? JSON.parse(readFileSync(manifestPath, "utf8"))
  : {};
const [preamble, table = ""] = readFileSync(creditsPath, "utf8").split(TABLE_HEAD);
const manifest = new Map<string, ManifestEntry>();
const creditRows: string[] = [];

for (const family of FAMILIES) {
  for (const recipe of family.sounds) {
    if (manifest.has(recipe.key)) throw new Error(`two sounds are named ${recipe.key}`);
    const kept = only.includes(recipe.key) ? undefined : before[recipe.key];
    const keptRow = table.split("\n").find((row) => row.startsWith(`| ${recipe.key} |`));
    const { rendered, creditRow } =
      kept && keptRow ? { rendered: kept, creditRow: keptRow } : await render(recipe);
    manifest.set(recipe.key, entryOf(recipe, family, rendered));
    creditRows.push(creditRow);
  }
}

const lines = [...manifest].map(([key, entry]) => `${JSON.stringify(key)}:${JSON.stringify(entry)}`);
writeFileSync(manifestPath, `{\n${lines.join(",\n")}\n}\n`);
writeFileSync(creditsPath, `${preamble}${TABLE_HEAD}${creditRows.join("\n")}\n`);
for (const file of readdirSync(FOLDER)) {
  if (file.endsWith(".mp3") && !manifest.has(file.slice(0, -4))) rmSync(join(FOLDER, file));
}
console.log(`${manifest.size} sounds in assets/sfx`);
