import { basename } from "node:path";
import { notice, oneLine } from "../../core/notice.ts";
import { requireFfmpeg } from "../shared/ffmpeg.ts";
import { type Adjust, LEVELS, type Measured, measure, rounded, suggestAdjust } from "./correction.ts";
import { probe, sampleFrames } from "./footage.ts";

interface Analysis {
  adjust: Adjust;
  measured: Measured;
  source: {
    colorSpace: string;
    transfer: string;
    primaries: string;
    pixelFormat: string;
    hdr: boolean;
    /** No container says whether its footage is camera LOG. */
    log: "unknown";
  };
  diagnosis: string[];
  warnings: string[];
}

const HDR_TRANSFERS = ["smpte2084", "arib-std-b67"];
const HDR_WARNING =
  "HDR footage: grades and this correction assume SDR (Rec.709), so convert it to SDR first.";
const UNTAGGED_WARNING = "The color metadata is incomplete, so this could be camera LOG footage.";

/** Measures a picture, or five frames spread over a video, and suggests a correction. */
export async function analyzeMedia(path: string, signal: AbortSignal): Promise<Analysis> {
  const ffmpeg = await requireFfmpeg(
    "measuring a picture or video needs ffmpeg, which was not found",
    signal,
  );
  const probed = await probe(path, signal);
  const measured = measure(await sampleFrames(ffmpeg, path, Number(probed.duration), signal));
  const { color_space: colorSpace = "unknown", color_transfer: transfer = "unknown" } = probed;
  const { color_primaries: primaries = "unknown", pix_fmt: pixelFormat = "unknown" } = probed;
  const hdr = HDR_TRANSFERS.includes(transfer);
  if (hdr) notice(`${basename(path)} is ${HDR_WARNING}`);
  const faults = [
    ...(measured.shadowClipRisk > 0 ? ["deep or clipped shadows"] : []),
    ...(measured.highlightClipRisk > 0 ? ["bright or clipped highlights"] : []),
  ];
  return {
    adjust: rounded(suggestAdjust(measured)),
    measured: rounded(measured),
    source: { colorSpace, transfer, primaries, pixelFormat, hdr, log: "unknown" },
    diagnosis: faults.length > 0 ? faults : ["no clipped shadows or highlights"],
    warnings: [
      ...(hdr ? [HDR_WARNING] : []),
      ...([colorSpace, transfer].includes("unknown") ? [UNTAGGED_WARNING] : []),
    ],
  };
}

/** The two lines that `--analyze` prints without `--json`. */
export function describeAnalysis(path: string, { measured, adjust }: Analysis): string {
  const levels = LEVELS.map((name) => `${name.toUpperCase()}=${measured[name]}`).join(", ");
  return [
    `media-use: measured ${oneLine(basename(path))}: frames=${measured.frames}, ${levels}; adjust is a starting suggestion`,
    `suggested adjust: ${JSON.stringify(adjust)}`,
  ].join("\n");
}
