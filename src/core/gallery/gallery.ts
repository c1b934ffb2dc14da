import { basename } from "node:path";
import { canonicalColor } from "../color.ts";
import { hashBytes } from "../fs/hash.ts";
import { ownFolder, ownPath } from "../fs/project-paths.ts";
import { replaceFile } from "../fs/write.ts";
import { addToGroup } from "../group.ts";
import { type Credits, creditsFor } from "../housekeeping/credits.ts";
import { type Holding, takeInventory, worksInUse } from "../housekeeping/inventory.ts";
import { tidy } from "../ledger/tidy.ts";
import { type ContentKind, MEDIA_TYPES, TYPE_NAMES } from "../media-types.ts";
import { PLAIN_FORMS } from "../options.ts";
import { cardOf, copyButton } from "./card.ts";
import { html, Markup } from "./html.ts";
import type { Imitate } from "./look.ts";
import { kindOf, type PreviewContext, previewOf } from "./preview.ts";
import { SCRIPT } from "./script.ts";
import { STYLE } from "./style.ts";
import { takesAmong } from "./takes.ts";
import { testPicture } from "./test-picture.ts";
import { waveformsOf } from "./waveform.ts";

export const GALLERY_PATH = ".media/gallery.html";

/** What can be seen comes first. Other tools' types come last. */
const KIND_ORDER: ContentKind[] = ["picture", "video", "font", "cube", "audio", "markdown"];
const TYPE_ORDER = KIND_ORDER.flatMap((kind) =>
  TYPE_NAMES.filter((type) => MEDIA_TYPES[type].accepts[0] === kind),
);

export async function writeGallery(
  project: string,
  imitate: Imitate,
  signal: AbortSignal,
): Promise<{ file: string; assets: number }> {
  await tidy(project);
  const inventory = await takeInventory(project);
  const holdings = inventory.holdings.map((each) => ({ ...each, asset: each.withTerms }));
  const sounds = holdings.map(({ asset }) => asset).filter((asset) => kindOf(asset) === "audio");
  const page = await pageOf(holdings, creditsFor(worksInUse(inventory)), {
    project,
    imitate,
    waveforms: await waveformsOf(project, sounds, signal),
  });
  ownFolder(project, ".media");
  const file = ownPath(project, GALLERY_PATH);
  replaceFile(file, page.text);
  return { file, assets: holdings.length };
}

/** Takes of one request stand together, the current one first. */
function cardsOf(holdings: readonly Holding[], context: PreviewContext): Markup[] {
  return takesAmong(holdings, { ...PLAIN_FORMS, color: canonicalColor }).map((takes) => {
    const card = (take: Holding, isCurrent?: boolean): Markup =>
      cardOf(take, previewOf(take.asset, context), isCurrent);
    const [current, ...earlier] = takes.reverse() as [Holding, ...Holding[]];
    if (earlier.length === 0) return card(current);
    return html`<section class="takes"><h3>${takes.length} takes of one request</h3>
${card(current, true)}${earlier.map((take) => card(take, false))}</section>
`;
  });
}

/** What `media-use credits` prints, with what must be published told from what is a courtesy. */
function creditsOf({ lines, owed }: Credits): Markup {
  const items = lines.map(
    (line) =>
      html`<li dir="auto">${line} <span class="tag ${owed.includes(line) && "caution"}">${owed.includes(line) ? "required" : "courtesy"}</span></li>`,
  );
  return html`<aside id="credits" tabindex="-1"><h3>Credits for the assets in use ${copyButton("Copy credits", lines.join("\n"))}</h3>
${lines.length > 0 ? html`<ul>${items}</ul>` : "None is needed."}</aside>`;
}

async function pageOf(holdings: Holding[], credits: Credits, context: PreviewContext): Promise<Markup> {
  const { project } = context;
  const byType = new Map<string, Holding[]>(TYPE_ORDER.map((type) => [type, []]));
  for (const holding of holdings) addToGroup(byType, holding.asset.type, holding);
  const groups = [...byType].filter(([, group]) => group.length > 0);
  const hasLooks = holdings.some(({ asset }) => kindOf(asset) === "cube");
  const now = new Date().toISOString();
  const style = hasLooks ? `${STYLE}.before { background-image: url(${testPicture()}); }\n` : STYLE;
  const policy = [
    "default-src 'none'",
    "img-src 'self' file: data:",
    "media-src 'self' file:",
    "font-src 'self' file: data:",
    `style-src 'self' file: ${await sourceHash(style)}`,
    `script-src ${await sourceHash(SCRIPT)}`,
    "base-uri 'none'",
    "form-action 'none'",
  ];
  const choice = (name: string, value: string, label: string, count?: number): Markup =>
    html`<label><input type="radio" name="${name}" value="${value}"${value === "" && " checked"}>${label}${count !== undefined && html`<small>${count}</small>`}</label>`;
  return html`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy.join("; ")}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${basename(project)} · media</title>
<link rel="icon" href="data:,">
<style>${new Markup(style)}</style>
</head>
<body>
<header>
<h1>${basename(project)}<output id="count"></output></h1>
<span id="made">as of <time datetime="${now}">${now.slice(0, 16).replace("T", " ")} UTC</time> · <a href="#credits">Credits</a></span>
<input type="search" id="filter" placeholder="Filter by any word on a card" aria-label="Filter">
<nav>
<fieldset aria-label="Type">${choice("type", "", "All")}${groups.map(([type, group]) => choice("type", type, type, group.length))}</fieldset>
<fieldset aria-label="Use">${choice("use", "", "Any")}${choice("use", "used", "Used")}${choice("use", "unused", "Unused")}</fieldset>
</nav>
</header>
<main>
${groups.map(([, group]) => cardsOf(group, context))}</main>
<p id="empty" hidden>${holdings.length === 0 ? "No assets yet. Add one with media-use resolve." : "No asset matches."}</p>
${creditsOf(credits)}
<dialog aria-label="Enlarged picture"><img alt=""><button type="button">Close</button></dialog>
${context.waveforms.copies}<script>${new Markup(SCRIPT)}</script>
</body>
</html>
`;
}

async function sourceHash(source: string): Promise<string> {
  return `'sha256-${Buffer.from(await hashBytes(source), "hex").toString("base64")}'`;
}
