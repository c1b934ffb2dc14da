import { forEachJsonLine, type JsonObject } from "../fs/json-lines.ts";
import { ownPath } from "../fs/project-paths.ts";
import { normalise } from "../words.ts";
import { type AssetRecord, entityOf, fieldOf, isFrozen, promptOf, RECIPE_TYPE } from "./record.ts";

export const LEDGER_PATH = ".media/manifest.jsonl";

/** A project's ledger as it was read: its lines, and the state of each asset that follows from them. */
export class Ledger {
  /** Every record, oldest first. */
  readonly records: AssetRecord[] = [];
  /** Lines that are no record: torn ones, `null`, conflict markers. */
  skippedLines = 0;
  /** The lines that nothing has superseded, by path or inline id. Only a clash leaves several. */
  private readonly states = new Map<string, AssetRecord[]>();

  static read(project: string): Ledger {
    const ledger = new Ledger();
    forEachJsonLine(ownPath(project, LEDGER_PATH), (line) => {
      const record = line && asRecord(line);
      if (!record) ledger.skippedLines++;
      // A project in the home folder shares its ledger with the global cache.
      else if (record.reusable === undefined || record.sha === undefined) ledger.add(record);
    });
    return ledger;
  }

  /** Takes in one more line, in memory only. */
  add(record: AssetRecord): void {
    this.records.push(record);
    const key = keyOf(record);
    const rivals = canClash(record) && this.states.get(key)?.filter((earlier) => clash(earlier, record));
    this.states.set(key, rivals ? [...rivals, record] : [record]);
  }

  /** The assets that have not been removed, oldest line first, from line `since` on. */
  live(since = 0): AssetRecord[] {
    return this.records
      .slice(since)
      .filter((record) => record.removed !== true && this.states.get(keyOf(record))?.includes(record));
  }

  /** The current lines for a path, a removal included. */
  at(path: string): readonly AssetRecord[] {
    return this.states.get(path) ?? [];
  }

  /** The other live lines that a merge left for this record's file or inline id. */
  rivalsOf(record: AssetRecord): AssetRecord[] {
    return (this.states.get(keyOf(record)) ?? []).filter(
      (other) => other !== record && other.removed !== true,
    );
  }
}

export function asRecord(line: JsonObject): AssetRecord | undefined {
  if (typeof line.id !== "string" || typeof line.type !== "string") return undefined;
  if (typeof line.path === "string") {
    // Other writers spell one path as "./assets/a.mp3" or "assets\a.mp3".
    if (line.path.startsWith("./")) line.path = line.path.slice(2);
    else if (!line.path.includes("/")) line.path = line.path.replaceAll("\\", "/");
  } else if (line.path !== undefined && line.path !== null) return undefined;
  return line as AssetRecord;
}

/** The line that retires an asset. It has no prompt, so that a tool that ignores `removed` cannot hit it. */
export function removalOf({ id, type, path, sha256, grading }: AssetRecord): AssetRecord {
  const which = path ? { path, sha256 } : { grading };
  return { id, type, ...which, removed: true, created_at: new Date().toISOString() };
}

function keyOf(record: AssetRecord): string {
  return record.path || `\0${record.id}`;
}

/** A user's own file and a recipe change where they lie. */
function canClash(record: AssetRecord): boolean {
  return !record.path || (isFrozen(record) && record.type !== RECIPE_TYPE);
}

function differ(a: string | undefined, b: string | undefined): boolean {
  return a !== undefined && b !== undefined && a !== b;
}

/** Whether two lines for one key are two assets that met in a merge, rather than two states of one. */
function clash(earlier: AssetRecord, later: AssetRecord): boolean {
  if (!later.path) return differ(JSON.stringify(earlier.grading), JSON.stringify(later.grading));
  if (earlier.sha256 && later.sha256) return earlier.sha256 !== later.sha256 || areTwins(earlier, later);
  // The original records no hash, so its side of a merge shows only as another prompt under the same id.
  const [first, second] = [earlier, later].map(promptOf);
  const oneIsHashed = Boolean(earlier.sha256 || later.sha256);
  return (
    oneIsHashed && earlier.id === later.id && differ(first && normalise(first), second && normalise(second))
  );
}

/** Two branches froze the same bytes, for other words or on other terms. An asset's own lines share their date. */
function areTwins(a: AssetRecord, b: AssetRecord): boolean {
  if (a.removed || b.removed || !differ(a.created_at, b.created_at)) return false;
  const said = (line: AssetRecord): string =>
    [normalise(promptOf(line) ?? ""), entityOf(line), fieldOf(line, "license"), fieldOf(line, "credit")].join(
      "\0",
    );
  return said(a) !== said(b);
}
