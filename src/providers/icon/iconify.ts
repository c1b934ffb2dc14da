import * as v from "valibot";
import { askedColor } from "../../core/color.ts";
import type { Intent } from "../../core/intent/intent.ts";
import { publicForm } from "../../core/net/public-form.ts";
import { fetchJson } from "../../core/net/service/client.ts";
import { type Service, serviceUrl } from "../../core/net/service/service.ts";
import type { Offer, Offers, ProviderContext } from "../../core/provider.ts";
import type { MediaRequest } from "../../core/request.ts";
import { match } from "../matching/match.ts";
import { searchQueries } from "../matching/search.ts";
import { inkingOf } from "../shared/ink.ts";
import { isFreeLicense, needsCredit } from "../shared/licenses.ts";
import { callFor, clipped, hasHad } from "../shared/open-catalogues.ts";
import { inkFor } from "./draw.ts";
import { asksForEmoji, readIconIntent } from "./find.ts";

const ICONIFY: Service = { name: "Iconify", url: "https://api.iconify.design" };

/** The sets that match the bundled icons come first. */
const FAVOURITE_SETS = ["lucide", "tabler", "ph", "heroicons", "material-symbols", "mdi"];
/** In these "apple" is a company, or the icon moves by itself, which a renderer cannot seek. */
const UNSUITABLE_SET =
  /logo|brand|devicon|spinners|^(simple-icons|skill-icons|vscode-icons|cib|bxl|line-md)$/;
/** The end of a name that tells only how the icon is drawn. */
const STYLE_SUFFIX =
  /(-(outlined?|rounded|sharp|fill|filled|solid|bold|thin|duotone|twotone|regular|linear|line|alt|\d\d))+$/;
/** The service's own default is `1em`, which is 16 pixels in an `<img>`. */
const DEFAULT_SIDE = 256;

const Collection = v.object({
  name: v.string(),
  author: v.object({ name: v.string() }),
  /** The SPDX id. A set may give only a title, such as "Apache 2.0". */
  license: v.pipe(
    v.object({ spdx: v.nullish(v.string()), title: v.optional(v.string(), "") }),
    v.transform(({ spdx, title }) => spdx ?? title.replaceAll(" ", "-")),
  ),
  palette: v.optional(v.boolean(), false),
});
const Found = v.object({
  icons: v.array(v.string()),
  collections: v.optional(v.record(v.string(), v.unknown()), {}),
});

interface Icon {
  /** The name without its style. */
  key: string;
  prefix: string;
  name: string;
  collection: v.InferOutput<typeof Collection>;
}

export async function* offers(request: MediaRequest, context: ProviderContext): Offers {
  const color = askedColor(request);
  const intent = readIconIntent(request.intent);
  const queries = queriesFor(intent);
  if (queries.length === 0) return { reason: "searches only English words" };
  const wantsEmoji = asksForEmoji(request.intent);
  const offered = new Set<string>();
  let nearest: string[] = [];
  for (const words of queries) {
    // A set with a palette of its own cannot take a colour.
    const query = { query: color ? `${words} palette=false` : words, limit: 200 };
    const found = await fetchJson(ICONIFY, "search", Found, { ...callFor(request, context), query });
    const entries = usableIcons(found)
      .filter(({ collection }) => !(color && collection.palette))
      .sort((a, b) => rank(a, wantsEmoji) - rank(b, wantsEmoji));
    const result = match(intent, { entries });
    for (const { entry, answered } of result.matches) {
      const id = `${entry.prefix}:${entry.name}`;
      if (offered.has(id) || hasHad(context, id)) continue;
      offered.add(id);
      const inking = inkingOf(intent, entry.key.split("-"));
      const ink = entry.collection.palette ? undefined : (color ?? inkFor(inking));
      if (!ink && inking.ruledOut.length > 0) continue;
      const inked = inking.ink && inking.ink.color === ink ? [inking.ink] : [];
      const marks = {
        intent,
        answered: [...answered, ...inking.ground, ...inked],
        why: "the icon's name does not say so",
      };
      yield { ...offerOf(entry, request.size, ink), marks };
    }
    if (entries.length > 0) nearest = [...new Set(result.nearest.map(({ key }) => key.replaceAll("-", " ")))];
  }
  return {
    reason: `no ${context.had.length > 0 ? "other " : ""}freely licensed icon for "${queries[0]}"`,
    nearest,
  };
}

/** Iconify matches names, which are ASCII and mostly singular, and wants every word to match. */
function queriesFor(intent: Intent): string[] {
  const singular = (text: string): string => {
    const stem = intent.words.find((word) => word.text === text)?.stem ?? text;
    return text.endsWith("s") ? stem : text;
  };
  const queries = searchQueries(intent, 2).filter((query) => /^[a-z0-9 ]{1,80}$/.test(query));
  const last = queries.at(-1)?.split(" ").map(singular).join(" ");
  return [...new Set(last ? [...queries, last] : [])];
}

function usableIcons({ icons, collections }: v.InferOutput<typeof Found>): Icon[] {
  return icons.flatMap((id) => {
    const [, prefix = "", name = ""] = /^([a-z0-9-]{1,60}):([a-z0-9-]{1,120})$/.exec(id) ?? [];
    const { success, output: collection } = v.safeParse(Collection, collections[prefix]);
    if (!success || !isFreeLicense(collection.license) || UNSUITABLE_SET.test(prefix)) return [];
    return { key: name.replace(STYLE_SUFFIX, ""), prefix, name, collection };
  });
}

/** Lower is better: the asked kind, then a licence that needs no credit, a favourite set, a plain style. */
function rank({ prefix, name, key, collection }: Icon, wantsEmoji: boolean): number {
  const favourite = FAVOURITE_SETS.indexOf(prefix);
  return (
    (collection.palette === wantsEmoji ? 0 : 100) +
    (needsCredit(collection.license) ? 50 : 0) +
    2 * (favourite === -1 ? FAVOURITE_SETS.length : favourite) +
    (name === key ? 0 : 1)
  );
}

function offerOf({ key, prefix, name, collection }: Icon, size: MediaRequest["size"], color?: string): Offer {
  const url = serviceUrl(ICONIFY, `${prefix}/${name}.svg`);
  // Given only a height, the service keeps the icon's proportions.
  if (size) url.searchParams.set("width", String(size.width));
  url.searchParams.set("height", String(size?.height ?? DEFAULT_SIDE));
  if (color) url.searchParams.set("color", color);
  const set = clipped(collection.name, 80);
  const license = collection.license;
  return {
    content: { url: url.href },
    source: "search",
    description: `${key.replaceAll("-", " ")} icon (${set})`,
    provenance: {
      library_key: `${prefix}:${name}`,
      license,
      credit: `"${name}" from ${set} by ${clipped(collection.author.name, 80)} (${license})`,
      source_url: publicForm(url.href),
    },
  };
}
