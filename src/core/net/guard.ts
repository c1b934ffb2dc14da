import ipaddr from "ipaddr.js";
import { type MediaError, usageError } from "../errors.ts";
import { MEDIA_EXTENSIONS } from "../media-types.ts";
import { publicForm } from "./public-form.ts";

const PLATFORM = /(^|\.)(youtu\.be|(youtube|vimeo|tiktok|instagram|twitter|x|facebook|dailymotion)\.com)$/;
/** Suffixes that no public name has. A name without a dot is looked up in the local domain. */
const LOCAL_NAME = /^[^.]*$|\.(localhost|localdomain|local|internal|lan|home\.arpa)$/;
/** Azure's platform service, the only metadata address that lies in public space. */
const AZURE_WIRE_SERVER = "168.63.129.16";

/** Whether an IP address is on the public internet. Anything that is not an address is not. */
export function isPublicAddress(text: string): boolean {
  if (!ipaddr.isValid(text)) return false;
  const address = ipaddr.parse(text);
  if (address.kind() === "ipv4") {
    return address.range() === "unicast" && address.toString() !== AZURE_WIRE_SERVER;
  }
  const within = (block: string): boolean => address.match(ipaddr.parseCIDR(block));
  // A mapped address, or the one an IPv6-only network gives an IPv4 host, is as public as the host is.
  if (within("::ffff:0:0/96") || within("64:ff9b::/96")) {
    return isPublicAddress(address.toByteArray().slice(12).join("."));
  }
  return within("2000::/3") && address.range() === "unicast";
}

/** A URL's host as a resolver takes it: no brackets and no final dot. */
export function hostOf(url: URL): string {
  return url.hostname.replace(/^\[|\]$|\.$/g, "");
}

export function isAddress(host: string): boolean {
  return ipaddr.IPv6.isValid(host) || ipaddr.IPv4.isValidFourPartDecimal(host);
}

/** Whether the user has admitted this host, wherever it lies, with MEDIA_USE_ALLOW_HOSTS. */
export function isAdmitted(url: URL): boolean {
  return (process.env.MEDIA_USE_ALLOW_HOSTS ?? "").split(/[\s,]+/).some((entry) => {
    const [, name = "", port] = ipaddr.IPv6.isValid(entry)
      ? ["", `[${entry}]`]
      : (/^(?:https?:\/\/)?(.+?)(?::(\d+))?\/?$/i.exec(entry) ?? []);
    if (!URL.canParse(`http://${name}`) || hostOf(new URL(`http://${name}`)) !== hostOf(url)) return false;
    return port === undefined || Number(port) === portOf(url);
  });
}

export function portOf(url: URL): number {
  return Number(url.port) || (url.protocol === "https:" ? 443 : 80);
}

/** Refuses a URL for what can be told without a lookup. */
export function checkUrl(url: URL, admitted: boolean = isAdmitted(url)): void {
  if (url.protocol !== "http:" && url.protocol !== "https:") {
    throw usageError(
      "url_refused",
      `only http and https URLs can be downloaded, not ${url.protocol}`,
      "Give an https:// link, or the path of a local file.",
    );
  }
  const host = hostOf(url);
  if (PLATFORM.test(host)) {
    throw usageError(
      "url_refused",
      `${publicForm(url.href)} is a platform page, not a direct media URL`,
      "Save a copy that you have the right to use, and pass that file to --from.",
    );
  }
  if (admitted) return;
  const isPublic = isAddress(host) ? isPublicAddress(host) : !LOCAL_NAME.test(host) && !host.endsWith(".");
  if (!isPublic) throw notPublic(host, "is not a public address");
}

/** Refuses a name when any of its addresses is not public. */
export function checkAddresses(host: string, addresses: readonly string[]): void {
  const refused = addresses.find((address) => !isPublicAddress(address));
  if (refused !== undefined) throw notPublic(host, `resolves to ${refused}, which is not a public address`);
}

function notPublic(host: string, why: string): MediaError {
  return usageError(
    "url_refused",
    `${host} ${why}`,
    `If that server is your own, admit it with MEDIA_USE_ALLOW_HOSTS=${host}.`,
  );
}

export function parseUrl(text: string, base?: URL): URL {
  if (URL.canParse(text, base?.href)) return new URL(text, base);
  throw usageError("url_refused", `${publicForm(text)} is not a valid URL`, "Give a whole https:// link.");
}

/** A `--from` URL must be a direct link to a media file on a public host. No lookup is made. */
export function checkIngestUrl(text: string): URL {
  const url = parseUrl(text);
  checkUrl(url);
  const extensions = Object.values(MEDIA_EXTENSIONS).flat();
  if (extensions.some((extension) => url.pathname.toLowerCase().endsWith(extension))) return url;
  throw usageError(
    "url_refused",
    `${publicForm(url.href)} is not a direct media URL: its path has no media extension`,
    `Give a link whose path ends in one of ${extensions.join(" ")}, or save the file and pass it to --from.`,
  );
}
