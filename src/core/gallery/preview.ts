import { isPresent, kindByEnding } from "../housekeeping/frozen-files.ts";
import { type AssetRecord, textOf, urlPathOf } from "../ledger/record.ts";
import { type ContentKind, rulesOf } from "../media-types.ts";
import { html, type Markup } from "./html.ts";
import { type Imitate, previewLook } from "./look.ts";
import { BARS, type Waveforms, waveformAttributes } from "./waveform.ts";

export interface PreviewContext {
  project: string;
  imitate: Imitate;
  waveforms: Waveforms;
}

/** By its type where that takes one kind only, since a sound may lie in a video's container. */
export function kindOf({ type, path }: AssetRecord): ContentKind | undefined {
  const [only, other] = rulesOf(type).accepts ?? [];
  if (only && !other) return only;
  return kindByEnding(path ?? "") ?? only;
}

type Preview = (asset: AssetRecord, src: string, context: PreviewContext) => Markup;

const PREVIEWS: Record<ContentKind, Preview> = {
  picture({ id, type, transparent }, src) {
    const picture = html`<img src="${src}" alt="" loading="lazy" decoding="async">`;
    // Small artwork may be used on any background, so it is shown on two.
    const onGrounds = rulesOf(type).small && (transparent ?? /\.svg$/i.test(src));
    return html`<button type="button" class="stage picture ${onGrounds ? "grounds" : "whole"}" aria-label="Enlarge ${id}"><span>${picture}</span>${onGrounds && html`<span>${picture}</span>`}</button>`;
  },
  audio: (asset, src, { waveforms }) =>
    html`<div class="stage sound" ${waveformAttributes(asset, waveforms)} data-seconds="${asset.duration}"><button type="button" class="play" aria-label="Play or pause ${asset.id}"></button><div class="track"><svg viewBox="0 -50 ${BARS} 100" preserveAspectRatio="none" role="img" aria-label="Waveform"><path d="M0 0H${BARS}"/></svg><span class="peak" hidden></span><input type="range" class="seek" min="0" max="1" step="0.01" value="0" aria-label="Position in ${asset.id}"></div><audio src="${src}" preload="none"></audio></div>`,
  video: (_, src) =>
    html`<div class="stage film"><video src="${src}" preload="none" controls playsinline></video></div>`,
  font: ({ family, id }, src) =>
    html`<div class="stage specimen" data-family="${textOf(family) ?? id}" data-src="${src}"><strong>${textOf(family) ?? "Aa Gg Qq"}</strong><span>Five boxing wizards jump quickly 0123456789</span></div>`,
  cube(asset, _, { project, imitate }) {
    const { picture, caveat } = previewLook(project, asset, imitate);
    if (!picture) return placeholder(caveat);
    return html`<div class="stage look"><img src="${picture}" alt="${asset.id} on the test picture" loading="lazy"><div class="before"></div><input type="range" class="wipe" value="50" aria-label="Compare ${asset.id} with the ungraded picture">${caveat && html`<span class="caveat">${caveat}</span>`}</div>`;
  },
  markdown({ provenance }) {
    const colors = (Array.isArray(provenance?.colors) ? provenance.colors : []).flatMap(
      (color) => textOf(color?.hex) ?? [],
    );
    const swatches = colors.map(
      (color) =>
        html`<span><svg role="img" aria-label="${color}"><rect width="100%" height="100%" fill="${color}"/></svg>${color} </span>`,
    );
    const font = textOf(provenance?.font);
    return colors.length > 0
      ? html`<div class="stage palette">${swatches}${font && html`<em>${font}</em>`}</div>`
      : placeholder(font ?? "No colours were found");
  },
};

/** The top of a card: the asset itself, to be seen or heard. */
export function previewOf(asset: AssetRecord, context: PreviewContext): Markup {
  const { type, path } = asset;
  if (path && !isPresent(context.project, path))
    return placeholder("The file is missing, or outside the project");
  const kind = kindOf(asset);
  return kind && (path || kind === "cube")
    ? PREVIEWS[kind](asset, `../${urlPathOf(path ?? "")}`, context)
    : placeholder(type);
}

function placeholder(text: string | undefined): Markup {
  return html`<div class="stage blank">${text}</div>`;
}
