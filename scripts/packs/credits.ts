import type { Brand } from "../../src/providers/logo/artwork.ts";
import { readPackageJson, readPackageText } from "./sources.ts";

const SOURCES = [
  { title: "Lucide", use: "Icons", name: "lucide-static", notice: "LICENSE" },
  { title: "Tabler Icons", use: "Icons", name: "@tabler/icons", notice: "LICENSE" },
  { title: "Fluent Emoji", use: "Emoji", name: "@iconify-json/fluent-emoji-flat", notice: undefined },
  { title: "emojilib", use: "Emoji keywords", name: "emojilib", notice: "LICENSE" },
  { title: "theSVG", use: "Logos", name: "@thesvg/icons", notice: "LICENSE" },
  { title: "Simple Icons", use: "Logos", name: "simple-icons", notice: "LICENSE.md" },
];

export const PLACE_SOURCES: typeof SOURCES = [
  { title: "flag-icons", use: "Flags", name: "flag-icons", notice: "LICENSE" },
  {
    title: "World Atlas",
    use: "Natural Earth's public-domain borders",
    name: "world-atlas",
    notice: "LICENSE",
  },
  {
    title: "i18n-iso-countries",
    use: "Country codes and names",
    name: "i18n-iso-countries",
    notice: "LICENSE",
  },
];

export const SOURCE_PACKAGES = SOURCES.map(({ name }) => name);

export function versionOf(name: string): string {
  return readPackageJson<{ version: string }>(`${name}/package.json`).version;
}

export function credits(brands: Iterable<Brand>): string {
  return `${["# Icons, emoji and logos", ...SOURCES.map(section), logoTerms([...brands])].join("\n\n")}\n`;
}

export function placeCredits(): string {
  return `${["# Flags and maps", ...PLACE_SOURCES.map(section)].join("\n\n")}\n`;
}

function section({ title, use, name, notice }: (typeof SOURCES)[number]): string {
  const text = notice ? readPackageText(`${name}/${notice}`) : fluentEmojiNotice();
  return `## ${title}\n\n${use}, from the npm package \`${name}\` ${versionOf(name)}.\n\n\`\`\`\n${text.trim()}\n\`\`\``;
}

/** Its package names the licence and the author, but holds no copy of the notice. */
function fluentEmojiNotice(): string {
  return readPackageText("@tabler/icons/LICENSE").replace(
    /^Copyright.*$/m,
    "Copyright (c) Microsoft Corporation.",
  );
}

function logoTerms(brands: Brand[]): string {
  const labelled = brands.flatMap(({ title, artworks }) =>
    artworks.map(({ license }) => ({ title, license })),
  );
  const lists = [...Map.groupBy(labelled, ({ license }) => license)]
    .filter(([license]) => !/^(CC0-1\.0|PD)$/.test(license))
    .map(([license, marks]) => {
      const titles = [...new Set(marks.map(({ title }) => title))];
      return `### [${license}](https://spdx.org/licenses/${license}.html)\n\n${titles.join(", ")}`;
    });
  return [
    "## Terms of each logo",
    "Every logo is a trademark of its owner, who is its author. A licence label is the collection's claim about " +
      "the file, and grants no right to the trademark. Marks are resized, and a one-colour mark may be printed " +
      "in another colour unless its terms forbid changes. Those not listed below are labelled CC0 or public domain.",
    ...lists,
  ].join("\n\n");
}
