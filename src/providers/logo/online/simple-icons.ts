import * as v from "valibot";
import { askedColor, requireColor, toHex, toOklch } from "../../../core/color.ts";
import { decodeText } from "../../../core/fs/text.ts";
import { publicForm } from "../../../core/net/public-form.ts";
import { fetchCatalogue } from "../../../core/net/service/catalogue.ts";
import { fetchBytes, listOf } from "../../../core/net/service/client.ts";
import { type Service, serviceUrl } from "../../../core/net/service/service.ts";
import type { Offers, ProviderContext } from "../../../core/provider.ts";
import type { MediaRequest } from "../../../core/request.ts";
import { looksLike } from "../../shared/ink.ts";
import { isFreeLicense } from "../../shared/licenses.ts";
import { callFor, clipped, hasHad } from "../../shared/open-catalogues.ts";
import { inked, sized } from "../artwork.ts";
import { askedVariant, wishOf } from "../wording.ts";
import { ambiguous, entriesNamed, namesNoBrand, notListed } from "./listed-brands.ts";

const SIMPLE_ICONS: Service = {
  name: "Simple Icons",
  url: "https://cdn.jsdelivr.net/npm/simple-icons@16.25.0",
};
const VARIANTS = ["light", "dark", "mono"];
const DEFAULT_SIZE = { width: 512, height: 512 };
/** A brand colour lighter than this is lost on white. */
const LIGHTEST = 0.93;

const Mark = v.object({
  title: v.string(),
  slug: v.pipe(v.string(), v.regex(/^[\w-]{1,100}$/)),
  hex: v.pipe(v.string(), v.regex(/^[0-9a-f]{6}$/i)),
  license: v.optional(v.object({ type: v.string() })),
  aliases: v.optional(v.object({ aka: v.optional(v.array(v.string())) })),
});
type Mark = v.InferOutput<typeof Mark>;

export async function* offers(request: MediaRequest, context: ProviderContext): Offers {
  const unfit = namesNoBrand(request);
  if (unfit) return unfit;

  const call = callFor(request, context);
  const catalogue = await fetchCatalogue(SIMPLE_ICONS, "data/simple-icons.json", listOf(Mark), call);
  const marks = entriesNamed(request, catalogue, (each) => [
    each.title,
    each.slug,
    ...(each.aliases?.aka ?? []),
  ]);
  // Of brands that share a name, each but one has a slug that tells it apart.
  const [mark, rival] = marks;
  if (!mark) return notListed(request);
  if (rival)
    return ambiguous(
      request,
      `Give its domain or its slug as --entity: ${marks.map(({ slug }) => slug).join(", ")}.`,
    );

  const title = clipped(mark.title, 80);
  const wish = wishOf(request, mark.title);
  const variant = askedVariant(wish);
  if (!VARIANTS.includes(variant))
    return { reason: `${title} has no ${variant} variant, only ${VARIANTS.join(", ")}` };
  const license = mark.license?.type;
  if (license && !isFreeLicense(license)) {
    return { reason: `the ${title} mark is not freely licensed (${clipped(license, 40)})` };
  }
  const key = `simple-icons:${mark.slug}`;
  if (!hasHad(context, key)) {
    const url = serviceUrl(SIMPLE_ICONS, `icons/${mark.slug}.svg`);
    const bytes = await fetchBytes(SIMPLE_ICONS, url, call);
    if (!bytes) return { reason: `lists ${title}, but its file is gone`, code: "service_error" };
    const ink = askedColor(request) ?? inkFor(mark, variant);
    yield {
      content: { bytes: Buffer.from(sized(inked(decodeText(bytes), ink), request.size ?? DEFAULT_SIZE)) },
      source: "search",
      marks: wish.marks(looksLike(ink, wish.ink ?? wish.color ?? ink)),
      description: `${title} logo (one colour)`,
      provenance: {
        library_key: key,
        license,
        credit: license && `${title} logo, from Simple Icons (${license})`,
        source_url: publicForm(url.href),
      },
    };
  }
  return { reason: `no other ${title} mark` };
}

/** The files have no fill. On a light background they take the brand's colour, if it shows there. */
function inkFor({ hex }: Mark, variant: string): string {
  if (variant === "dark") return "#ffffff";
  const color = requireColor(hex);
  return variant === "mono" || toOklch(color).l > LIGHTEST ? "#000000" : toHex(color);
}
