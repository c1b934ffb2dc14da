import type { Token } from "./tokens.ts";

/** They stand before a name or a number. Engines know them without their dot too. */
const TITLE = /^(?:Sra?|Srta|Sres|Dra?|Prof|Profa|Sig|Dott|Ing|Av|Mme|Mlle|St|Hr|Fr|Nr|[A-Z]|डॉ)$/;

/** Outside English and Mandarin the engine reads the figures, so a figure or a name must reach it whole. */
export function keptTogether(tokens: Token[], code: string): Token[] {
  const kept: Token[] = [];
  for (const token of tokens) {
    const last = kept.at(-1);
    // "10 000" is one number.
    const mayGoOn = last && !last.after && /^\d{1,3}(?: \d{3}){0,3}$/.test(last.shown);
    if (mayGoOn && /^\d{3}(?!\d)/.test(token.text)) {
      kept.splice(-1, 1, { ...token, shown: `${last.shown} ${token.shown}`, text: last.text + token.text });
      continue;
    }
    if (last?.after === ".") {
      const isOrdinal = code === "de" && /^\d\d?$/.test(last.text);
      if (isOrdinal) last.text += ".";
      if (isOrdinal || TITLE.test(last.text)) last.after = "";
    }
    kept.push(token);
  }
  return kept;
}
