import type { ContentKind } from "../media-types.ts";

export interface Format {
  /** Completes "logo.png is …". */
  label: string;
  /** A container counts as video until its tracks have been read. */
  kind: ContentKind;
  extension: string;
  /** For a container: what it is when it holds only sound. */
  soundOnly?: Format;
}

/** Something that can be named but not used. */
export interface Unusable {
  label: string;
  code: string;
  fix: string;
}

const audio = (label: string, extension: string): Format => ({ label, kind: "audio", extension });
const picture = (label: string, extension: string): Format => ({ label, kind: "picture", extension });
const font = (label: string, extension: string): Format => ({ label, kind: "font", extension });
const container = (name: string, extension: string, soundExtension = extension): Format => ({
  label: `${name} video`,
  kind: "video",
  extension,
  soundOnly: audio(`${name} file with only sound`, soundExtension),
});

export const FORMATS = {
  mp3: audio("MP3 audio", ".mp3"),
  aac: audio("AAC audio", ".aac"),
  wav: audio("WAV audio", ".wav"),
  flac: audio("FLAC audio", ".flac"),
  ogg: audio("Ogg audio", ".ogg"),
  opus: audio("Opus audio", ".opus"),
  m4a: audio("M4A audio", ".m4a"),
  mp4: container("an MP4", ".mp4", ".m4a"),
  mov: container("a QuickTime", ".mov"),
  webm: container("a WebM", ".webm"),
  mkv: container("a Matroska", ".mkv"),
  png: picture("a PNG picture", ".png"),
  jpg: picture("a JPEG picture", ".jpg"),
  gif: picture("a GIF picture", ".gif"),
  webp: picture("a WebP picture", ".webp"),
  avif: picture("an AVIF picture", ".avif"),
  ico: picture("an ICO picture", ".ico"),
  svg: picture("an SVG picture", ".svg"),
  woff2: font("a WOFF2 font", ".woff2"),
  woff: font("a WOFF font", ".woff"),
  ttf: font("a TrueType font", ".ttf"),
  otf: font("an OpenType font", ".otf"),
  fontSheet: font("a font's stylesheet", ".css"),
  markdown: { label: "plain text", kind: "markdown", extension: ".md" },
  cube: { label: "plain text", kind: "cube", extension: ".cube" },
} satisfies Record<string, Format>;

const notMedia = (label: string, fix: string): Unusable => ({ label, code: "not_media", fix });
const convert = (label: string, command: string): Unusable => ({
  label: `${label}, which is not a format for browsers`,
  code: "unsupported_format",
  fix: `Convert it first: ${command}`,
});
const toPng = (label: string): Unusable => convert(label, "magick INPUT picture.png");
const toWav = (label: string): Unusable => convert(label, "ffmpeg -i INPUT sound.wav");
const toMp4 = (label: string): Unusable => convert(label, "ffmpeg -i INPUT -pix_fmt yuv420p video.mp4");

const SERVER_REPLY = "A server may have sent this in place of the file. Get the media file itself.";

export const UNUSABLE = {
  empty: { label: "empty", code: "empty_file", fix: "Export or download it again." },
  lfs: {
    label: "a Git LFS pointer, not the file that it stands for",
    code: "lfs_pointer",
    fix: "Run `git lfs pull` in its repository, then try again.",
  },
  utf16: { label: "UTF-16 text, not UTF-8", code: "not_utf8", fix: "Save it as UTF-8." },
  html: notMedia("an HTML page", "Use the media file's own address, not that of a page that shows it."),
  json: notMedia("JSON", SERVER_REPLY),
  xml: notMedia("an XML document", SERVER_REPLY),
  text: notMedia("plain text", SERVER_REPLY),
  zip: notMedia("a ZIP archive", "Unpack it and use a file from inside."),
  gzip: notMedia("compressed with gzip", "Unpack it first: gzip -dc < INPUT > OUTPUT"),
  unknown: notMedia("in no known media format", "Export it as MP3, WAV, MP4, PNG, JPEG or SVG."),
  ttc: convert("a collection of fonts", "fonttools ttLib -y 0 -o font.ttf INPUT"),
  pdf: convert("a PDF document", "pdftocairo -svg INPUT picture.svg"),
  midi: convert("a MIDI score", "fluidsynth -F sound.wav SOUNDFONT INPUT"),
  heic: convert("a HEIC picture", "magick INPUT picture.jpg"),
  tiff: toPng("a TIFF picture"),
  bmp: toPng("a BMP picture"),
  psd: toPng("a Photoshop document"),
  eps: toPng("a PostScript picture"),
  jxl: toPng("a JPEG XL picture"),
  jp2: toPng("a JPEG 2000 picture"),
  aiff: toWav("AIFF audio"),
  adpcm: toWav("WAV audio compressed as ADPCM or GSM"),
  caf: toWav("Core Audio (CAF)"),
  amr: toWav("AMR audio"),
  au: toWav("Sun AU audio"),
  mp2: toWav("MP2 audio"),
  otherOgg: toWav("Ogg audio that is neither Vorbis nor Opus"),
  avi: toMp4("an AVI video"),
  flv: toMp4("a Flash video"),
  asf: toMp4("a Windows Media file"),
  mpeg: toMp4("an MPEG stream"),
  theora: toMp4("an Ogg Theora video"),
} satisfies Record<string, Unusable>;
