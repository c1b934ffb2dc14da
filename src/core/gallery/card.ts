import { creditLine, hasUnknownTerms } from "../housekeeping/credits.ts";
import type { Holding } from "../housekeeping/inventory.ts";
import { type AssetRecord, entityOf, promptOf, textOf } from "../ledger/record.ts";
import { creditDue, licenseOf, restrictionOf } from "../ledger/terms.ts";
import { rulesOf } from "../media-types.ts";
import { firstFew } from "../notice.ts";
import { unmetOf } from "../resolve/differences.ts";
import { html, type Markup } from "./html.ts";
import { askedText, commandForAnother } from "./takes.ts";

/** Longer text is folded, to be opened by a click or a key. */
const LONGEST_UNFOLDED = 140;

/** `isCurrent` is for one of several takes of a request. */
export function cardOf({ asset, usedBy }: Holding, preview: Markup, isCurrent?: boolean): Markup {
  const { id, type, path, width, height, duration, loudness, provenance } = asset;
  const facts = [
    typeof duration === "number" && `${duration} s`,
    typeof loudness === "number" && `${loudness} LUFS`,
    typeof width === "number" && typeof height === "number" && `${width}×${height}`,
  ];
  const asked = askedText(asset);
  // A voice is described by its script, which stands above already.
  const chosen =
    rulesOf(type).narrated && asset.description === promptOf(asset) ? provenance?.voice : asset.description;
  const use = usedBy.length > 0 ? "used" : "unused";
  return html`<article data-type="${type}" data-use="${use}" data-words="${[type, entityOf(asset)].join(" ")}">
${preview}
<div class="about">
<h2>${id}<small>${facts.filter(Boolean).join(" · ")}</small></h2>
<dl>
${row(rulesOf(type).narrated ? "Script" : "Asked", asked)}
${row("Chosen", [textOf(chosen), textOf(provenance?.provider)].filter(Boolean).join(" · "))}
${unmetOf(asset).map(({ wish, why }) => row("Not honoured", `${wish} (${why})`, "caution"))}
${row("Restricted", restrictionOf(asset), "caution")}
${row("Credit", creditLine(asset))}
${row("File", path)}
${row("Used by", firstFew(usedBy, 20))}
</dl>
<footer>${isCurrent !== undefined && tag(isCurrent ? "current take" : "earlier take", isCurrent && "current")}${tag(use, use)}${termTags(asset)}</footer>
<footer>${copyButton("Copy path", path)}${copyButton("Copy grading", asset.grading && JSON.stringify(asset.grading))}${copyButton("Copy command for another", commandForAnother(asset))}</footer>
</div>
</article>
`;
}

export function copyButton(label: string, text: string | undefined): Markup | undefined {
  return text ? html`<button type="button" data-copy="${text}" title="${text}">${label}</button>` : undefined;
}

function row(name: string, text: string | undefined, tone?: "caution"): Markup | undefined {
  if (!text) return undefined;
  const characters = [...text];
  const shown =
    characters.length > LONGEST_UNFOLDED
      ? html`<details><summary>${characters.slice(0, LONGEST_UNFOLDED / 2).join("")}…</summary>${text}</details>`
      : text;
  return html`<dt class="${tone}">${name}</dt> <dd dir="auto" class="${tone}">${shown}</dd> `;
}

function tag(text: string, tone?: string | false): Markup {
  return html`<span class="tag ${tone}">${text}</span> `;
}

function termTags(asset: AssetRecord): (Markup | false)[] {
  const [license, due] = [licenseOf(asset), creditDue(asset)];
  return [
    Boolean(asset.provenance?.draft) && tag("draft", "caution"),
    license !== undefined && tag(license),
    hasUnknownTerms(asset) && tag("licence unknown", "caution"),
    due === "owed" && tag("credit required", "caution"),
    due === "courtesy" && tag("credit as a courtesy"),
    Boolean(asset.provenance?.trademark) && tag("trademark"),
  ];
}
