import { statSync } from "node:fs";
import { resolve } from "node:path";
import { projectNotFound, usageError } from "./errors.ts";
import { isObject } from "./fs/json-lines.ts";
import { expandHome } from "./home.ts";
import { type Narrator, RECIPE_TYPE, type Unmet } from "./ledger/record.ts";
import { LIMITS, SPEEDS } from "./limits.ts";
import { MEDIA_TYPES, type MediaType, TYPE_NAMES } from "./media-types.ts";
import { flagText, OPTIONS, type OptionFields, type Options, optionNamesIn, optionValue } from "./options.ts";
import { parseStated, tooLong } from "./request-fields.ts";

const LONGEST_SIDE = 16_384;
const LOUDNESS = { least: -60, most: -5 };

/** A checked request. Paths are absolute, and an empty value is an absent one. */
export interface MediaRequest extends OptionFields {
  type: MediaType;
  /** As typed. It is the entity where only that was given, and empty for some ingests and `--params`. */
  intent: string;
  entity?: string;
  project: string;
  localOnly: boolean;
  provider?: string;
  another: boolean;
  /** What the named provider gave before still answers. For a caller that is run again and again. */
  keepsAnswers?: boolean;
  /** As typed: a path or a URL. */
  from?: string;
  source?: string;
  license?: string;
  credit?: string;
  reuse?: string;
  /** The options that the type cannot use, which are taken out of the fields above. */
  idleOptions: Options;
  /** Set once the project's ledger has no answer: what it confirmed, of what the flags leave open. */
  confirmed?: Narrator;
  /** What the caller must hear about them. */
  unmet: Unmet[];
}

/** `defaults` are a batch's command-line flags, which are meant only for the types that can use them. */
export function parseRequest(input: unknown, defaults: object = {}): MediaRequest {
  const stated = parseStated(isObject(input) ? { ...defaults, ...input } : input);
  if (stated.type === RECIPE_TYPE)
    refuse("a recipe is no media file", "Use `media-use recipe use --name NAME`.");
  const entity = given(stated.entity);
  const intent = given(stated.intent) === undefined ? "" : (stated.intent ?? "");
  if (intent.length > LIMITS.intentCharacters && [...intent].length > LIMITS.intentCharacters) {
    throw usageError("limit_exceeded", tooLong("intent"), "Shorten it, or split a script into parts.");
  }
  const request: MediaRequest = {
    type: stated.type,
    intent: intent || (MEDIA_TYPES[stated.type].mark && entity) || "",
    entity,
    project: projectFolder(stated.project),
    localOnly: isLocalOnly(stated["local-only"]),
    provider: given(stated.provider),
    another: stated.another === true,
    from: stated.from,
    source: given(stated.source),
    license: given(stated.license),
    credit: given(stated.credit),
    reuse: stated.reuse?.trim(),
    variant: given(stated.variant)?.toLowerCase(),
    voiceId: given(stated["voice-id"]),
    avatarId: given(stated["avatar-id"]),
    as: parseAs(given(stated.as)),
    speed: ifStated(stated.speed, parseSpeed),
    duration: ifStated(stated.duration, parseDuration),
    fit: stated.fit || undefined,
    loop: stated.loop || undefined,
    loudness: ifStated(stated.loudness, parseLoudness),
    size: ifStated(stated.size, parseSize),
    color: given(stated.color)?.toLowerCase(),
    lang: given(stated.lang),
    params: ifStated(stated.params, parseParams),
    for: ifStated(stated.for, existingMedia),
    idleOptions: {},
    unmet: [],
  };
  checkCombination(request);
  setIdleOptionsAside(request, input as object);
  if (request.fit && request.duration === undefined) {
    if ("fit" in (input as object)) refuse("--fit goes with --duration <seconds>");
    request.fit = undefined;
  }
  if ((request.fit || request.loop) && (request.duration ?? 0) > LIMITS.soundSeconds) {
    throw usageError(
      "limit_exceeded",
      `--duration is longer than the limit of ${LIMITS.soundSeconds} s`,
      "Fit a shorter loop, and repeat it in the page.",
    );
  }
  return request;
}

function setIdleOptionsAside(request: MediaRequest, statedItself: object): void {
  for (const name of optionNamesIn(request)) {
    if (MEDIA_TYPES[request.type].options.includes(name)) continue;
    const { field, flag, standsAlone } = OPTIONS[name];
    if (standsAlone) {
      const takers = TYPE_NAMES.filter((type) => MEDIA_TYPES[type].options.includes(name)).reverse();
      refuse(`--${flag} only supports --type ${takers.join(" or ")} (got ${request.type})`);
    }
    const value = optionValue(request, name);
    request.idleOptions[name] = value;
    request[field] = undefined;
    if (flag in statedItself)
      request.unmet.push({ wish: flagText(name, value), why: `--type ${request.type} does not use it` });
  }
}

export function isLocalOnly(flag: boolean | undefined): boolean {
  return flag || /^(1|true|yes|on)$/i.test(process.env.MEDIA_USE_LOCAL_ONLY ?? "");
}

function ifStated<Stated, Value>(
  value: Stated | undefined,
  parse: (value: Stated) => Value,
): Value | undefined {
  return value === undefined ? undefined : parse(value);
}

function given(value: string | undefined): string | undefined {
  return value?.trim() || undefined;
}

function parseAs(stated: string | undefined): MediaRequest["as"] {
  const kind = stated?.toLowerCase();
  if (kind === undefined || kind === "scene" || kind === "script") return kind;
  refuse(`--as takes scene or script (got ${stated})`);
}

function parseSpeed(stated: string | number): number | undefined {
  const speed = Number(String(stated).replace(/\s*[x×]$/i, ""));
  if (speed >= SPEEDS.slowest && speed <= SPEEDS.fastest) return speed === 1 ? undefined : speed;
  refuse(
    `--speed "${stated}" is not a number from ${SPEEDS.slowest} to ${SPEEDS.fastest}`,
    "Write it like --speed 1.1.",
  );
}

function parseDuration(stated: string | number): number {
  const seconds = Number(String(stated).replace(/\s*s$/i, ""));
  if (Number.isFinite(seconds) && seconds > 0) return seconds;
  refuse(`--duration "${stated}" is not a number of seconds`, "Write it like --duration 12.5.");
}

function parseLoudness(stated: string | number): number {
  const lufs = Number(
    String(stated)
      .replace("−", "-")
      .replace(/\s*(lufs|lkfs)$/i, ""),
  );
  if (lufs >= LOUDNESS.least && lufs <= LOUDNESS.most) return lufs;
  refuse(
    `--loudness "${stated}" is not a level from ${LOUDNESS.least} to ${LOUDNESS.most} LUFS`,
    "Write it like --loudness -16.",
  );
}

function parseSize(stated: string | number): { width: number; height: number } {
  const [, first, second = first] = /^(\d+)(?:\s*[x×]\s*(\d+))?(?:px)?$/i.exec(String(stated).trim()) ?? [];
  const [width, height] = [Number(first), Number(second)];
  if ([width, height].every((side) => side >= 1 && side <= LONGEST_SIDE)) return { width, height };
  refuse(
    `--size "${stated}" is not a size`,
    `Write it like --size 1920x1080, with sides from 1 to ${LONGEST_SIDE}.`,
  );
}

function parseParams(stated: string | Record<string, unknown>): Record<string, unknown> {
  const invalid = (why: string): Error =>
    usageError(
      "invalid_params",
      `invalid --params JSON: ${why}`,
      `Write it like --params '{"contrast":0.2}'.`,
    );
  let params: unknown = stated;
  try {
    if (typeof stated === "string") params = JSON.parse(stated);
  } catch (error) {
    throw invalid((error as Error).message);
  }
  if (!isObject(params)) throw invalid("not an object");
  return params;
}

/** It need not exist yet. */
export function projectFolder(path = "."): string {
  const folder = resolve(expandHome(path));
  if (statSync(folder, { throwIfNoEntry: false })?.isDirectory() !== false) return folder;
  throw projectNotFound(path);
}

function existingMedia(path: string): string {
  if (statSync(path, { throwIfNoEntry: false })?.isFile()) return resolve(path);
  throw usageError(
    "file_not_found",
    `--for file not found: ${path}`,
    "Give the path of a picture or a video.",
  );
}

function refuse(message: string, fix = "See `media-use resolve --help`."): never {
  throw usageError("invalid_argument", message, fix);
}

function checkCombination(request: MediaRequest): void {
  const isColor = MEDIA_TYPES[request.type].accepts.includes("cube");
  for (const flag of ["source", "license", "credit"] as const) {
    if (request[flag] && request.from === undefined) refuse(`--${flag} goes with --from <file>`);
  }
  if (request.source && !["generated", "search", "bundled"].includes(request.source)) {
    refuse("--source takes one of: generated, search, bundled");
  }
  if (request.source && isColor) refuse("--source records media files; ingest a LUT or grade without it");
  if (request.as === "scene" && request.avatarId)
    refuse("an avatar speaks a script; leave out --as scene or --avatar-id");
  const ways = [request.from !== undefined, request.reuse !== undefined, request.another];
  if (ways.filter(Boolean).length > 1) refuse("give only one of --from, --reuse and --another");
}
