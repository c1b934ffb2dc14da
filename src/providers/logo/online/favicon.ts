import { publicForm } from "../../../core/net/public-form.ts";
import { fetchBytes } from "../../../core/net/service/client.ts";
import { type Service, serviceUrl } from "../../../core/net/service/service.ts";
import type { Offers, ProviderContext } from "../../../core/provider.ts";
import type { MediaRequest } from "../../../core/request.ts";
import { callFor, hasHad } from "../../shared/open-catalogues.ts";
import type { Size } from "../../shared/size.ts";
import { brandAskedFor, brandReadings } from "../brand-name.ts";
import { findBrand } from "../brands.ts";
import { askedVariant, wishOf } from "../wording.ts";
import { knownHome } from "./known-homes.ts";

const DUCKDUCKGO: Service = { name: "DuckDuckGo", url: "https://icons.duckduckgo.com" };
/** No site has this name, so whatever the service sends for it is its placeholder. */
const NO_SITE = "no-such-site.invalid";
/** A plain grey placeholder is small. A larger file is not worth a second request. */
const PLACEHOLDER_BYTES = 2048;
const DOMAIN = /^([a-z\d-]{1,63}\.)+([a-z]{2,24}|xn--[a-z\d-]+)$/;
const HOSTS_PROFILES = /^(www\.)?(github|gitlab|linkedin|x|twitter|instagram|facebook|youtube)\.com$/;
/** Names that only look like domains: Node.js, discord.py, ML.NET. */
const TECHNOLOGY = /\.(js|JS|ts|py|rb|css|NET)$/;

export async function* offers(request: MediaRequest, context: ProviderContext): Offers {
  const domain =
    givenDomain(request.entity ?? brandAskedFor(request)) ??
    knownHome(request)?.domain ??
    findBrand(brandReadings(request))?.domain;
  if (!domain) return { reason: "no known domain", fix: "Give the brand's domain: --entity acme.com." };
  const wish = wishOf(request);
  if (askedVariant(wish) !== "light" || request.color)
    return { reason: "a favicon has no variants or other colours" };
  const bare = domain.replace(/^www\./, "");
  const key = `favicon:${bare}`;
  if (hasHad(context, key)) return { reason: `no other favicon of ${bare}` };

  const urlOf = (host: string): URL => serviceUrl(DUCKDUCKGO, `ip3/${host}.ico`);
  const iconOf = (host: string): Promise<Uint8Array | undefined> =>
    fetchBytes(DUCKDUCKGO, urlOf(host), callFor(request, context));
  // The service knows a site under its exact host only.
  for (const host of [domain, domain === bare ? `www.${bare}` : bare]) {
    const bytes = await iconOf(host);
    if (!bytes) continue;
    const placeholder = bytes.length < PLACEHOLDER_BYTES ? await iconOf(NO_SITE) : undefined;
    if (placeholder && Buffer.compare(placeholder, bytes) === 0) continue;
    if (request.size && !(await fills(bytes, request.size))) {
      return { reason: `the favicon of ${bare} is smaller than --size` };
    }
    yield {
      content: { bytes },
      source: "search",
      marks: wish.marks(false),
      description: `${bare} favicon (a small picture, for small use only)`,
      provenance: { library_key: key, source_url: publicForm(urlOf(host).href), low_res: true },
    };
  }
  return { reason: `no favicon for ${bare}` };
}

/** The host of `acme.com`, `WWW.Acme.com` or `https://acme.com/about`. */
function givenDomain(text: string): string | undefined {
  const address = /^https?:\/\//i.test(text) ? text : `https://${text}`;
  if (TECHNOLOGY.test(text) || !URL.canParse(address)) return undefined;
  const { hostname, username, pathname } = new URL(address);
  // In `github.com/acme` the host is not the brand.
  const isProfile = pathname !== "/" && HOSTS_PROFILES.test(hostname);
  return !username && !isProfile && DOMAIN.test(hostname) ? hostname : undefined;
}

async function fills(bytes: Uint8Array, size: Size): Promise<boolean> {
  const { inspect } = await import("../../../core/content/inspect.ts");
  const { facts } = await inspect({ bytes }, { type: "logo", name: "the favicon" });
  return (facts.width ?? 0) >= size.width || (facts.height ?? 0) >= size.height;
}
