import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { brotliDecompressSync } from "node:zlib";
import { type BundledFiles, REPOSITORY } from "./compile.ts";

export const NOTICES_FILE = "THIRD-PARTY-NOTICES.md";

const PACKAGE_FOLDER = /^.*[\\/]node_modules[\\/](?:@[^\\/]+[\\/])?[^\\/]+/;
const LEGAL_FILE = /^(licen[cs]e|copying|notice)\b/i;
/** Anything else may set terms for the whole program, so it stops the build until someone has read it. */
const ACCEPTED_LICENCES = ["0BSD", "Apache-2.0", "BSD-2-Clause", "BSD-3-Clause", "ISC", "MIT", "MPL-2.0"];

interface Manifest {
  name: string;
  version: string;
  license?: string;
  author?: string | { name: string };
  repository?: string | { url: string };
}

/** The terms of everything in a build that others made. A binary also holds the Bun runtime. */
export function notices(files: BundledFiles, { withRuntime }: { withRuntime: boolean }): string {
  const packages = new Set(files.flatMap((file) => PACKAGE_FOLDER.exec(file) ?? []));
  return `${[
    "# Third-party notices",
    "media-use is under the Apache License 2.0, in LICENSE. It contains the following work by others.",
    "## Packages",
    ...[...packages].map(packageNotice).sort(),
    ...(withRuntime ? [runtimeNotice()] : []),
    onnxRuntimeNotice(),
    "## Embedded media",
    ...mediaCredits(),
  ].join("\n\n")}\n`;
}

function manifestIn(folder: string): Manifest {
  return JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
}

function packageNotice(folder: string): string {
  const manifest = manifestIn(folder);
  const { name, version, license = "no licence", author } = manifest;
  if (!ACCEPTED_LICENCES.includes(license)) {
    throw new Error(`${name} is bundled and states ${license}. Read its terms, then see ${import.meta.path}`);
  }
  const texts = readdirSync(folder)
    .filter((file) => LEGAL_FILE.test(file))
    .sort()
    .map((file) => fenced(readFileSync(join(folder, file), "utf8")));
  const authorName = (typeof author === "object" ? author.name : author) ?? "its contributors";
  return [
    `### ${name} ${version}`,
    `Licence: ${license}. Included unmodified. Source code: ${sourceOf(manifest)}.`,
    ...(texts.length > 0 ? texts : [`By ${authorName}. The licence's text is with the source code.`]),
  ].join("\n\n");
}

/** MPL-2.0 requires that recipients be told where the source is. */
function sourceOf({ name, version, repository }: Manifest): string {
  const published = `the npm package \`${name}@${version}\``;
  const address = typeof repository === "object" ? repository.url : repository;
  if (!address) return published;
  const url = address
    .replace(/^git\+|\.git$/g, "")
    .replace(/^(?:github:)?(?=[\w.-]+\/[\w.-]+$)/, "https://github.com/");
  return `${published}, and <${url}>`;
}

/** Bun's binaries come with no notices, but its type package carries its documentation. */
function runtimeNotice(): string {
  const types = join(REPOSITORY, "node_modules/bun-types");
  const page = readFileSync(join(types, "docs/project/license.mdx"), "utf8");
  return [
    `## The Bun ${Bun.version} runtime`,
    `Source code: <https://github.com/oven-sh/bun/tree/bun-v${Bun.version}>. To use media-use with a Bun ` +
      "that you have relinked, run that Bun on `build.ts` in media-use's source.",
    `Bun's own notices follow, from its documentation for version ${manifestIn(types).version}.`,
    demoted(page.replace(/^---\n.*?\n---\n/s, ""), 1),
  ].join("\n\n");
}

/** Its npm packages hold no notices. These are from its PyPI package of the same version. */
function onnxRuntimeNotice(): string {
  const text = brotliDecompressSync(readFileSync(join(import.meta.dir, "onnx-runtime-notices.txt.br")));
  return `## What ONNX Runtime contains\n\n${fenced(text.toString())}`;
}

function mediaCredits(): string[] {
  const files = new Bun.Glob("*/**/CREDITS.md").scanSync({ cwd: join(REPOSITORY, "assets"), absolute: true });
  return [...files].sort().map((file) => demoted(readFileSync(file, "utf8"), 2));
}

function fenced(text: string): string {
  return `\`\`\`\`text\n${text.replaceAll("\r\n", "\n").trimEnd()}\n\`\`\`\``;
}

/** Moves headings down, and leaves code blocks as they are. */
function demoted(markdown: string, levels: number): string {
  return markdown
    .trim()
    .replace(/^```.*?^```|^#/gms, (match) => (match === "#" ? "#".repeat(levels + 1) : match));
}
