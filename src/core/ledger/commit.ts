import { dirname, join } from "node:path/posix";
import { hasCode, toMediaError } from "../errors.ts";
import type { StagedFile } from "../freeze/stage.ts";
import { remove } from "../fs/entries.ts";
import { holds, withLock } from "../fs/lock.ts";
import { ownFolder, ownPath } from "../fs/project-paths.ts";
import { appendLines, publishExclusively, rename, writeTemp } from "../fs/write.ts";
import { notice } from "../notice.ts";
import { coverFolder, writeGitFiles } from "./git-files.ts";
import { folderOf, formatId, highestNumber } from "./ids.ts";
import { INDEX_PATH, ledgerSize, renderIndex, rewriteIndex } from "./index-md.ts";
import { type Publication, promisedIds, promisedPaths, rollBack, writeJournal } from "./journal.ts";
import { LEDGER_PATH, Ledger } from "./ledger.ts";
import { type AssetRecord, COMPANIONS, companionsOf, type RecordFields, renamed } from "./record.ts";

const LOCK_PATH = ".media/.lock";

/** Keeps commits out while `work` changes files that the ledger speaks of. The original takes this lock too. */
export function withProjectLock<T>(project: string, work: () => T | Promise<T>): Promise<T> {
  return withLock(ownPath(project, LOCK_PATH), work);
}

/**
 * The one way to change a project's ledger. `change` runs under the lock, on the ledger as it is then, so it
 * must be quick: stage files before, and discard them after. If it adds no line, nothing is written.
 * It runs again, on the newer ledger, if this process stalls for so long that another takes the lock.
 * `afterwards` moves files that follow from the new lines, before anyone else gets the lock.
 */
export async function commit<T>(
  project: string,
  change: (transaction: Transaction) => T,
  afterwards?: () => void,
): Promise<T> {
  ownFolder(project, ".media");
  for (;;) {
    const { result, isWritten } = await withProjectLock(project, async () => {
      const transaction = new Transaction(project);
      const done = { result: change(transaction), isWritten: await transaction.write() };
      if (done.isWritten && afterwards)
        await (holds(ownPath(project, LOCK_PATH)) ? afterwards() : withProjectLock(project, afterwards));
      return done;
    });
    if (isWritten) return result;
  }
}

export class Transaction {
  /** Holds what has been added so far, too. */
  readonly ledger: Ledger;
  private readonly project: string;
  private readonly promised: string[];
  private readonly sizeBefore: number;
  private readonly linesBefore: number;
  private readonly publications: (Publication & { temp: string })[] = [];
  private readonly lastNumbers = new Map<string, number>();

  constructor(project: string) {
    this.project = project;
    // In this order, since a journal goes only once its ids are in the ledger.
    this.promised = promisedIds(ownPath(project, ".media"));
    this.sizeBefore = ledgerSize(project);
    this.ledger = Ledger.read(project);
    this.linesBefore = this.ledger.records.length;
  }

  /**
   * Records a new asset under the next id. A staged file is published in the type's folder and gives the
   * record its path, hash and facts. Without one, the fields are all there is: a file in place, an inline grade.
   */
  add(fields: RecordFields, staged?: StagedFile): AssetRecord {
    const { type, source, description, provenance, ...rest } = fields;
    const id = this.nextId(type);
    let record: AssetRecord = { id, type, path: fields.path, source, description, ...rest };
    if (staged) {
      const stem = join(folderOf(type), id);
      for (const { role } of companionsOf(record)) record[role] = undefined;
      record = renamed(record, stem, staged.extension);
      this.publish(staged, stem + staged.extension);
      Object.assign(record, staged.facts, {
        sha256: staged.sha256,
        bytes: staged.bytes,
        companions: undefined,
      });
      for (const companion of staged.companions) {
        record[companion.role] = this.publish(companion, stem + COMPANIONS[companion.role]);
        record.companions = { ...record.companions, [companion.role]: companion.sha256 };
      }
    }
    return this.append({ ...record, id, created_at: new Date().toISOString(), provenance });
  }

  /** Appends a line for an asset that has its id: a new state, or a removal. */
  append(record: AssetRecord): AssetRecord {
    this.ledger.add(record);
    return record;
  }

  /**
   * Whatever needs disk space comes before the append, which is the moment of the commit. A kill before it
   * leaves a journal, by which the next run takes the published files back. False if it must start again.
   */
  async write(): Promise<boolean> {
    const { project, ledger, publications } = this;
    const lines = ledger.records.slice(this.linesBefore);
    if (lines.length === 0) return true;
    const folder = ownPath(project, ".media");
    const index = ownPath(project, INDEX_PATH);
    const lock = ownPath(project, LOCK_PATH);
    // Only at our first commit, so that a user who deletes them is not overruled.
    if (!ledger.records.slice(0, this.linesBefore).some((line) => line.sha256)) writeGitFiles(folder);
    const temps = [writeTemp(folder, renderIndex(ledger.live()))] as [string, ...string[]];
    const published: Publication[] = [];
    let appended: number | undefined;
    try {
      const ids = lines.map(({ id }) => id);
      temps.push(writeJournal(folder, ids, publications));
      for (const publication of publications) {
        ownFolder(project, dirname(publication.path));
        coverFolder(project, dirname(publication.path));
        publishExclusively(publication.temp, ownPath(project, publication.path));
        published.push(publication);
      }
      // Whoever takes the lock after this check finds the journal, and keeps off its ids.
      if (!holds(lock)) return false;
      appended = appendLines(ownPath(project, LEDGER_PATH), lines, { durable: true });
      rename(temps[0], index);
      rewriteIndex(project, this.sizeBefore + appended);
    } catch (error) {
      // The record stands, and the index is made anew at every commit.
      if (appended !== undefined) notice(`index.md was not updated: ${toMediaError(error).message}`);
      else if (hasCode(error, "EEXIST") && (!holds(lock) || this.hasRival(folder))) return false;
      else throw error;
    } finally {
      const undo = (): Promise<void> => rollBack(project, published);
      if (appended === undefined) await (holds(lock) ? undo() : withProjectLock(project, undo));
      for (const temp of temps) remove(temp);
    }
    return true;
  }

  /** A run that stalled before it wrote its journal may wake, and publish under a name that we chose meanwhile. */
  private hasRival(folder: string): boolean {
    const promised = promisedPaths(folder);
    return this.publications.some(({ path }) => promised.indexOf(path) !== promised.lastIndexOf(path));
  }

  private nextId(type: string): string {
    const { project, ledger, promised } = this;
    const number = (this.lastNumbers.get(type) ?? highestNumber(project, ledger, type, promised)) + 1;
    this.lastNumbers.set(type, number);
    return formatId(type, number);
  }

  private publish({ temp, sha256 }: { temp: string; sha256: string }, path: string): string {
    this.publications.push({ temp, sha256, path });
    return path;
  }
}
