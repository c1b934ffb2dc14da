import { existsSync } from "node:fs";
import { join } from "node:path";
import { basename, dirname, join as joinPosix } from "node:path/posix";
import { unescape as unescapeUrl } from "node:querystring";
import type { Ledger } from "../../ledger/ledger.ts";
import type { AssetRecord } from "../../ledger/record.ts";
import type { Reader } from "../references/scan.ts";
import { isSource, type Link, readSource } from "./links.ts";

/** For each path or address, the files that name it. */
type Namers = Map<string, Set<string>>;

/** Not what this project renders: a build, backups and recipes, Python's packages, a site that HyperFrames captured. */
const NOT_SOURCE = /(^|\/)((dist|coverage|site-packages|\.[^/]+)\/|extracted\/page\.html$)/;
const MAY_MATTER = /\.media|\.json|\/\\?\/[\w-]+\./;
const REMOTE = /^(https?:)?\/\//i;
/** A program completes it, or it lies outside any project. */
const NO_PATH = /^[a-z][\w+.-]*:|^[~#]|^$|[{}*]|<%|%0?\d?[ds](?![0-9a-f])/i;

/** What the project's pages, stylesheets and scripts load, gathered while the scan reads them. */
export class Pages {
  /** Paths under `.media` at which there is nothing. */
  readonly absent: Namers = new Map();
  readonly remote = new Map<string, { loads: Link["loads"]; namers: Set<string> }>();
  /** The assets' files, and others under `.media`, that are loaded in any way. */
  readonly needed: Namers = new Map();
  /** Those of them that are named where the publisher looks. */
  readonly plain: Namers = new Map();
  private readonly found = new Set<string>();
  private readonly loadedData = new Set<string>();
  private readonly usedByData = new Map<string, ReadonlySet<AssetRecord>>();
  private readonly project: string;
  private readonly ledger: Ledger;

  constructor(project: string, ledger: Ledger) {
    this.project = project;
    this.ledger = ledger;
  }

  readonly reader: Reader = (path, text, used, finder) => {
    if (NOT_SOURCE.test(path)) return;
    if (used.size > 0 && path.endsWith(".json")) this.usedByData.set(path, used);
    if (!isSource(path) || (used.size === 0 && !MAY_MATTER.test(text))) return;
    const { links, code } = readSource(path, text);
    const built = links.filter((link) => !this.follow(path, link)).map(({ url }) => `"${url}"`);
    const isAccountedFor = [...used].every((asset) => this.needed.get(asset.path ?? "")?.has(path));
    if (!isAccountedFor) this.need(path, finder.usedIn(path, [...code, ...built].join("\n")));
  };

  /** After the scan: a data file counts only if code loads it, since a saved listing names every asset. */
  finish(): void {
    for (const [path, used] of this.usedByData)
      if (this.loadedData.has(basename(path))) this.need(path, used);
  }

  private need(namer: string, assets: Iterable<AssetRecord>): void {
    for (const { path } of assets) if (path) addTo(this.needed, path, namer);
  }

  /** False if the link names no one file, so that only the finder can say what it may mean. */
  private follow(namer: string, { url, loads, isPlain }: Link): boolean {
    if (REMOTE.test(url)) {
      const known = this.remote.get(url) ?? { loads, namers: new Set<string>() };
      this.remote.set(url, { loads: known.loads ?? loads, namers: known.namers.add(namer) });
      return true;
    }
    const written = url.replace(/[?#].*/s, "").replaceAll("\\", "/");
    if (NO_PATH.test(written)) return false;
    if (written.endsWith(".json")) this.loadedData.add(basename(written));
    const spellings = [...new Set([unescapeUrl(written), written])];
    // A sub-composition's paths start at the project, and an ordinary page's at its own folder.
    const exact = spellings.flatMap((each) => [joinPosix(dirname(namer), each), joinPosix(".", each)]);
    const inMedia = /(?:^|\/)(\.media\/.*[^/])$/.exec(spellings[0] ?? "")?.[1];
    const isOurs = (path: string): boolean => path.startsWith(".media/") || this.ledger.at(path).length > 0;
    const path = [...exact, inMedia ?? ""].find((each) => isOurs(each) && this.exists(each));
    if (path) {
      addTo(this.needed, path, namer);
      if (isPlain && exact.includes(path) && !written.startsWith("/")) addTo(this.plain, path, namer);
    } else if (inMedia && !this.isElsewhere(dirname(namer), spellings)) addTo(this.absent, inMedia, namer);
    return path !== undefined || inMedia !== undefined;
  }

  /** Whether it is a file of another project: within this one, beside it, or named by its whole path. */
  private isElsewhere(folder: string, spellings: string[]): boolean {
    if (spellings.some((each) => this.exists(joinPosix(folder, each)))) return true;
    if (folder === ".") return spellings.some((each) => /^\/[^/]/.test(each) && existsSync(each));
    return this.isElsewhere(dirname(folder), spellings);
  }

  private exists(path: string): boolean {
    if (!this.found.has(path) && existsSync(join(this.project, path))) this.found.add(path);
    return this.found.has(path);
  }
}

function addTo(namers: Namers, key: string, namer: string): void {
  namers.set(key, (namers.get(key) ?? new Set<string>()).add(namer));
}
