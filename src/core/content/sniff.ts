import { LIMITS } from "../limits.ts";
import { FORMATS, type Format, UNUSABLE, type Unusable } from "./formats.ts";
import { afterId3, findFrames } from "./mpeg-audio.ts";
import { type Source, tagAt } from "./source.ts";

type Found = Format | Unusable;

const HEAD_BYTES = 1024;

// biome-ignore-start lint/suspicious/noControlCharactersInRegex: these match bytes, one character each
/** The first that matches wins. */
const SIGNATURES: readonly (readonly [RegExp, Found])[] = [
  [/^\x89PNG\r\n\x1a\n/, FORMATS.png],
  [/^\xff\xd8\xff/, FORMATS.jpg],
  [/^GIF8[79]a/, FORMATS.gif],
  [/^RIFF.{4}WEBP/s, FORMATS.webp],
  [/^RIFF.{4}WAVEfmt .{4}[\x02\x11\x31]\0/s, UNUSABLE.adpcm],
  [/^(RIFF|RF64).{4}WAVE/s, FORMATS.wav],
  [/^fLaC/, FORMATS.flac],
  [/^OggS.{24}OpusHead/s, FORMATS.opus],
  [/^OggS.*\x80theora/s, UNUSABLE.theora],
  [/^OggS.*\x01vorbis/s, FORMATS.ogg],
  [/^OggS\0/, UNUSABLE.otherOgg],
  [/^\x1a\x45\xdf\xa3.{0,60}webm/s, FORMATS.webm],
  [/^\x1a\x45\xdf\xa3/, FORMATS.mkv],
  [/^\0.{3}ftyp(avi[fs]|(mif1|msf1|miaf)(.{4}){1,8}avi[fs])/s, FORMATS.avif],
  [/^\0.{3}ftyp(hei[cxms]|hev[cx]|mif1|msf1)/s, UNUSABLE.heic],
  [/^\0.{3}(ftypqt|moov|wide|free|skip|mdat)/s, FORMATS.mov],
  [/^\0.{3}ftypM4[AB]/s, FORMATS.m4a],
  [/^\0.{3}ftyp/s, FORMATS.mp4],
  [/^\0\0\x01\0[^\0]\0/, FORMATS.ico],
  [/^wOF2/, FORMATS.woff2],
  [/^wOFF/, FORMATS.woff],
  [/^(\0\x01\0\0|true)\0[^\0]/, FORMATS.ttf],
  [/^OTTO\0/, FORMATS.otf],
  [/^ttcf\0/, UNUSABLE.ttc],
  [/^\/\* media-use font \*\//, FORMATS.fontSheet],
  [/^(II\*\0|MM\0\*)/, UNUSABLE.tiff],
  [/^BM.{4}\0{4}/s, UNUSABLE.bmp],
  [/^8BPS/, UNUSABLE.psd],
  [/^(%!PS|\xc5\xd0\xd3\xc6)/, UNUSABLE.eps],
  [/^(\xff\x0a|\0\0\0\x0cJXL )/, UNUSABLE.jxl],
  [/^\0\0\0\x0cjP/, UNUSABLE.jp2],
  [/^%PDF-/, UNUSABLE.pdf],
  [/^FORM.{4}AIF[FC]/s, UNUSABLE.aiff],
  [/^caff\0/, UNUSABLE.caf],
  [/^#!AMR/, UNUSABLE.amr],
  [/^\.snd\0/, UNUSABLE.au],
  [/^MThd\0/, UNUSABLE.midi],
  [/^RIFF.{4}AVI /s, UNUSABLE.avi],
  [/^FLV\x01/, UNUSABLE.flv],
  [/^\x30\x26\xb2\x75/, UNUSABLE.asf],
  [/^(\0\0\x01[\xba\xb3]|(.{4})?G[\0\x1f\x40].{186}(.{4})?G)/s, UNUSABLE.mpeg],
  [/^PK\x03\x04/, UNUSABLE.zip],
  [/^\x1f\x8b/, UNUSABLE.gzip],
  [/^(\xff\xfe|\xfe\xff)/, UNUSABLE.utf16],
];
const BINARY = /[\0-\x08\x0e-\x19]/;
// biome-ignore-end lint/suspicious/noControlCharactersInRegex: end of the byte patterns

const LFS_POINTER = /^(\xef\xbb\xbf)?version https:\/\/(git-lfs|hawser)\.github\.com\/spec\//;
const JSON_START = /^(\xef\xbb\xbf)?\s*(\{\s*["}]|\[\s*[{"]|\[\s*\]\s*$)/;
const PAGE_ELEMENTS = ["html", "head", "body", "meta", "title", "script"];

/** `head` is the first 64 bytes of a file, or more. */
export function isLfsPointer(head: Uint8Array): boolean {
  return LFS_POINTER.test(String.fromCharCode(...head.subarray(0, 64)));
}

/** Names content by its first bytes. It loads no package. */
export function sniff(source: Source): Found {
  if (source.size === 0) return UNUSABLE.empty;
  const head = tagAt(source.read(0, HEAD_BYTES), 0, HEAD_BYTES);
  // Every bundled sound starts so, and compiling all the patterns would be a twentieth of its resolve.
  if (head.startsWith("ID3\x04")) return sniffUnsigned(source);
  const signed = SIGNATURES.find(([signature]) => signature.test(head));
  if (signed) return signed[1];
  return BINARY.test(head) ? sniffUnsigned(source) : sniffText(head, source);
}

/** MP3 and AAC have no signature, and taggers put ID3 in front of FLAC too. */
function sniffUnsigned(source: Source): Found {
  const start = afterId3(source, 0);
  if (tagAt(source.read(start, 4), 0) === "fLaC") return FORMATS.flac;
  const codec = findFrames(source, start)?.frame.codec;
  if (codec === "mp2") return UNUSABLE.mp2;
  if (codec) return FORMATS[codec];
  // A tag with nothing after it is an MP3 that lost its sound, and is refused as one.
  return start > 0 ? FORMATS.mp3 : UNUSABLE.unknown;
}

function sniffText(head: string, source: Source): Found {
  if (LFS_POINTER.test(head)) return UNUSABLE.lfs;
  if (JSON_START.test(head)) return UNUSABLE.json;
  let opening = firstMarkup(head);
  // A licence comment or a doctype can be of any length.
  for (let length = HEAD_BYTES; opening === undefined && length < Math.min(source.size, LIMITS.textBytes); ) {
    length = Math.min(length * 16, LIMITS.textBytes);
    opening = firstMarkup(tagAt(source.read(0, length), 0, length));
  }
  if (opening === "svg") return FORMATS.svg;
  if (opening && PAGE_ELEMENTS.includes(opening)) return UNUSABLE.html;
  if (/^(\xef\xbb\xbf)?\s*$/.test(head) && source.size <= HEAD_BYTES) return UNUSABLE.empty;
  return /^(\xef\xbb\xbf)?<\?xml/.test(head) ? UNUSABLE.xml : UNUSABLE.text;
}

/** The name that the doctype or first element gives: "" if text comes first, undefined if `text` ends first. */
function firstMarkup(text: string): string | undefined {
  const token = /\s*(?:(<!--)|(<\?)|<(?:!doctype\s+)?(?:[\w.-]+:)?([\w.-]+)[\s/>[]|\S)/iy;
  token.lastIndex = text.startsWith("\xef\xbb\xbf") ? 3 : 0;
  for (let match = token.exec(text); match; match = token.exec(text)) {
    const [whole, comment, instruction, name] = match;
    if (name) return name.toLowerCase();
    if (!comment && !instruction) {
      const mayBeCutOffTag = whole.endsWith("<") && !text.includes(">", token.lastIndex);
      return mayBeCutOffTag ? undefined : "";
    }
    const closer = comment ? "-->" : "?>";
    const end = text.indexOf(closer, token.lastIndex);
    if (end < 0) break;
    token.lastIndex = end + closer.length;
  }
  return undefined;
}
