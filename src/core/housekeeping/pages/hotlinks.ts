import { basename, extname } from "node:path/posix";
import { shellWord } from "../../shell-word.ts";
import { kindByEnding } from "../frozen-files.ts";
import type { Link } from "./links.ts";

const FONT_SERVICE = /^(fonts\.googleapis\.com|fonts\.bunny\.net)$/;
const FONT_PACKAGE = /@fontsource(?:-variable)?\/([a-z0-9-]+)/;
/** A page about a picture or a library ends like it. */
const PAGE_ABOUT_FILE =
  /\/wiki\/|^(www\.)?(npmjs\.com\/|git(hub|lab)\.com\/(?!.*\/(raw|download|user-attachments)\/))/;
/** What `--from` is told a file of each kind is. */
const TYPES = { audio: "bgm", video: "video", picture: "image", font: "font", cube: "lut" } as const;

/** What to do about an address that a page loads. Undefined if it is no file that a render would fetch. */
export function hotlinkFix(address: string, loads: Link["loads"]): string | undefined {
  const whole = address.startsWith("//") ? `https:${address}` : address;
  if (!URL.canParse(whole)) return undefined;
  const url = new URL(whole);
  const ending = extname(url.pathname).toLowerCase();
  const families = familiesOf(url);
  if (families.length > 0) {
    const commands = families.map(
      (family) => `\`media-use resolve --type font --intent ${shellWord(family)}\``,
    );
    return `Run ${commands.join(" and ")}, and link the stylesheet that it prints.`;
  }
  if (!loads && PAGE_ABOUT_FILE.test(url.hostname + url.pathname)) return undefined;
  const kind = kindByEnding(url.pathname);
  const run = (flags: string): string => `\`media-use resolve ${flags}\`, and use the path that it prints.`;
  if (kind) return `Run ${run(`--type ${TYPES[kind]} --from ${shellWord(whole)}`)}`;
  const isText = /^\.(m?js|css)$/.test(ending) || (loads && /^\.(vtt|json)$/.test(ending));
  // `--from` refuses an address whose ending does not say what it is.
  if (loads === "media" && !isText) return `Download it, run ${run("--type TYPE --from FILE")}`;
  if (!loads && !isText) return undefined;
  return `Save it in the project, as vendor/${basename(url.pathname) || "NAME"}, and load that copy.`;
}

function familiesOf(url: URL): string[] {
  const packaged = FONT_PACKAGE.exec(url.pathname)?.[1];
  if (packaged) return [packaged.replaceAll("-", " ")];
  if (!FONT_SERVICE.test(url.hostname)) return [];
  // The older form is family=Lora:400|Inter, and the newer repeats the key.
  return url.searchParams
    .getAll("family")
    .flatMap((value) => value.split("|").map((each) => each.replace(/:.*/, "")));
}
