import { statSync } from "node:fs";
import { basename } from "node:path";
import * as v from "valibot";
import { type MediaError, usageError } from "../../core/errors.ts";
import { isObject } from "../../core/fs/json-lines.ts";
import { readText } from "../../core/fs/text.ts";
import type { Unmet } from "../../core/ledger/record.ts";
import { LIMITS, SPEEDS } from "../../core/limits.ts";

/** The keys and indexes that lead to a field: `["lines", 2, "text"]`. */
export type Field = readonly (string | number)[];

const EXAMPLE = '{"lines":[{"id":"01","text":"Meet Acme.","sfx":["whoosh"]}],"bgm":{"query":"calm piano"}}';

/** Checks what `read` makes of a value. */
const readAs = <Schema extends v.GenericSchema>(read: (given: unknown) => unknown, schema: Schema) =>
  v.pipe(v.unknown(), v.transform(read), schema);

/** Keys count in any letter case, and a null field is an absent one. Unknown keys are kept, to be reported. */
const fields = <Entries extends v.ObjectEntries>(entries: Entries, form: string) => {
  const tidied = (given: object): Record<string, unknown> => {
    const stated = Object.entries(given).filter(([, value]) => value !== null);
    return Object.fromEntries(stated.map(([key, value]) => [key.trim().toLowerCase(), value]));
  };
  const object = v.custom<object>(isObject, `must be ${form}`);
  return v.pipe(object, v.transform(tidied), v.looseObject(entries, "is required"));
};
const text = v.pipe(
  v.string("must be text"),
  v.trim(),
  v.maxLength(LIMITS.intentCharacters - 20, "is too long; split it"),
);
const optionalText = v.optional(
  v.pipe(
    text,
    v.transform((given) => given || undefined),
  ),
);
const number = (least: number, most: number) => {
  const message = `must be a number from ${least} to ${most}`;
  const read = (given: unknown): unknown =>
    typeof given === "string" && given.trim() ? Number(given.replace(/[sx]$/i, "")) : given;
  return readAs(read, v.pipe(v.number(message), v.minValue(least, message), v.maxValue(most, message)));
};
/** Text alone stands for an object with only this key. */
const orText = <Schema extends v.GenericSchema>(key: string, schema: Schema) =>
  readAs((given) => (typeof given === "string" ? { [key]: given } : given), schema);

const CUE = { name: text, on: optionalText };
const Cue = orText("name", fields(CUE, 'a name, or like {"name":"pop","on":"Acme"}'));
const Cues = readAs((given) => [given].flat(), v.array(Cue));

const time = number(0, LIMITS.soundSeconds);
export const TimedWord = v.pipe(
  fields({ text: v.optional(text), word: v.optional(text), start: time, end: time }, "{text, start, end}"),
  v.check((given) => (given.text ?? given.word) !== undefined, 'needs "text"'),
  v.check(({ start, end }) => start <= end, "ends before it starts"),
  v.transform(({ text, word, start, end }) => ({ word: text ?? word ?? "", start, end })),
);

const LINE = {
  id: v.optional(v.pipe(v.union([v.string(), v.number()], "must be text or a number"), v.transform(String))),
  text: optionalText,
  audio: optionalText,
  words: v.optional(
    v.pipe(
      v.array(TimedWord, "must be a list"),
      v.checkItems(
        ({ start }, at, all) => start >= (all[at - 1]?.start ?? 0),
        "starts before the word above it",
      ),
    ),
  ),
  sfx: v.optional(Cues, []),
};
const MUSIC_MODES = ["auto", "retrieve", "generate", "none"] as const;
export const MusicMode = v.pipe(
  text,
  v.toLowerCase(),
  v.picklist(MUSIC_MODES, `must be one of ${MUSIC_MODES.join(", ")}`),
);
const MUSIC = {
  mode: v.optional(MusicMode),
  query: optionalText,
  prompt: optionalText,
  duration: v.optional(number(0.1, LIMITS.soundSeconds)),
};
const Music = orText("query", fields(MUSIC, 'like {"query":"calm piano"}'));
export const Speed = number(SPEEDS.slowest, SPEEDS.fastest);
const REQUEST = {
  provider: optionalText,
  lang: optionalText,
  voice: optionalText,
  speed: v.optional(Speed),
  lines: v.optional(v.array(fields(LINE, 'like {"id":"01","text":"Meet Acme."}'), "must be a list"), []),
  bgm: v.optional(readAs((given) => (given === false ? { mode: "none" } : given), Music)),
};
const Request = fields(REQUEST, "a JSON object");

type Parsed = v.InferOutput<typeof Request>;
export type Line = Parsed["lines"][number] & { id: string; index: number };

export interface AudioRequest extends Pick<Parsed, keyof typeof REQUEST> {
  lines: Line[];
  /** Fields that mean nothing here. */
  ignored: Unmet[];
  /** An error that names the field, and where it stands in the file. */
  refusal(field: Field, problem: string, fix: string, code?: string): Promise<MediaError>;
}

/** Reads the request file of the original's audio engine. */
export async function readRequest(path: string): Promise<AudioRequest> {
  if (!statSync(path, { throwIfNoEntry: false })?.isFile()) {
    throw usageError("file_not_found", `request file not found: ${path}`, `Write one, like ${EXAMPLE}`);
  }
  const source = readText(path);
  const given = await parseJson(source, basename(path));
  const refusal: AudioRequest["refusal"] = async (field, problem, fix, code = "invalid_request") => {
    const place = `${basename(path)}:${await lineOf(source, field)}`;
    const id = field[0] === "lines" && (given as Parsed).lines?.[Number(field[1])]?.id;
    const subject =
      field.length === 0 ? "the request" : `${nameOf(field)}${id ? ` (line ${JSON.stringify(id)})` : ""}`;
    return usageError(code, `${place}: ${subject} ${problem}`, fix);
  };
  const parsed = v.safeParse(Request, given, { abortEarly: true });
  if (!parsed.success) {
    const [{ path: steps = [], message }] = parsed.issues;
    const field = steps.map(({ key }) => key as string | number);
    throw await refusal(field, message, `A request looks like ${EXAMPLE}`);
  }
  const { provider, lang, voice, speed, bgm } = parsed.output;
  const lines = parsed.output.lines.map((line, index) => ({
    ...line,
    id: line.id ?? String(index + 1).padStart(2, "0"),
    sfx: line.sfx.filter(({ name }) => name),
    index,
  }));
  // Without the key the original plays music, and so do we.
  const isNull = Object.entries(given as Parsed).some(([key, value]) => /^bgm$/i.test(key) && value === null);
  const request = { provider, lang, voice, speed, bgm, lines, refusal, ignored: ignoredIn(parsed.output) };
  await checkLines(request, parsed.output);
  return isNull ? { ...request, bgm: { mode: "none" } } : request;
}

async function checkLines({ lines, refusal }: AudioRequest, parsed: Parsed): Promise<void> {
  const [stray] = unknownKeys(parsed, REQUEST);
  if (lines.length === 0 && !parsed.bgm) {
    const problem = `has no "lines" and no "bgm"${stray ? `, only "${stray}"` : ""}`;
    throw await refusal([], problem, `Write it like ${EXAMPLE}`);
  }
  const cues = lines.reduce((sum, { sfx }) => sum + sfx.length, 0);
  if (Math.max(lines.length, cues) > LIMITS.batchRequests) {
    const problem = `holds more than the limit of 1,000 ${lines.length > LIMITS.batchRequests ? "lines" : "cues"}`;
    throw await refusal(["lines"], problem, "Split it into several requests.", "limit_exceeded");
  }
  const ids = new Set<string>();
  for (const { id, index, text, audio } of lines) {
    const field = ["lines", index];
    if (ids.has(id))
      throw await refusal([...field, "id"], "is the id of an earlier line too", "Give each line its own id.");
    ids.add(id);
    const given = parsed.lines[index] ?? {};
    const [misspelt] = unknownKeys(given, LINE);
    if (misspelt && !text && !audio && !("text" in given)) {
      throw await refusal(field, `has "${misspelt}", but no "text" or "audio"`, 'Give the words as "text".');
    }
  }
}

function unknownKeys(given: object, known: object): string[] {
  return Object.keys(given).filter((key) => !Object.hasOwn(known, key));
}

function ignoredIn(request: Parsed): Unmet[] {
  const names = [
    ...unknownKeys(request, REQUEST),
    ...unknownKeys(request.bgm ?? {}, MUSIC).map((key) => `bgm.${key}`),
    ...request.lines.flatMap((line) => [
      ...unknownKeys(line, LINE).map((key) => `lines[].${key}`),
      ...(line.words?.length && !line.audio ? ['lines[].words without "audio"'] : []),
      ...line.sfx.flatMap((cue) => unknownKeys(cue, CUE).map((key) => `lines[].sfx[].${key}`)),
    ]),
  ];
  return [...new Set(names)]
    .slice(0, 20)
    .map((wish) => ({ wish, why: "media-use audio does not use that field" }));
}

function nameOf(field: Field): string {
  return field
    .map((step, at) => (typeof step === "number" ? `[${step}]` : at === 0 ? step : `.${step}`))
    .join("");
}

async function parseJson(source: string, name: string): Promise<unknown> {
  try {
    return JSON.parse(source);
  } catch (error) {
    // Not every runtime says where. Most mistakes are mistakes in YAML too, whose parser does.
    const { parseDocument } = await import("yaml");
    const [fault] = parseDocument(source, { schema: "json" }).errors;
    const at = fault?.pos[0] ?? source.search(/,\s*[\]}]/);
    const place = at < 0 ? name : `${name}:${lineAt(source, at)}`;
    const message = `${place}: not valid JSON (${(error as Error).message})`;
    throw usageError("invalid_request", message, `Write it like ${EXAMPLE}`);
  }
}

/** The line of the field, or of the nearest thing around it that is there. */
async function lineOf(source: string, field: Field): Promise<number> {
  const { isNode, parseDocument } = await import("yaml");
  const document = parseDocument(source, { uniqueKeys: false });
  for (let depth = field.length; depth > 0; depth--) {
    const node = document.getIn(field.slice(0, depth), true);
    if (isNode(node) && node.range) return lineAt(source, node.range[0]);
  }
  return 1;
}

function lineAt(source: string, offset: number): number {
  return source.slice(0, offset).split("\n").length;
}
