import { createReadStream } from "node:fs";
import { writeFile } from "node:fs/promises";
import { dirname } from "node:path/posix";
import { hasCode, MediaError } from "../../errors.ts";
import { discard, type StagedFile, stage } from "../../freeze/stage.ts";
import { remove } from "../../fs/entries.ts";
import { hashBytes, hashFile } from "../../fs/hash.ts";
import { lookAt, ownFolder, ownPath, recordedPath } from "../../fs/project-paths.ts";
import { tempPath } from "../../fs/temp.ts";
import { publishExclusively } from "../../fs/write.ts";
import { withProjectLock } from "../../ledger/commit.ts";
import { LEDGER_PATH } from "../../ledger/ledger.ts";
import {
  type AssetRecord,
  type ByRole,
  COMPANIONS,
  companionsOf,
  pathsOf,
  textOf,
} from "../../ledger/record.ts";
import { isMediaType } from "../../media-types.ts";
import { putBack, type RestoreContext, stageSameBytes } from "../../resolve/restore.ts";
import { openStores } from "../../store/access.ts";
import { hasMediaEnding, isFrozenPath, isPresent, moveToTrash } from "../frozen-files.ts";
import { fileAt, revisionsOf } from "./git-history.ts";

export type FrozenRecord = AssetRecord & { path: string };

export type MendOptions = Omit<RestoreContext, "ledger" | "stores">;

export async function storesToMendFrom(options: MendOptions): Promise<RestoreContext["stores"]> {
  const storesFor = await openStores({ signal: options.signal, patient: true });
  return async () => storesFor(options.localOnly);
}

/** The bytes with the recorded hash, from wherever they can be had. The caller must `discard` them. */
export async function recoverBytes(
  record: FrozenRecord,
  context: RestoreContext,
): Promise<StagedFile | undefined> {
  if (!record.sha256) return undefined;
  const staged = await stageSameBytes(record, context);
  if (staged && staged.companions.length >= companionsOf(record).length) return staged;
  const committed = await recoverFromGit(record, context);
  if (committed?.sha256 !== record.sha256) {
    discard(committed);
    return staged;
  }
  discard(staged);
  return committed;
}

/** A record without a hash is known by a commit whose ledger gives the path to that record alone. */
export async function recoverFromGit(
  record: FrozenRecord,
  context: RestoreContext,
): Promise<StagedFile | undefined> {
  const { project, signal } = context;
  const { type, sha256 } = record;
  const path = textOf(record.provenance?.separated_from) ?? record.path;
  if (!isMediaType(type) || !isFrozenPath(path)) return undefined;
  for (const revision of await revisionsOf(path, context)) {
    if (!sha256 && !isSoleOwner(record, await fileAt(revision, LEDGER_PATH, context))) continue;
    const bytes = await fileAt(revision, path, context);
    if (!bytes || (sha256 && (await hashBytes(bytes)) !== sha256)) continue;
    const companions: ByRole<Uint8Array> = {};
    for (const { role } of companionsOf(record))
      companions[role] = await fileAt(revision, path.replace(/\.\w+$/, COMPANIONS[role]), context);
    try {
      const known = sha256 ? record : undefined;
      return await stage({ bytes }, { project, type, signal, name: path, known, companions });
    } catch (error) {
      signal.throwIfAborted();
      if (!(error instanceof MediaError)) throw error;
    }
  }
  return undefined;
}

function isSoleOwner(record: FrozenRecord, ledger: Buffer | undefined): boolean {
  const field = `"path":${JSON.stringify(record.path)}`;
  const lines = (ledger?.toString().split("\n") ?? []).filter((line) => line.includes(field));
  return lines.length > 0 && lines.every((line) => line.trim() === JSON.stringify(record));
}

/** Puts recovered bytes at the record's path. Whatever else lay there goes to the trash; gives where. */
export async function reinstate(
  project: string,
  record: FrozenRecord,
  staged: StagedFile,
): Promise<string[]> {
  // Only making way needs the lock, and a clone that lacks its media has nothing in the way.
  if (!pathsOf(record).some((path) => isPresent(project, path))) {
    putBack(project, record, staged);
    return [];
  }
  return withProjectLock(project, async () => {
    const backups: string[] = [];
    const files = [
      { path: record.path, sha256: staged.sha256 },
      ...staged.companions.map(({ role, sha256 }) => ({ path: textOf(record[role]), sha256 })),
    ];
    for (const { path, sha256 } of files) {
      if (!path || !sha256 || !isFrozenPath(path)) continue;
      const stats = lookAt(ownPath(project, path));
      if (stats && (await hashOnDisk(project, path)) !== sha256) backups.push(moveToTrash(project, path));
    }
    putBack(project, record, staged);
    return backups;
  });
}

/** Brings back, byte for byte, a user's own file that `store push` uploaded. */
export async function fetchOwnFile(
  record: FrozenRecord,
  { project, stores, signal }: RestoreContext,
): Promise<boolean> {
  const { path, sha256 = "", bytes } = record;
  // A stranger's ledger must not plant a file where a program would look for its settings.
  const file = hasMediaEnding(path) && !/(^|[\\/])\./.test(path) && recordedPath(project, path);
  if (!file || !/^[0-9a-f]{64}$/.test(sha256)) return false;
  for (const store of await stores()) {
    const content = await store.open(sha256, bytes);
    if (!content) continue;
    const temp = tempPath(ownFolder(project, ".media"), "staged");
    try {
      await writeFile(temp, "file" in content ? createReadStream(content.file) : content.chunks, {
        flush: true,
      });
      if ((await hashFile(temp)) !== sha256) continue;
      ownFolder(project, dirname(path));
      publishExclusively(temp, file);
      return true;
    } catch (error) {
      signal.throwIfAborted();
      if (!(error instanceof MediaError || hasCode(error, "EEXIST"))) throw error;
    } finally {
      remove(temp);
    }
  }
  return false;
}

export async function hashOnDisk(project: string, path: string): Promise<string | undefined> {
  const file = ownPath(project, path);
  return lookAt(file)?.isFile() ? hashFile(file) : undefined;
}
