import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join, relative } from "node:path";

/** A ledger line or a reply, as far as the checks look at it. They share no code with the product. */
export interface Line {
  ok?: boolean;
  code?: string;
  error?: string;
  id?: string;
  type?: string;
  path?: string;
  sha256?: string;
  grading?: unknown;
  companions?: Record<string, string>;
  removed?: boolean;
  version?: number;
  assets?: Line[];
  problems?: { kind: string }[];
  provenance?: { version?: number };
}

/** A project, and what the commands have said about it so far. */
export class Project {
  readonly folder: string;
  /** Every asset that a command has printed. */
  readonly printed: Line[] = [];
  /** The ids that a command may have removed, and those that one said it had. */
  readonly mayBeRemoved = new Set<string>();
  readonly removed = new Set<string>();
  readonly mayBeRestored = new Set<string>();
  /** By key: the value that was confirmed, or undefined once it is forgotten. */
  readonly preferences = new Map<string, string | undefined>();
  readonly recipeVersions: number[] = [];
  /** The ledger after the last round. */
  ledgerText = "";

  constructor(folder: string) {
    this.folder = folder;
    write(join(folder, "frame.md"), "# Look\n\nWhite type on navy.\n");
    write(join(folder, "STORYBOARD.md"), "## Frame 1\n\n- duration: 3s\n");
    mkdirSync(join(folder, ".media"));
  }

  path(path: string): string {
    return join(this.folder, path);
  }
}

/** Several projects with one home. */
export class World {
  readonly folder: string;
  readonly home: string;
  readonly projects: Project[];

  constructor(folder: string) {
    this.folder = folder;
    this.home = join(folder, "home");
    this.projects = ["a", "b", "c"].map((name) => new Project(join(folder, name)));
    for (const path of ["home/.media/work", "store/work", "tmp"])
      mkdirSync(join(folder, path), { recursive: true });
  }

  get environment(): Record<string, string> {
    return {
      PATH: "",
      HOME: this.home,
      HYPERFRAMES_MEDIA_HOME: this.home,
      TMPDIR: join(this.folder, "tmp"),
      MEDIA_USE_LOCAL_ONLY: "1",
      MEDIA_USE_STORE: join(this.folder, "store"),
      DENO_NO_UPDATE_CHECK: "1",
    };
  }
}

export function write(path: string, content: string | Uint8Array): string {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, content);
  return path;
}

export function textAt(path: string): string {
  return existsSync(path) ? readFileSync(path, "utf8") : "";
}

export function hashOf(content: string | Uint8Array): string {
  return createHash("sha256").update(content).digest("hex");
}

export function hashAt(path: string): string | undefined {
  return existsSync(path) ? hashOf(readFileSync(path)) : undefined;
}

/** The lines that parse. A kill may tear one. */
export function linesIn(text: string): Line[] {
  return text.split("\n").flatMap((line) => {
    try {
      return JSON.parse(line) as Line;
    } catch {
      return [];
    }
  });
}

export function entriesUnder(folder: string): { path: string; isFile: boolean }[] {
  return readdirSync(folder, { recursive: true, withFileTypes: true }).map((entry) => ({
    path: relative(folder, join(entry.parentPath, entry.name)),
    isFile: entry.isFile(),
  }));
}
