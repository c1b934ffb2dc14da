import type { OptionName } from "./options.ts";

/** What a file is, judged from its bytes. */
export type ContentKind = "audio" | "video" | "picture" | "font" | "cube" | "markdown";

/** All that core knows of a type. Nothing else in core compares type names. */
export interface MediaTypeRules {
  /** Under `.media/`. */
  folder: string;
  accepts: readonly ContentKind[];
  /** The options that make a request a new one. Any other flag is reported, and changes nothing. */
  options: readonly OptionName[];
  /**
   * Whether a file under `assets/` can answer by its name, and how much more than the request that name may
   * say: `loose`, anything; `narrow`, more only if the request does not; `exact`, nothing.
   */
  byName?: "loose" | "narrow" | "exact";
  /** A word in a file's path that says it is of this type. */
  pathWords?: RegExp;
  /** Of the user's files, an `.ico` may answer it, and a photo or a long recording may not. */
  small?: true;
  /** The intent is words to be spoken, so nothing but the same words can answer it. */
  script?: true;
  /** Providers that read the intent aloud whether or not a request says `--as script`. */
  readAloudBy?: readonly string[];
  /** A fresh one takes the language and voice that the project confirmed. */
  narrated?: true;
  /** Answers an entity request for any other type that is marked so. */
  visual?: true;
  /** A brand's own artwork: an entity is a whole request, and no stock picture stands in for it. */
  mark?: true;
  /** One project's settings: never shared, pruned or credited. */
  projectOnly?: true;
  /** The record holds a `grading` block for the renderer, and may have no file. */
  graded?: true;
  /** Users keep files of their own in its folder, so only those that are named by an id are ours. */
  sharesFolder?: true;
}

const PICTURE = {
  folder: "images",
  accepts: ["picture"],
  options: ["variant", "size", "color"],
  visual: true,
} as const;

const FITTED = ["duration", "fit", "loop", "loudness"] as const;

const RULES = {
  bgm: {
    folder: "audio/bgm",
    pathWords: /^(bgm|music|soundtracks?)$/,
    accepts: ["audio"],
    options: FITTED,
    byName: "loose",
  },
  sfx: {
    folder: "audio/sfx",
    pathWords: /^(sfx$|fx$|sound(?!track))/,
    accepts: ["audio"],
    options: FITTED,
    byName: "loose",
    small: true,
  },
  voice: {
    folder: "audio/voice",
    pathWords: /^(voice|narrat)/,
    accepts: ["audio"],
    options: ["voice_id", "lang", "speed", "duration", "loudness"],
    script: true,
    narrated: true,
  },
  image: { ...PICTURE, byName: "loose" },
  icon: { ...PICTURE, byName: "narrow", small: true },
  logo: { ...PICTURE, byName: "exact", small: true, mark: true },
  font: { folder: "fonts", accepts: ["font"], options: ["lang"], sharesFolder: true },
  brand: { folder: "images", accepts: ["markdown", "picture"], options: ["variant"], projectOnly: true },
  video: {
    folder: "video",
    accepts: ["video"],
    options: ["as", "voice_id", "avatar_id", "lang", "duration", "size", "color"],
    byName: "loose",
    script: true,
    readAloudBy: ["heygen.video"],
  },
  grade: { folder: "luts", accepts: ["cube"], options: ["params", "for_sha256"], graded: true },
  lut: { folder: "luts", accepts: ["cube"], options: ["params"] },
} as const satisfies Record<string, MediaTypeRules>;

export type MediaType = keyof typeof RULES;

export const MEDIA_TYPES: Record<MediaType, MediaTypeRules> = RULES;
export const TYPE_NAMES = Object.keys(RULES) as MediaType[];

export function isMediaType(name: string): name is MediaType {
  return Object.hasOwn(RULES, name);
}

/** For a record's type, which may be any string: other tools write ledgers too. */
export function rulesOf(type: string): Partial<MediaTypeRules> {
  return isMediaType(type) ? MEDIA_TYPES[type] : {};
}

/** Whether a record of type `recorded` can answer a request for `asked`. */
export function typeAnswers(recorded: string, asked: string): boolean {
  return recorded === asked || (rulesOf(recorded).visual === true && rulesOf(asked).visual === true);
}

/** The endings of the file names that count as media. Content still has the last word. */
export const MEDIA_EXTENSIONS: Record<Exclude<ContentKind, "markdown">, readonly string[]> = {
  audio: [".mp3", ".wav", ".m4a", ".aac", ".ogg", ".flac", ".opus"],
  video: [".mp4", ".mov", ".webm", ".mkv"],
  picture: [".png", ".jpg", ".jpeg", ".webp", ".gif", ".svg", ".avif", ".ico"],
  font: [".woff2", ".woff", ".ttf", ".otf"],
  cube: [".cube"],
};
