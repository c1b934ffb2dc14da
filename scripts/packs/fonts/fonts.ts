import { existsSync, readdirSync, readFileSync } from "node:fs";
import { create, type Font } from "fontkitten";
import { type Face, sheetOf, weightsOf } from "../../../src/core/content/font-sheet.ts";
import type { BundledFamily, FontFiles } from "../../../src/providers/font/bundled.ts";
import { type LetterIndex, lettersIn } from "../../../src/providers/font/letters.ts";
import { type Pack, packagePath, readPackageJson, readPackageText } from "../sources.ts";
import { FAMILIES } from "./families.ts";

interface Metadata {
  family: string;
  license: { type: string };
}

/** Where Fontsource keeps an older name than CLDR. */
const SUBSETS: Record<string, string> = { Beng: "bengali", Orya: "oriya", Arab: "arabic", Aran: "arabic" };
const LATIN = ["vietnamese", "latin-ext", "latin"];

/** The variable package where there is one: it holds every weight in the bytes of two. */
export function packageOf(id: string): string {
  return existsSync(packagePath(`@fontsource-variable/${id}`))
    ? `@fontsource-variable/${id}`
    : `@fontsource/${id}`;
}

export function fontPack(): Pack<BundledFamily[], FontFiles> {
  const items = new Map<string, FontFiles>();
  const index = FAMILIES.map(([id, tags, scripts]): BundledFamily => {
    const name = packageOf(id);
    const { family, license } = readPackageJson<Metadata>(`${name}/metadata.json`);
    const subsets = [...(scripts?.split(" ") ?? []), ...LATIN];
    const faces = subsets.flatMap((subset) => facesOf(id, family, subset));
    items.set(id, { sheet: sheetOf(faces), license: readPackageText(`${name}/LICENSE`) });
    const regular = faces.filter(
      ({ style, weight }) => style === "normal" && weight[0] <= 400 && weight[1] >= 400,
    );
    return {
      id,
      family,
      tags,
      weights: weightsOf(faces),
      styles: [...new Set(faces.map(({ style }) => style))].sort().reverse(),
      subsets: [...new Set(faces.map(({ subset }) => subset))].sort(),
      license: license.type,
      letters: regular
        .map(({ bytes, range }) => lettersIn(create(Buffer.from(bytes)) as Font, range))
        .join(""),
    };
  });
  return { index, items };
}

function facesOf(id: string, family: string, subset: string): (Face & { subset: string })[] {
  const name = packageOf(id);
  const range = readPackageJson<Record<string, string>>(`${name}/unicode.json`)[subset];
  const axis = readPackageJson<{ variable: { wght?: { min: string; max: string } } }>(`${name}/metadata.json`)
    .variable.wght;
  const pattern = new RegExp(`^${id}-${subset}-(wght|\\d+)-(normal|italic)\\.woff2$`);
  return readdirSync(packagePath(`${name}/files`))
    .sort()
    .flatMap((file) => {
      const [, weight, style] = pattern.exec(file) ?? [];
      if (!weight) return [];
      const [least, most] = weight === "wght" ? [axis?.min, axis?.max] : [weight, weight];
      const bytes = readFileSync(packagePath(`${name}/files/${file}`));
      return {
        family,
        subset,
        style: style as Face["style"],
        weight: [Number(least), Number(most)],
        range,
        bytes,
      };
    });
}

/** The letters that CLDR lists for each language, and for each of its other scripts, such as `sr-Latn`. */
export function letterPack(): Pack<LetterIndex> {
  const locales = readdirSync(packagePath("cldr-misc-full/main")).filter((tag) =>
    /^[a-z]+(-[A-Z][a-z]{3})?$/.test(tag),
  );
  const english = new Intl.DisplayNames("en", { type: "language", fallback: "none" });
  const scripts = new Intl.DisplayNames("en", { type: "script" });
  const index: LetterIndex = { languages: {}, names: {}, scripts: {} };
  for (const tag of locales.sort().filter((each) => each !== "und")) {
    const { main } = readPackageJson<{
      main: Record<string, { characters: { exemplarCharacters: string } }>;
    }>(`cldr-misc-full/main/${tag}/characters.json`);
    const listed = main[tag]?.characters.exemplarCharacters.replace(/\{[^}]*\}|\\u\w{4}/g, "") ?? "";
    const letters = [...new Set(listed.match(/[\p{L}\p{M}]/gu))].join("");
    const script = new Intl.Locale(tag).maximize().script ?? "Latn";
    // Chinese, Japanese and Korean fonts differ in their rarer characters, so they go by their subset.
    index.languages[tag] = { script, letters: /Han|Jpan|Kore/.test(script) ? "" : letters };
    index.scripts[script] =
      SUBSETS[script] ?? scripts.of(script)?.toLowerCase().replaceAll(" ", "-") ?? script;
    const name = tag.length === 2 && english.of(tag)?.toLowerCase();
    if (name) index.names[name] = tag;
  }
  return { index, items: new Map() };
}

export function fontCredits(families: BundledFamily[]): string {
  const notices = families.map(({ id, family, license }) => {
    const stated = readPackageJson<{ license: { attribution: string } }>(
      `${packageOf(id)}/metadata.json`,
    ).license;
    const owners = new Set(stated.attribution.split(/ ?\S+\.ttf: /));
    return `- **${family}** (${license}, \`${packageOf(id)}\`). ${[...owners].join(" ")}`;
  });
  const texts = [...new Map(families.map(({ id, license }) => [license, id]))].map(([license, id]) => {
    const text = readPackageText(`${packageOf(id)}/LICENSE`).replace(
      /^.*?(?=This Font Software|Apache License)/s,
      "",
    );
    return `## ${license}\n\n\`\`\`\n${text.trim()}\n\`\`\``;
  });
  const letters = `The letters of each language, and some names of countries, are from Unicode's CLDR.\n\n\`\`\`\n${readPackageText("cldr-misc-full/LICENSE").trim()}\n\`\`\``;
  return `${["# Fonts", "Unchanged files from Fontsource's npm packages.", notices.join("\n"), ...texts, "## CLDR", letters].join("\n\n")}\n`;
}
