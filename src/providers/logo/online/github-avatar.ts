import { publicForm } from "../../../core/net/public-form.ts";
import { fetchBytes } from "../../../core/net/service/client.ts";
import { type Service, serviceUrl } from "../../../core/net/service/service.ts";
import type { Offers, ProviderContext } from "../../../core/provider.ts";
import type { MediaRequest } from "../../../core/request.ts";
import { callFor, hasHad } from "../../shared/open-catalogues.ts";
import { askedVariant, wishOf } from "../wording.ts";
import { knownHome } from "./known-homes.ts";

const GITHUB: Service = { name: "GitHub", url: "https://github.com" };
/** GitHub serves no avatar larger than this. */
const LARGEST_SIDE = 460;
const LOGIN = /^[a-z\d][a-z\d-]{0,38}$/i;

/** Every login has an avatar, if only a placeholder, so a brand's name is never tried as one. */
export async function* offers(request: MediaRequest, context: ProviderContext): Offers {
  const login = /^github:\s*@?(.*)$/is.exec(request.entity ?? "")?.[1] ?? knownHome(request)?.github;
  if (login === undefined || !LOGIN.test(login)) {
    return { reason: "no known organisation", fix: "Name its GitHub organisation: --entity github:ORG." };
  }
  const wish = wishOf(request);
  if (askedVariant(wish) !== "light" || request.color)
    return { reason: "an avatar has no variants or other colours" };
  if (request.size && Math.min(request.size.width, request.size.height) > LARGEST_SIDE) {
    return { reason: `avatars are at most ${LARGEST_SIDE} pixels wide` };
  }
  const key = `github:${login.toLowerCase()}`;
  if (!hasHad(context, key)) {
    const url = serviceUrl(GITHUB, `${login}.png?size=${LARGEST_SIDE}`);
    const bytes = await fetchBytes(GITHUB, url, callFor(request, context));
    if (!bytes) return { reason: `no GitHub account "${login}"` };
    yield {
      content: { bytes },
      source: "search",
      marks: wish.marks(false),
      description: `${login} avatar on GitHub`,
      provenance: { library_key: key, source_url: publicForm(url.href) },
    };
  }
  return { reason: `no other avatar of ${login}` };
}
