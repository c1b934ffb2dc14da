import { createReadStream, existsSync, mkdirSync, realpathSync } from "node:fs";
import { writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { hasCode, NOT_PERMITTED } from "../../errors.ts";
import { namesIn, remove } from "../../fs/entries.ts";
import { acquire, type Release } from "../../fs/lock.ts";
import { lookAt, ownPath } from "../../fs/project-paths.ts";
import { sweep } from "../../fs/temp.ts";
import { rename } from "../../fs/write.ts";
import { globalFolder } from "../../home.ts";
import { commit } from "../../ledger/commit.ts";
import { RECIPE_TYPE } from "../../ledger/record.ts";
import { MEDIA_FOLDER, RECIPE_FILE, type Recipe, readRecipe } from "./recipe-file.ts";

/** A recipe on its way to a shelf. */
export interface Bundle {
  name: string;
  /** `imported` is from the personal shelf, and `received` from anywhere else. */
  origin: "frozen" | "imported" | "received";
  /** File name → content. */
  files: Map<string, string | Uint8Array>;
  /** Name in the media folder → the file to copy. */
  media: Map<string, string>;
}

// Every name but a current recipe's holds `@v`, which is how both we and the original skip it in a list.
const DRAFT = ".@vdraft";
const ACCEPTED = /^\.(.+)@v(frozen|imported|received)$/;
const ARCHIVE_NUMBER = /^[1-9]\d{0,8}$/;

/**
 * The recipes of one tier.
 *
 * A folder cannot be swapped for another in one step. So a new version is written as a draft, and one rename
 * marks it accepted. A kill before that rename changes nothing; after it, the next run finishes the swap.
 */
export class Shelf {
  readonly folder: string;
  private readonly project: string | undefined;

  /** The project's shelf or, with no project, the personal one. */
  constructor(project?: string) {
    this.project = project;
    this.folder =
      project === undefined ? join(globalFolder(), "recipes") : ownPath(project, ".media/recipes");
  }

  folderOf(name: string): string {
    return this.project === undefined
      ? join(this.folder, name)
      : ownPath(this.project, `.media/recipes/${name}`);
  }

  /** A project in the home folder has the personal shelf for its own, and must not wait for its own lock. */
  isAlso(other: Shelf): boolean {
    const [here, there] = [dirname(this.folder), dirname(other.folder)];
    return existsSync(here) && existsSync(there) && realpathSync(here) === realpathSync(there);
  }

  /** The current recipes' names. */
  names(): string[] {
    return namesIn(this.folder).filter(
      (name) => !name.includes("@v") && lookAt(join(this.folder, name))?.isDirectory(),
    );
  }

  read(name: string): Recipe | undefined {
    return readRecipe(this.folderOf(name), name);
  }

  /** The folder of the current version, then those of the archives. */
  foldersOf(name: string): string[] {
    return [this.folderOf(name), ...this.archives(name).map((number) => `${this.folderOf(name)}@v${number}`)];
  }

  /** The highest version number in use, or 0. */
  highestVersion(name: string): number {
    return Math.max(this.archiveNumber(name) ?? 0, ...this.archives(name));
  }

  /** Takes the shelf's lock, and deals with what a killed run left. */
  async lock(): Promise<Release> {
    mkdirSync(dirname(this.folder), { recursive: true });
    const release = await acquire(`${this.folder}.lock`);
    try {
      remove(join(this.folder, DRAFT));
      // A project's temporary files are for `tidy`, since some are journals.
      if (this.project === undefined) sweep(globalFolder());
      for (const { name, origin } of this.unfinished()) {
        await this.record(name, origin);
        this.swapIn(name, origin);
      }
      return release;
    } catch (error) {
      release();
      throw error;
    }
  }

  /** As `lock`, for reading. A shelf that is missing or read-only is not changing either, so it needs none. */
  async lockIfWritable(): Promise<Release | undefined> {
    try {
      return lookAt(this.folder) && (await this.lock());
    } catch (error) {
      if (hasCode(error, ...NOT_PERMITTED)) return undefined;
      throw error;
    }
  }

  /** Waits for, or finishes, a swap that is under way. Otherwise it writes nothing. */
  async settle(): Promise<void> {
    if (this.unfinished().length > 0) (await this.lockIfWritable())?.();
  }

  /** Makes `bundle` the current version and archives the one before. Hold the lock. Gives the record's id. */
  async put(bundle: Bundle): Promise<string | undefined> {
    const { name, origin } = bundle;
    const [draft, accepted] = [join(this.folder, DRAFT), this.acceptedFolder(name, origin)];
    let id: string | undefined;
    try {
      await writeBundle(draft, bundle);
      rename(draft, accepted);
      id = await this.record(name, origin);
    } catch (error) {
      // Deleted under the draft's name, since half of an accepted folder must never be seen.
      if (lookAt(accepted)) rename(accepted, draft);
      remove(draft);
      throw error;
    }
    this.swapIn(name, origin);
    return id;
  }

  private unfinished(): Pick<Bundle, "name" | "origin">[] {
    return namesIn(this.folder).flatMap((entry) => {
      const [, name, origin] = ACCEPTED.exec(entry) ?? [];
      const isOurs =
        name !== undefined && !name.startsWith(".") && lookAt(join(this.folder, entry))?.isDirectory();
      return isOurs ? [{ name, origin: origin as Bundle["origin"] }] : [];
    });
  }

  private acceptedFolder(name: string, origin: Bundle["origin"]): string {
    return join(this.folder, `.${name}@v${origin}`);
  }

  /** Gives an accepted recipe its line in the project's ledger, unless a killed run got that far. */
  private async record(name: string, origin: Bundle["origin"]): Promise<string | undefined> {
    const recipe = readRecipe(this.acceptedFolder(name, origin), name);
    if (this.project === undefined || recipe === undefined) return undefined;
    const { version, workflow, source_project, approved_at } = recipe;
    const path = `.media/recipes/${name}/${RECIPE_FILE}`;
    const provenance =
      origin === "frozen"
        ? { provider: "recipe.freeze", version, source_project, approved_at }
        : {
            provider: "recipe.local",
            imported_from: origin === "imported" ? "user-tier" : "team",
            version,
            approved_at,
          };
    return commit(this.project, (transaction) => {
      const last = transaction.ledger.at(path).at(-1);
      if (last && JSON.stringify(last.provenance) === JSON.stringify(provenance)) return last.id;
      const description = `recipe: ${name} (${workflow}, v${version})`;
      return transaction.add({ type: RECIPE_TYPE, path, entity: name, description, provenance }).id;
    });
  }

  private swapIn(name: string, origin: Bundle["origin"]): void {
    const folder = this.folderOf(name);
    const number = this.archiveNumber(name);
    if (number !== undefined) rename(folder, `${folder}@v${number}`);
    rename(this.acceptedFolder(name, origin), folder);
  }

  private archives(name: string): number[] {
    const prefix = `${name}@v`;
    return namesIn(this.folder)
      .filter((entry) => entry.startsWith(prefix) && ARCHIVE_NUMBER.test(entry.slice(prefix.length)))
      .map((entry) => Number(entry.slice(prefix.length)));
  }

  /** Where the current folder goes when it is replaced: to its own version or, failing that, above them all. */
  private archiveNumber(name: string): number | undefined {
    if (!lookAt(this.folderOf(name))) return undefined;
    const archives = this.archives(name);
    const stated = this.statedVersion(name);
    return stated !== undefined && !archives.includes(stated) ? stated : Math.max(0, ...archives) + 1;
  }

  private statedVersion(name: string): number | undefined {
    try {
      const version = String(this.read(name)?.version);
      return ARCHIVE_NUMBER.test(version) ? Number(version) : undefined;
    } catch (error) {
      // A damaged recipe is archived like any other.
      if (hasCode(error, "invalid_recipe")) return undefined;
      throw error;
    }
  }
}

async function writeBundle(folder: string, { files, media }: Bundle): Promise<void> {
  mkdirSync(media.size > 0 ? join(folder, MEDIA_FOLDER) : folder, { recursive: true });
  for (const [name, source] of media) {
    await writeFile(join(folder, MEDIA_FOLDER, name), createReadStream(source), { flush: true });
  }
  for (const [name, content] of files) await writeFile(join(folder, name), content, { flush: true });
}
