import { MediaError } from "../errors.ts";
import type { MediaFacts } from "../ledger/record.ts";
import { LIMITS } from "../limits.ts";
import { type ContentKind, MEDIA_TYPES, type MediaType } from "../media-types.ts";
import { shellWord } from "../shell-word.ts";
import { isCutShort } from "./completeness.ts";
import type { Tracks } from "./container.ts";
import { FORMATS, type Format, UNUSABLE } from "./formats.ts";
import { mpegAudioDuration } from "./mpeg-audio.ts";
import { sniff } from "./sniff.ts";
import { type Content, cutShort, Damage, openSource, type Source } from "./source.ts";
import { wavDuration } from "./wav.ts";

export interface Inspection {
  kind: ContentKind;
  /** With its dot. */
  extension: string;
  facts: MediaFacts;
  /** Why it may not play as its user expects. */
  warning?: string;
}

export interface InspectOptions {
  /** Without it, any audio, video or picture is accepted. */
  type?: MediaType;
  /** What messages call the content. */
  name: string;
  /** For content that we made or ship: only its first bytes are read. */
  known?: MediaFacts;
}

interface Measured {
  format: Format;
  facts: MediaFacts;
  hasSound?: boolean;
  unplayable?: Tracks["unplayable"];
}

const ANY_MEDIA: readonly ContentKind[] = ["audio", "video", "picture"];

const KIND_WORDS: Record<ContentKind, string> = {
  audio: "audio",
  video: "a video",
  picture: "a picture",
  font: "a font",
  cube: "a .cube table",
  markdown: "Markdown",
};

const TYPES_FOR: Partial<Record<ContentKind, string>> = {
  audio: "bgm, sfx or voice",
  video: "video",
  picture: "image, icon or logo",
  font: "font",
};

/** Says what content is and measures it, or refuses it by name. The file's name plays no part. */
export async function inspect(content: Content, options: InspectOptions): Promise<Inspection> {
  const { type, name, known } = options;
  const accepts = type ? MEDIA_TYPES[type].accepts : ANY_MEDIA;
  const source = openSource(content);
  try {
    const sniffed = identify(source, accepts, name);
    if (type && !sniffed.soundOnly) checkSuits({ format: sniffed, facts: {} }, type, name);
    const measured =
      known && sniffed.kind !== "font"
        ? assume(sniffed, known)
        : await measureOrRefuse(sniffed, source, name);
    if (type) checkSuits(measured, type, name);
    const { kind, extension } = measured.format;
    const warning = codecWarning(measured, kind === "video" && accepts.includes("video"), name);
    return { kind, extension, facts: measured.facts, ...(warning && { warning }) };
  } finally {
    source.close();
  }
}

function identify(source: Source, accepts: readonly ContentKind[], name: string): Format {
  let found = sniff(source);
  if (found === UNUSABLE.text && accepts.includes("cube")) found = FORMATS.cube;
  if (found === UNUSABLE.text && accepts.includes("markdown")) found = FORMATS.markdown;
  if ("code" in found && found.code === "not_media" && String(accepts) === "font") {
    const fix =
      found === UNUSABLE.zip
        ? found.fix
        : "Use a WOFF2, WOFF, TTF or OTF file, or ask for the family by name.";
    found = { ...found, label: `${found.label}, not a font`, fix };
  }
  if ("code" in found) throw new MediaError(found.code, `${name} is ${found.label}`, found.fix);
  const limit = (bytes: number, what: string, fix: string): void => {
    const message = `${name} is larger than the limit of ${bytes / 2 ** 20} MiB for ${what}`;
    if (source.size > bytes) throw new MediaError("limit_exceeded", message, fix);
  };
  if (found.kind === "font") limit(LIMITS.fontBytes, "a font", "Subset it.");
  if (found === FORMATS.svg) limit(LIMITS.textBytes, "an SVG", "Simplify it, or export a PNG.");
  if (found === FORMATS.markdown) limit(LIMITS.textBytes, "Markdown", "Make it smaller.");
  return found;
}

function checkSuits({ format, hasSound }: Measured, type: MediaType, name: string): void {
  const { accepts } = MEDIA_TYPES[type];
  if (accepts.includes(format.kind)) return;
  const videoAsAudio = format.kind === "video" && accepts.includes("audio");
  if (videoAsAudio && hasSound) return;
  const needed = accepts.map((kind) => KIND_WORDS[kind]).join(" or ") || "no file";
  throw new MediaError(
    "wrong_content",
    `${name} is ${format.label}${videoAsAudio ? " without sound" : ""}, but ${type} needs ${needed}`,
    `Use another file, or give this one --type ${TYPES_FOR[format.kind]}.`,
  );
}

function codecWarning({ facts, unplayable }: Measured, isWatched: boolean, name: string): string | undefined {
  const codecs = [isWatched && unplayable?.picture, unplayable?.sound].filter(Boolean);
  if (codecs.length === 0) return undefined;
  let output = "-c:v libx264 -pix_fmt yuv420p -vf 'pad=ceil(iw/2)*2:ceil(ih/2)*2' -c:a aac video.mp4";
  if (!isWatched) output = "-vn sound.wav";
  else if (!unplayable?.picture) output = "-c:v copy -c:a aac video.mp4";
  else if (facts.transparent) output = "-c:v libvpx-vp9 -pix_fmt yuva420p -c:a libopus video.webm";
  return `${name} holds ${codecs.join(" and ")}, which most browsers cannot play. Convert it: ffmpeg -i ${shellWord(name)} ${output}`;
}

function assume(format: Format, facts: MediaFacts): Measured {
  return { format: (facts.width === undefined && format.soundOnly) || format, facts, hasSound: true };
}

async function measureOrRefuse(format: Format, source: Source, name: string): Promise<Measured> {
  try {
    const measured = await measure(format, source, name);
    const { duration } = measured.facts;
    if (duration !== undefined && !(duration > 0)) throw new Damage("it has nothing to play");
    return measured;
  } catch (error) {
    // A RangeError is a read past the end of a header.
    if (!(error instanceof Damage || error instanceof RangeError)) throw error;
    const { message } = error instanceof Damage ? error : cutShort();
    throw new MediaError(
      "corrupt_file",
      `${name} starts as ${format.label}, but ${message}`,
      "Export or download it again.",
      { cause: error },
    );
  }
}

/** Each package is loaded only when its kind of file turns up. */
async function measure(format: Format, source: Source, name: string): Promise<Measured> {
  switch (format) {
    case FORMATS.cube:
    case FORMATS.markdown:
      return { format, facts: {} };
    case FORMATS.wav:
      return { format, facts: { duration: wavDuration(source) } };
    case FORMATS.mp3:
    case FORMATS.aac:
      return { format, facts: { duration: mpegAudioDuration(source) } };
    case FORMATS.svg: {
      const { svgFacts } = await import("./svg/size.ts");
      return { format, facts: svgFacts(source.read(0, source.size), name) };
    }
  }
  if (format.kind === "font") {
    const [{ readFaces }, { factsOf }] = await Promise.all([import("./font.ts"), import("./font-sheet.ts")]);
    return { format, facts: factsOf(await readFaces(source.read(0, source.size))) };
  }
  if (format.kind === "picture") {
    const { rasterFacts } = await import("./raster.ts");
    return { format, facts: rasterFacts(format, source) };
  }
  if (isCutShort(format, source)) throw cutShort();
  const { readTracks } = await import("./container.ts");
  const { facts, hasSound, unplayable } = await readTracks(source);
  if (format.kind === "video") return { ...assume(format, facts), hasSound, unplayable };
  // A picture track in an audio format is its cover or its chapter art.
  if (!hasSound) throw new Damage("it has no sound");
  return { format, facts: { duration: facts.duration }, unplayable };
}
