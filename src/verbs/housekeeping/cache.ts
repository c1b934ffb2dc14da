import { defineCommand } from "citty";
import { usageError } from "../../core/errors.ts";
import { textOf } from "../../core/ledger/record.ts";
import { deleteEntries, planPrune, sizeOf } from "../../core/store/home-prune.ts";
import { bytesText, columns } from "../listing.ts";
import { defineVerb, PROJECT_FLAG, plural } from "../verb.ts";

const HOUR = 60 * 60 * 1000;
const DAY = 24 * HOUR;

const QUANTITIES = {
  "max-size": {
    example: "2GB, 500MB or 1.5GiB",
    // biome-ignore format: a table
    units: {
      "": 1, b: 1, k: 1e3, kb: 1e3, m: 1e6, mb: 1e6, g: 1e9, gb: 1e9, t: 1e12, tb: 1e12,
      kib: 2 ** 10, mib: 2 ** 20, gib: 2 ** 30, tib: 2 ** 40,
    },
  },
  "older-than": {
    example: "90d, 12h, 2w, 6mo or 1y",
    // No "m", which could be minutes or months.
    // biome-ignore format: a table
    units: {
      s: 1000, min: 60_000, h: HOUR, hour: HOUR, hours: HOUR, d: DAY, day: DAY, days: DAY,
      w: 7 * DAY, week: 7 * DAY, weeks: 7 * DAY, mo: 30 * DAY, month: 30 * DAY, months: 30 * DAY,
      y: 365 * DAY, year: 365 * DAY, years: 365 * DAY,
    },
  },
};

const prune = defineVerb({
  description: "Trim the global cache by size or age, oldest first",
  args: {
    "max-size": { type: "string", description: "Drop the oldest entries until the cache fits, such as 2GB" },
    "older-than": {
      type: "string",
      description: "Drop the entries stored longer ago than this, such as 90d",
    },
    yes: { type: "boolean", description: "Delete them, instead of only listing them" },
    project: {
      ...PROJECT_FLAG.project,
      description: "Accepted, and of no effect: all projects share the cache",
    },
  },
  examples: ["media-use cache prune --max-size 2GB", "media-use cache prune --older-than 90d --yes"],
  async run(flags) {
    const { excess, kept } = await planPrune({
      maxBytes: quantity("max-size", flags["max-size"]),
      maxAgeMs: quantity("older-than", flags["older-than"]),
    });
    const applied = flags.yes === true;
    if (applied) await deleteEntries(excess);
    const entries = excess.map(({ sha, bytes, storedAt, rows }) => ({
      sha,
      bytes,
      stored_at: new Date(storedAt).toISOString(),
      description: textOf(rows.at(-1)?.description),
    }));
    const amount = (some: typeof kept): string =>
      `${plural(some.length, "cached file")} (${bytesText(sizeOf(some))})`;
    const heading = applied ? `deleted ${amount(excess)}` : `--yes would delete ${amount(excess)}`;
    const rows = entries.map(({ sha, stored_at, bytes, description = "" }) => [
      sha,
      stored_at.slice(0, 10),
      bytesText(bytes),
      description,
    ]);
    const left = { kept: kept.length, kept_bytes: sizeOf(kept) };
    const summary = `${excess.length > 0 ? heading : "nothing to prune"}, leaving ${amount(kept)}`;
    return {
      json: { ok: true, applied, bytes: sizeOf(excess), entries, ...left },
      lines: [summary, ...columns(rows)],
    };
  },
});

export const cache = defineCommand({
  meta: { description: "Trim the global cache" },
  subCommands: { prune },
});

function quantity(flag: keyof typeof QUANTITIES, text: string | undefined): number | undefined {
  if (text === undefined) return undefined;
  const { example, units } = QUANTITIES[flag];
  const [, number, unit = ""] = /^(\d+(?:\.\d+)?) ?([a-z]*)$/.exec(text.trim().toLowerCase()) ?? [];
  const value = Number(number) * (new Map(Object.entries(units)).get(unit) ?? Number.NaN);
  if (Number.isFinite(value)) return value;
  throw usageError("invalid_argument", `--${flag} "${text}" is not understood`, `Write it like ${example}.`);
}
