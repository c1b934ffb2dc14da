import * as v from "valibot";
import { openFont } from "../../core/content/font.ts";
import { type Face, factsOf, sheetOf } from "../../core/content/font-sheet.ts";
import { Damage } from "../../core/content/source.ts";
import { MediaError } from "../../core/errors.ts";
import { decodeText } from "../../core/fs/text.ts";
import { limiter } from "../../core/limiter.ts";
import { fetchCatalogue } from "../../core/net/service/catalogue.ts";
import { type Call, fetchBytes, fetchJson, listOf } from "../../core/net/service/client.ts";
import { type Service, serviceUrl } from "../../core/net/service/service.ts";
import type { Offers, ProviderContext } from "../../core/provider.ts";
import type { MediaRequest } from "../../core/request.ts";
import { callFor, hasHad } from "../shared/open-catalogues.ts";
import { choose, descriptionOf, type Family, judged, lacks } from "./choose.ts";
import { lettersIn } from "./letters.ts";
import { type Wanted, wantedFont } from "./wanted.ts";

const API: Service = { name: "Fontsource", url: "https://api.fontsource.org" };
const CDN: Service = { name: "Fontsource CDN", url: "https://cdn.jsdelivr.net" };
const FILES_AT_ONCE = 8;
/** A description may fit hundreds, and each costs a download to check its letters. */
const MOST_TRIED = 3;
const TAGS: Record<string, string> = {
  "sans-serif": "sansserif",
  serif: "serif",
  monospace: "mono",
  handwriting: "handwriting script",
  display: "display",
};

const Slug = v.pipe(v.string(), v.regex(/^[a-z0-9-]{1,80}$/));
const Listing = v.object({
  id: Slug,
  family: v.pipe(v.string(), v.trim(), v.nonEmpty(), v.maxLength(100)),
  subsets: v.array(Slug),
  weights: v.pipe(
    v.array(v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(1000))),
    v.nonEmpty(),
    v.maxLength(20),
  ),
  styles: v.pipe(v.array(v.picklist(["normal", "italic"])), v.maxLength(2)),
  variable: v.boolean(),
  category: v.string(),
});
type Listed = v.InferOutput<typeof Listing> & Family;

const Details = v.object({
  /** A Chinese, Japanese or Korean family is cut into a hundred slices, named `[0]`, `[1]`… */
  unicodeRange: v.optional(
    v.pipe(
      v.record(
        v.pipe(v.string(), v.regex(/^\[?[a-z0-9-]{1,40}\]?$/)),
        v.pipe(v.string(), v.regex(/^[U+\dA-Fa-f?, -]+$/)),
      ),
      v.maxEntries(300),
    ),
    {},
  ),
  // These two are in replies, and not in the documentation.
  npmVersion: v.fallback(v.pipe(v.string(), v.regex(/^\d+\.\d+\.\d+$/)), "latest"),
  license: v.fallback(v.optional(v.pipe(v.string(), v.maxLength(60))), undefined),
});
type Details = v.InferOutput<typeof Details>;

export async function* offers(request: MediaRequest, context: ProviderContext): Offers {
  const wanted = await wantedFont(request);
  if ("reason" in wanted) return wanted;
  const call = callFor(request, context);
  const listings = await fetchCatalogue(API, "v1/fonts", listOf(Listing), call);
  // Noto is made to cover each script in full, so it is the first choice for a description.
  const rank = ({ id }: { id: string }): number =>
    /^noto-sans/.test(id) ? 0 : /^noto-(serif|naskh)/.test(id) ? 1 : 2;
  const families = listings
    .map((listing): Listed => ({ ...listing, tags: TAGS[listing.category] ?? "" }))
    .sort((a, b) => rank(a) - rank(b));
  const choice = choose(wanted, families);
  if ("reason" in choice) return choice;
  // The catalogue tells nothing of a family's looks, so it takes a description only for its script.
  if (!choice.name && wanted.languages.length === 0) return { reason: "it is searched by family name" };

  let reason = "no other family fits";
  for (const listed of choice.fitting.filter(({ id }) => !hasHad(context, id)).slice(0, MOST_TRIED)) {
    const { id } = listed;
    const details = await fetchJson(API, `v1/fonts/${id}`, Details, call);
    const faces = await fetchFaces(listed, details, wanted, call);
    const family: Family = { ...listed, ...factsOf(faces), letters: await lettersOf(faces, wanted) };
    const lacking = lacks(wanted, family);
    reason = lacking ?? reason;
    if (lacking) continue;
    const license = await fetchBytes(
      CDN,
      serviceUrl(CDN, `npm/@fontsource/${id}@${details.npmVersion}/LICENSE`),
      call,
    );
    const judgement = judged(wanted, family, choice.name);
    if (!license) judgement.unmet?.push({ wish: "the licence's text", why: "its package has none" });
    yield {
      ...judgement,
      content: { bytes: Buffer.from(sheetOf(faces)) },
      companions: { license_text: license && decodeText(license) },
      source: "search",
      description: descriptionOf(family),
      provenance: {
        library_key: id,
        credit: `${family.family} typeface`,
        version: details.npmVersion,
        license: details.license,
        subsets: listed.subsets,
      },
    };
  }
  return { reason };
}

/** The variable files if there are some. A sliced family's fixed weights are megabytes each, so it gets few. */
async function fetchFaces(listed: Listed, details: Details, wanted: Wanted, call: Call): Promise<Face[]> {
  const { id, family, styles, weights } = listed;
  const ranges = Object.entries(details.unicodeRange);
  const parts = ranges.length > 0 ? ranges : listed.subsets.map((subset) => [subset] as const);
  const asked = [400, 700, ...wanted.weights.map(({ weight }) => weight)];
  const few = weights.filter((weight, at) => asked.includes(weight) || (at === 0 && !weights.includes(400)));
  const fixed = (ranges.some(([name]) => name.startsWith("[")) ? few : weights).map((weight) => [
    weight,
    weight,
  ]);
  const attempts = [
    ...(listed.variable ? [{ tag: `${id}:vf`, cuts: [[Math.min(...weights), Math.max(...weights)]] }] : []),
    { tag: id, cuts: fixed },
  ];
  for (const { tag, cuts } of attempts) {
    const files = styles.flatMap((style) =>
      cuts.flatMap(([least = 400, most = 400]) =>
        parts.map(([name, range]) => {
          const file = `${name.replace(/[[\]]/g, "")}-${tag === id ? least : "wght"}-${style}.woff2`;
          const url = serviceUrl(CDN, `fontsource/fonts/${tag}@${details.npmVersion}/${file}`);
          return { url, name, face: { family, style, range, weight: [least, most] as Face["weight"] } };
        }),
      ),
    );
    const bodies = await fetchAll(
      files.map(({ url }) => url),
      call,
    );
    const faces = files.flatMap(({ face }, at) => (bodies[at] ? { ...face, bytes: bodies[at] } : []));
    // Not every weight has an italic, but a face that lacks one of its parts would show gaps.
    const has = (a: Omit<Face, "bytes">): boolean =>
      faces.some((b) => b.style === a.style && b.weight[0] === a.weight[0]);
    const gap = files.find(({ face, name }, at) => !bodies[at] && has(face) && /^\[|^latin$/.test(name));
    if (gap) break;
    if (faces.length > 0) return faces;
  }
  throw new MediaError(
    "service_error",
    `Fontsource lists ${family}, but lacks files of it`,
    "Try again later.",
  );
}

function fetchAll(urls: URL[], call: Call): Promise<(Uint8Array | undefined)[]> {
  const inTurn = limiter(FILES_AT_ONCE);
  const failed = new AbortController();
  const signal = AbortSignal.any([call.signal, failed.signal]);
  const fetched = (url: URL): Promise<Uint8Array | undefined> => {
    signal.throwIfAborted();
    return fetchBytes(CDN, url, { ...call, signal });
  };
  return Promise.all(urls.map((url) => inTurn(() => fetched(url)))).finally(() => failed.abort());
}

/** A subset's name does not promise every letter of it, so the files are asked. */
async function lettersOf(faces: Face[], { languages }: Wanted): Promise<string | undefined> {
  if (languages.every(({ letters }) => letters === "")) return undefined;
  const [first] = faces;
  const parts = faces.filter(({ style, weight }) => style === first?.style && weight[0] === first.weight[0]);
  try {
    return (
      await Promise.all(parts.map(async ({ bytes, range }) => lettersIn(await openFont(bytes), range)))
    ).join("");
  } catch (error) {
    throw error instanceof Damage
      ? new MediaError("bad_reply", "Fontsource sent a damaged font", "Try again later.")
      : error;
  }
}
