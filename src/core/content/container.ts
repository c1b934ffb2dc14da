import {
  CustomSource,
  FLAC,
  Input,
  type InputFormat,
  type InputTrack,
  IsobmffInputFormat,
  Logging,
  LogLevel,
  MATROSKA,
  MP3,
  MP4,
  OGG,
  QTFF,
  WEBM,
} from "mediabunny";
import { isSystemError } from "../errors.ts";
import type { MediaFacts } from "../ledger/record.ts";
import { movieSeconds } from "./boxes.ts";
import { cutShort, Damage, type Source } from "./source.ts";

export interface Tracks {
  hasSound: boolean;
  /** With a width when there is a moving picture. */
  facts: MediaFacts;
  /** The names of the codecs that browsers do not play. */
  unplayable: { picture?: string; sound?: string };
}

const CACHE_BYTES = 1024 * 1024;
/** Encoders pad a track by less than this, and start it sooner. */
const SLACK_SECONDS = 0.5;
/** As mediabunny names them. HEVC plays wherever the hardware decodes it. */
const PLAYABLE = /^(avc|hevc|vp8|vp9|av1|aac|mp3|opus|vorbis|flac|pcm-.*|ulaw|alaw)$/;
/** By a container's own tag, in lower case. */
const CODEC_NAMES: [RegExp, string][] = [
  [/^ap|prores/, "ProRes"],
  [/jpeg|^mjp/, "Motion JPEG"],
  [/^mp4v|mpeg4\/iso\/.?.p/, "MPEG-4 Part 2 or an older codec"],
  [/alac/, "ALAC"],
  [/ac-?3|ec-3/, "Dolby Digital"],
];

/** Reads MP4, QuickTime, WebM, Matroska, Ogg and FLAC. */
export async function readTracks(source: Source): Promise<Tracks> {
  const input = inputOf(source);
  try {
    const [video] = await input.getVideoTracks();
    const [audio] = await input.getAudioTracks();
    const hasSound = audio !== undefined;
    if (!video && !hasSound) throw cutShort();
    const duration = await durationOf(input, source);
    const unplayable = { picture: await unplayableCodec(video), sound: await unplayableCodec(audio) };
    if (!video) return { hasSound, unplayable, facts: { duration } };
    const size = { width: await video.getDisplayWidth(), height: await video.getDisplayHeight() };
    const alpha = (await video.canBeTransparent()) ? { transparent: true } : {};
    const lengths = audio && (await unequalLengths(video, audio, duration));
    return { hasSound, unplayable, facts: { duration, ...size, ...alpha, ...lengths } };
  } catch (error) {
    if (error instanceof Damage || isSystemError(error)) throw error;
    throw new Damage("its tracks cannot be read", { cause: error });
  } finally {
    input.dispose();
  }
}

/** Of the first sound track. Undefined if that cannot be read. */
export async function channelsOf(source: Source): Promise<number | undefined> {
  const input = inputOf(source, MP3);
  const tracks = await input.getAudioTracks().catch(() => []);
  const channels = await tracks[0]?.getNumberOfChannels();
  input.dispose();
  return channels;
}

function inputOf(source: Source, ...more: InputFormat[]): Input {
  Logging.level = LogLevel.Silent;
  return new Input({
    formats: [MP4, QTFF, WEBM, MATROSKA, OGG, FLAC, ...more],
    source: new CustomSource({
      getSize: () => source.size,
      read: (start, end) => source.read(start, end - start),
      maxCacheSize: CACHE_BYTES,
      // Without it, each small read is a cache entry, and a full cache is searched through at every read.
      prefetchProfile: "fileSystem",
      // A read ahead that fails will fail again if those bytes are needed.
      handleUnhandledError() {},
    }),
  });
}

async function durationOf(input: Input, source: Source): Promise<number> {
  const isMovie = (await input.getFormat()) instanceof IsobmffInputFormat;
  // A piece cut from a stream keeps the stream's clock, and states its end in place of its length.
  const start = isMovie ? 0 : await input.getFirstTimestamp();
  if (start > SLACK_SECONDS) return (await input.computeDuration()) - start;
  return (
    (isMovie && movieSeconds(source)) || (await input.getDurationFromMetadata()) || input.computeDuration()
  );
}

async function unequalLengths(video: InputTrack, audio: InputTrack, whole: number): Promise<MediaFacts> {
  const lengthOf = async (track: InputTrack): Promise<number> =>
    Math.min(whole, (await track.computeDuration()) - Math.max(0, await track.getFirstTimestamp()));
  const [picture, sound] = [await lengthOf(video), await lengthOf(audio)];
  return Math.abs(picture - sound) > SLACK_SECONDS
    ? { picture_duration: picture, sound_duration: sound }
    : {};
}

async function unplayableCodec(track: InputTrack | undefined): Promise<string | undefined> {
  if (!track || PLAYABLE.test((await track.getCodec()) ?? "")) return undefined;
  const tag = String((await track.getInternalCodecId()) ?? "unknown").trim();
  return CODEC_NAMES.find(([pattern]) => pattern.test(tag.toLowerCase()))?.[1] ?? `the codec "${tag}"`;
}
