import { extname } from "node:path/posix";
import { hasTerms } from "../housekeeping/credits.ts";
import type { Holding } from "../housekeeping/inventory.ts";
import { isPresent } from "../housekeeping/store.ts";
import { type AssetRecord, entityOf, fieldOf, textOf, urlPathOf } from "../ledger/record.ts";
import { creditDue, licenseOf } from "../ledger/terms.ts";
import { MEDIA_EXTENSIONS } from "../media-types.ts";
import { firstFew } from "../notice.ts";
import { html, type Markup } from "./html.ts";
import { type Imitate, previewLook } from "./look.ts";

export function cardOf(project: string, { asset, usedBy }: Holding, imitate: Imitate): Markup {
  const { id, type, path, width, height, duration, provenance } = asset;
  const description = textOf(asset.description);
  const license = licenseOf(asset);
  const isUsed = usedBy.length > 0;
  const words = [id, type, path, description, license, entityOf(asset), textOf(provenance?.prompt)];
  const facts = [
    typeof duration === "number" && `${duration} s`,
    typeof width === "number" && typeof height === "number" && `${width}×${height}`,
    provenance?.draft && "draft",
  ];
  const terms = license
    ? html`<span class="tag${creditDue(asset) === "owed" && " caution"}" title="${fieldOf(asset, "credit")}">${license}${creditDue(asset) === "owed" && " · credit required"}</span>`
    : hasTerms(asset) && html`<span class="tag caution">licence unknown</span>`;
  const use = isUsed
    ? html`<span class="tag used" title="Used by ${firstFew(usedBy)}">used</span>`
    : html`<span class="tag">unused</span>`;
  const [copied, label] = path ? [path, "Copy path"] : [JSON.stringify(asset.grading ?? id), "Copy grading"];
  return html`<article data-type="${type}" data-use="${isUsed ? "used" : "unused"}" data-words="${words.filter(Boolean).join(" ")}">
${previewOf(project, asset, imitate)}
<div class="about">
<h2>${id}<small>${facts.filter(Boolean).join(" · ")}</small></h2>
<p dir="auto" title="${description}">${description}</p>
<footer>${use}${terms}<button type="button" data-copy="${copied}" title="${copied}">${label}</button></footer>
</div>
</article>
`;
}

function previewOf(project: string, asset: AssetRecord, imitate: Imitate): Markup {
  const { id, type, path } = asset;
  if (path && !isPresent(project, path)) return placeholder("The file is missing, or outside the project");
  if (type === "grade" || type === "lut") return lookOf(project, asset, imitate);
  const ending = extname(path ?? "").toLowerCase();
  const src = `../${urlPathOf(path ?? "")}`;
  if (MEDIA_EXTENSIONS.picture.includes(ending)) {
    const picture = html`<img src="${src}" alt="${id}" loading="lazy" decoding="async">`;
    const isOpaque = type === "image" && (asset.transparent === false || /jpe?g/.test(ending));
    return html`<div class="stage grounds${isOpaque && " opaque"} of-${type === "icon" ? "icon" : "picture"}"><div>${picture}</div><div>${picture}</div></div>`;
  }
  const isSound = type === "bgm" || type === "sfx" || type === "voice";
  if (isSound || MEDIA_EXTENSIONS.audio.includes(ending)) {
    return html`<div class="stage sound"><button type="button" class="play" aria-label="Play or pause ${id}"></button><input type="range" class="seek" min="0" max="1" step="any" value="0" aria-label="Position in ${id}"><audio src="${src}" preload="none"></audio></div>`;
  }
  if (MEDIA_EXTENSIONS.video.includes(ending)) {
    return html`<div class="stage film"><video src="${src}" preload="none" controls playsinline></video></div>`;
  }
  return placeholder(textOf(path?.replace(/^\.media\//, "")) ?? type);
}

function lookOf(project: string, asset: AssetRecord, imitate: Imitate): Markup {
  const { picture, caveat } = previewLook(project, asset, imitate);
  if (!picture) return placeholder(caveat);
  return html`<div class="stage look"><img src="${picture}" alt="${asset.id} on the test picture" loading="lazy"><div class="before"></div><input type="range" class="wipe" value="50" aria-label="Compare ${asset.id} with the ungraded picture">${caveat && html`<span class="caveat">${caveat}</span>`}</div>`;
}

function placeholder(text: string | undefined): Markup {
  return html`<div class="stage blank">${text}</div>`;
}
