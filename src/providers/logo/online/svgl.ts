import * as v from "valibot";
import { decodeText } from "../../../core/fs/text.ts";
import { publicForm } from "../../../core/net/public-form.ts";
import { fetchCatalogue } from "../../../core/net/service/catalogue.ts";
import { fetchBytes, listOf } from "../../../core/net/service/client.ts";
import type { Service } from "../../../core/net/service/service.ts";
import type { Offers, ProviderContext } from "../../../core/provider.ts";
import type { MediaRequest } from "../../../core/request.ts";
import { callFor, clipped, hasHad, WebLink } from "../../shared/open-catalogues.ts";
import type { Size } from "../../shared/size.ts";
import { sized } from "../artwork.ts";
import { askedVariant, wishOf } from "../wording.ts";
import { ambiguous, entriesNamed, namesNoBrand, notListed } from "./listed-brands.ts";

const SVGL: Service = {
  name: "svgl",
  url: "https://api.svgl.app",
  allowances: [{ requests: 5, seconds: 10 }],
  lockoutSeconds: 180,
};
/** The artwork is static files on another host, which the API's limit does not cover. */
const SVGL_FILES: Service = { name: "svgl", url: "https://svgl.app" };

/** `light` and `dark` name the background that the artwork is for. */
const Artwork = v.union([WebLink, v.object({ light: WebLink, dark: WebLink })]);
const Mark = v.object({
  title: v.string(),
  route: Artwork,
  wordmark: v.fallback(v.optional(Artwork), undefined),
  url: v.fallback(v.string(), ""),
});
type Mark = v.InferOutput<typeof Mark>;

export async function* offers(request: MediaRequest, context: ProviderContext): Offers {
  const unfit = namesNoBrand(request);
  if (unfit) return unfit;
  if (request.color) return { reason: "cannot recolour a mark" };
  const call = callFor(request, context);
  const marks = entriesNamed(request, await fetchCatalogue(SVGL, "", listOf(Mark), call), ({ title }) => [
    title,
  ]);
  const [mark] = marks;
  if (!mark) return notListed(request);
  if (marks.some(({ url }) => url !== mark.url))
    return ambiguous(request, "Give its domain: --entity acme.com.");

  const { size } = request;
  const wish = wishOf(request, mark.title);
  const variant = askedVariant(wish);
  const title = clipped(mark.title, 80);
  const variants = variantsOf(mark);
  const url = variants.get(variant);
  if (!url) return { reason: `${title} has no ${variant} variant, only ${[...variants.keys()].join(", ")}` };
  const key = `svgl:${title}:${variant}`;
  if (!hasHad(context, key)) {
    const bytes = await fetchBytes(SVGL_FILES, new URL(url), call);
    if (!bytes) return { reason: `lists ${title}, but its file is gone`, code: "service_error" };
    yield {
      content: { bytes: size ? resized(bytes, size) : bytes },
      source: "search",
      marks: wish.marks(false),
      description: `${title} logo${variant === "light" ? "" : ` (${variant})`}`,
      // svgl states no licences.
      provenance: { library_key: key, source_url: publicForm(url) },
    };
  }
  return { reason: `no other ${title} mark` };
}

/** A single artwork may be black, so it is not passed off as the one for dark backgrounds. */
function variantsOf({ route, wordmark }: Mark): Map<string, string> {
  const variants = new Map<string, string>();
  for (const [artwork, light, dark] of [
    [route, "light", "dark"],
    [wordmark, "wordmark", "wordmark-dark"],
  ] as const) {
    if (typeof artwork === "string") variants.set(light, artwork);
    else if (artwork) variants.set(light, artwork.light).set(dark, artwork.dark);
  }
  return variants;
}

/** Only artwork with a viewBox scales; any other would be cropped. */
function resized(bytes: Uint8Array, size: Size): Uint8Array {
  const svg = decodeText(bytes);
  const start = svg.indexOf("<svg");
  const root = svg.slice(start, svg.indexOf(">", start));
  if (start === -1 || !root.includes("viewBox=")) return bytes;
  const bare = root.replace(/\s(width|height|preserveAspectRatio)=("[^"]*"|'[^']*')/g, "");
  return Buffer.from(svg.slice(0, start) + sized(bare, size) + svg.slice(start + root.length));
}
