/**
 * Query parameters that say which file is meant, or how to render it. Signatures and tokens go by too many
 * names to list, so whatever is not here is taken for a secret.
 */
const IDENTIFYING =
  /^(id|trackid|curid|v|ver|version|format|fm|size|w|h|width|height|fit|crop|dpr|q|quality|auto|color|raw|dl|download|alt)$/i;

/** The form of a URL that may be committed or shown: no user, password, fragment or signed query. */
export function publicForm(text: string): string {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (!url?.host) return text.replace(/^([a-z]+:\/\/)?.*@/is, "$1").replace(/[?#].*/s, "");
  url.username = "";
  url.password = "";
  url.hash = "";
  url.search = url.search
    .slice(1)
    .split("&")
    .filter((pair) => IDENTIFYING.test(pair.split("=")[0] ?? "") && !/[;?]/.test(pair))
    .join("&");
  return url.href;
}

export function isUrl(origin: string): boolean {
  // Two letters at least, or "C://music" would be a URL.
  return /^[a-z][a-z0-9+.-]+:\/\//i.test(origin);
}

/** Ledgers get committed, so of a path they hold only the file's name, and of a URL no secrets. */
export function committableOrigin(origin: string): string {
  return isUrl(origin) && URL.canParse(origin) && /^http/i.test(origin)
    ? publicForm(origin)
    : fileNameOf(origin);
}

export function fileNameOf(path: string): string {
  return path.split(/[\\/]/).at(-1) ?? path;
}
