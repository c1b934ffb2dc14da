import { basename } from "node:path/posix";
import { addToGroup } from "../../group.ts";
import { type AssetRecord, RECIPE_TYPE, textOf } from "../../ledger/record.ts";
import { fold, spellingsOf } from "./spellings.ts";

const QUOTE = "[\"'`]";
/** What follows the fixed start of a name that a program completes: `${n}`, `" + n`, `%03d`, `*.png`. */
const COMPLETION = `(?=[$\{]|%0?\\d?[ds]|\\*\\.\\w|${QUOTE}\\s{0,8}\\+)`;
/** What stands between the parts of `join(".media", "images")` or `".media/" + "images"`. */
const JOINT = /\/?["'`]\)?\s{0,40}[,+/]\s{0,40}["'`]\/?/g;
/** Prose builds no paths: there, `sfx_${n}` is an example. */
const PROSE = /\.(md|txt)$/i;
/** Settings name `.media` or `assets` as a whole to exclude it, or to say where it is. */
const SETTINGS = /\.(json[c5]?|ya?ml|toml|ini)$|(^|\/)\.[^/]*$/i;
const PRESET = /(?:preset|grading)\W{1,8}(?=([\w-]+))/g;

type Index = Map<string, AssetRecord[]>;

/** Finds the assets that a folded text refers to, in time that does not grow with the number of assets. */
export class AssetFinder {
  private readonly byId: Index = new Map();
  private readonly byFileName: Index = new Map();
  private readonly byPath: Index = new Map();
  private readonly byPreset: Index = new Map();
  /** By every start of an id or a path. */
  private readonly byStart: Index = new Map();
  private readonly nameLengths: number[];
  private readonly pathLengths: number[];
  private readonly nameEnd: RegExp;
  private readonly builtId: RegExp;
  private readonly folderPath: RegExp;

  constructor(assets: readonly AssetRecord[]) {
    const idStarts = new Set<string>();
    const topFolders = new Set<string>();
    for (const asset of assets) {
      const id = fold(asset.id);
      const preset = textOf(asset.grading?.preset);
      addToGroup(this.byId, id, asset);
      if (preset && !asset.path) addToGroup(this.byPreset, fold(preset), asset);
      // Every recipe's file is called recipe.json.
      if (!asset.path || asset.type === RECIPE_TYPE) continue;
      const path = fold(asset.path);
      const name = basename(path);
      addToGroup(this.byFileName, name, asset);
      addToGroup(this.byPath, path, asset);
      // After a merge, a frozen file may be named for an id that is no longer its own.
      const stem = name.replace(/\.\w+$/, "");
      if (stem !== id && path.startsWith(".media/")) addToGroup(this.byId, stem, asset);
      for (const start of new Set([...startsOf(id), ...startsOf(path)]))
        addToGroup(this.byStart, start, asset);
      idStarts.add(escaped(`${fold(asset.type)}_`));
      if (path.includes("/")) topFolders.add(escaped(path.slice(0, path.indexOf("/"))));
    }
    const names = [...this.byId.keys(), ...this.byFileName.keys()].filter(Boolean);
    this.nameLengths = lengthsOf(names);
    this.pathLengths = lengthsOf([...this.byPath.keys()]);
    this.nameEnd = new RegExp(`${anyOf(names.map(endingPattern))}(?![a-z0-9])`, "g");
    this.builtId = new RegExp(`(?<![a-z0-9])${anyOf(idStarts)}\\d{0,2}(?:${COMPLETION}|(?=${QUOTE}))`, "g");
    this.folderPath = new RegExp(`(?<![\\w-])${anyOf(topFolders)}(/[^\\s"'\`$\{*%;)]{0,200})?`, "g");
  }

  /** Every asset that a passage of this file may mean. */
  usedIn(path: string, text: string): Set<AssetRecord> {
    const groups = new Set<readonly AssetRecord[]>();
    for (const spelling of this.byId.size > 0 ? spellingsOf(text) : []) {
      for (const group of this.named(spelling)) groups.add(group);
      if (!PROSE.test(path)) for (const group of this.built(spelling, SETTINGS.test(path))) groups.add(group);
    }
    return new Set([...groups].flat());
  }

  /** Those named by id, by file name or by preset. Assets that share a name come as one list. */
  *named(text: string): Generator<readonly AssetRecord[]> {
    for (const match of text.matchAll(this.nameEnd)) {
      const end = match.index + match[0].length;
      for (const length of this.nameLengths) {
        const before = text.charAt(end - length - 1);
        if (length > end || /[a-z0-9]/.test(before)) continue;
        const name = text.slice(end - length, end);
        const withId = this.byId.get(name);
        if (withId) yield withId;
        // `soft-click.mp3` is another file than `click.mp3`.
        const withName = before === "-" || before === "_" ? undefined : this.byFileName.get(name);
        if (withName) yield* this.meantAmong(withName, text, end);
      }
    }
    if (this.byPreset.size === 0) return;
    for (const [, preset = ""] of text.matchAll(PRESET)) yield this.byPreset.get(preset) ?? [];
  }

  /** Those whose name a program may put together from a start such as `sfx_0`, or find in a folder that it names. */
  private *built(text: string, isSettings: boolean): Generator<readonly AssetRecord[]> {
    for (const [start] of text.matchAll(this.builtId)) yield this.byStart.get(start) ?? [];
    for (const { 0: top, 1: rest = "", index } of text.matchAll(this.folderPath)) {
      const end = index + top.length;
      const after = text.slice(end, end + 200);
      const isQuoted = /^["'`]/.test(after) && (rest !== "" || /["'`/]/.test(text.charAt(index - 1)));
      if (!(rest || isQuoted) || (isSettings && rest.length <= 1 && !after.includes("*."))) continue;
      const joined = isQuoted ? /^[\w./-]*/.exec(after.replace(JOINT, "/"))?.[0] : "";
      const start = (top + joined).replace("//", "/");
      const isCompleted = rest !== "" && /^([$*{%]|["'`]\s{0,8}\+)/.test(after);
      // The next string of a list is no part of the path, and then the first stands by itself.
      const folders = [start, top].map((each) => this.byStart.get(each.replace(/\/?$/, "/")));
      if (this.byPath.has(start)) continue;
      yield (isCompleted && !joined ? this.byStart.get(top) : (folders[0] ?? folders[1])) ?? [];
    }
  }

  /** Of files with one name, those whose whole path ends here; failing that, any may be meant. */
  private meantAmong(namesakes: AssetRecord[], text: string, end: number): AssetRecord[][] {
    if (namesakes.length === 1) return [namesakes];
    const written = this.pathLengths
      .map((length) => this.byPath.get(text.slice(Math.max(0, end - length), end)))
      .filter((assets) => assets !== undefined);
    return written.length > 0 ? written : [namesakes];
  }
}

/** Thousands of names share a few endings, such as `.mp3` and `_` with a number. */
function endingPattern(name: string): string {
  const lastPart = name.slice(Math.max(0, name.lastIndexOf("."), name.lastIndexOf("_")));
  return escaped(lastPart).replace(/\d+/g, "\\d{1,64}");
}

function lengthsOf(names: readonly string[]): number[] {
  return [...new Set(names.map((name) => name.length))];
}

function startsOf(name: string): string[] {
  return Array.from({ length: Math.min(name.length, 200) }, (_, index) => name.slice(0, index + 1));
}

function escaped(text: string): string {
  return text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
}

function anyOf(patterns: Iterable<string>): string {
  return `(?:${[...new Set(patterns)].join("|") || "(?!)"})`;
}
