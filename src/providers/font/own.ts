import { readFileSync, statSync } from "node:fs";
import { openFont, readFaces } from "../../core/content/font.ts";
import { type Face, factsOf, sheetOf } from "../../core/content/font-sheet.ts";
import { Damage } from "../../core/content/source.ts";
import { hasCode, MediaError, NOT_PERMITTED } from "../../core/errors.ts";
import { recordedPath } from "../../core/fs/project-paths.ts";
import { Ledger } from "../../core/ledger/ledger.ts";
import { type AssetRecord, fieldOf, isIngested, textOf } from "../../core/ledger/record.ts";
import { LIMITS } from "../../core/limits.ts";
import { scanOwnFiles } from "../../core/own-files/scan.ts";
import { NOT_ITS_KIND, type Offer, type Offers } from "../../core/provider.ts";
import type { MediaRequest } from "../../core/request.ts";
import { descriptionOf, type Family, judged, lacks } from "./choose.ts";
import { lettersIn } from "./letters.ts";
import { mentionsOf, nameKey, strangeWords } from "./names.ts";
import { wantedFont } from "./wanted.ts";

/** A font file under `assets/`, or one that was given with `--from`. */
interface OwnFont {
  path: string;
  family: string;
  record?: AssetRecord;
}

/** The user's own files of a family that is named, gathered in one stylesheet. */
export async function* offers(request: MediaRequest): Offers {
  const { project } = request;
  const fonts = await ownFonts(project);
  if (fonts.length === 0) return { reason: NOT_ITS_KIND };
  const wanted = await wantedFont(request);
  if ("reason" in wanted) return wanted;
  const mentions = mentionsOf(wanted, fonts);
  const name = mentions.find(({ ruledOut }) => !ruledOut);
  if (!name || strangeWords(wanted, mentions, name, "sansserif serif headline body caption").length > 0) {
    return {
      reason: "the project has no such family",
      nearest: [...new Set(fonts.map(({ family }) => family))].slice(0, 2),
    };
  }
  const files = fonts.filter(({ family }) => nameKey(family) === nameKey(name.family.family));
  const { faces, offer } = await gathered(project, files);
  const letters = wanted.languages.length > 0 ? await lettersOf(faces) : "";
  const family: Family = { ...factsOf(faces), tags: "", subsets: [], letters };
  const reason = lacks(wanted, family);
  if (reason) return { reason: `the project's ${reason}` };
  yield { ...offer, ...judged(wanted, family, name) };
  return { reason: "the project has no other such family" };
}

export async function* restore({ provenance }: AssetRecord, { project }: { project: string }): Offers {
  const paths = Array.isArray(provenance?.files) ? provenance.files : [];
  const files = paths.length > 0 ? (await ownFonts(project)).filter(({ path }) => paths.includes(path)) : [];
  const inOrder = files.sort((a, b) => paths.indexOf(a.path) - paths.indexOf(b.path));
  if (inOrder.length > 0) yield (await gathered(project, inOrder)).offer;
  return { reason: "its files are gone" };
}

async function ownFonts(project: string): Promise<OwnFont[]> {
  const ledger = Ledger.read(project);
  const fonts = ledger.live().flatMap((record): OwnFont[] => {
    const [path, family] = [textOf(record.path), textOf(record.family)];
    // A recipe brings the gathered stylesheet, and not the files that it was made from.
    const isCarried = record.source === "local" && record.provenance?.recipe !== undefined;
    const isOwn = record.type === "font" && (isIngested(record) || record.source === "existing" || isCarried);
    return isOwn && path && family ? [{ path, family, record }] : [];
  });
  for (const { path, kind } of scanOwnFiles(project)) {
    const [face] = kind === "font" && ledger.at(path).length === 0 ? await facesAt(project, path) : [];
    if (face) fonts.push({ path, family: face.family });
  }
  return fonts;
}

async function gathered(project: string, files: OwnFont[]): Promise<{ faces: Face[]; offer: Offer }> {
  const all: Face[] = [];
  for (const { path, family } of files) {
    const faces = await facesAt(project, path);
    // A stock family of the same name must not stand in for it.
    if (faces.length === 0) {
      const fix = "Put the file back, or take its asset out with `media-use remove`.";
      throw new MediaError(
        "asset_missing",
        `${family} is your own font, and ${path} is missing or damaged`,
        fix,
        {
          details: { final: true, path },
        },
      );
    }
    all.push(...faces.map((face) => ({ ...face, family: files[0]?.family ?? family })));
  }
  const faces = await withoutRepeats(all);
  const facts = factsOf(faces);
  const termOf = (name: "license" | "credit"): string | undefined =>
    files.map(({ record }) => record && fieldOf(record, name)).find(Boolean);
  const offer: Offer = {
    content: { bytes: Buffer.from(sheetOf(faces)) },
    source: "local",
    description: descriptionOf(facts),
    provenance: {
      files: files.map(({ path }) => path),
      license: termOf("license"),
      credit: termOf("credit"),
    },
  };
  return { faces, offer };
}

/** A font kit has each face in several formats, of which the smallest will do. Subsets of one face all stay. */
async function withoutRepeats(faces: Face[]): Promise<Face[]> {
  const styleOf = ({ style, weight, stretch }: Face): string => String([style, weight, stretch]);
  const kept = new Map<string, Face>();
  for (const face of faces.toSorted((a, b) => b.bytes.length - a.bytes.length)) {
    const hasRival = faces.some((other) => other !== face && styleOf(other) === styleOf(face));
    kept.set(`${styleOf(face)} ${hasRival ? await lettersOf([face]) : ""}`, face);
  }
  return faces.filter((face) => [...kept.values()].includes(face));
}

async function lettersOf(faces: Face[]): Promise<string> {
  const letters = await Promise.all(
    faces.map(async ({ bytes, range }) => lettersIn(await openFont(bytes), range)),
  );
  return letters.join("");
}

/** None if the file is absent, or no font. */
async function facesAt(project: string, path: string): Promise<Face[]> {
  const file = recordedPath(project, path);
  try {
    return file && statSync(file).size <= LIMITS.fontBytes ? await readFaces(readFileSync(file)) : [];
  } catch (error) {
    if (error instanceof Damage || hasCode(error, "ENOENT", "EISDIR", ...NOT_PERMITTED)) return [];
    throw error;
  }
}
