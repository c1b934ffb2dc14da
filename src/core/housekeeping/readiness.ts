import type { Ledger } from "../ledger/ledger.ts";
import { pathsOf } from "../ledger/record.ts";
import { restrictionOf } from "../ledger/terms.ts";
import { firstFew } from "../notice.ts";
import { shellWord } from "../shell-word.ts";
import { hasUnknownTerms } from "./credits.ts";
import { type Holding, takeInventory } from "./inventory.ts";
import { hotlinkFix } from "./pages/hotlinks.ts";
import { Pages } from "./pages/pages.ts";
import { IGNORE_FILE, ignoreLinesFor, leftOutByPublish } from "./pages/publishing.ts";
import type { Problem } from "./verify.ts";

/** The video renders here, but may not elsewhere, or may not be the user's to publish. */
export interface Warning extends Omit<Problem, "kind"> {
  kind: "hotlink" | "unpublished" | "draft" | "terms_unknown" | "restricted" | "no_ledger" | "skipped_lines";
  url?: string;
}

/** What the pages show: whether the video will render, here and elsewhere, and whether it may be published. */
export async function checkReadiness(
  project: string,
  ledger: Ledger,
): Promise<{ dangling: Problem[]; warnings: Warning[] }> {
  const pages = new Pages(project, ledger);
  const { works } = await takeInventory(project, ledger, pages.reader);
  pages.finish();
  return {
    dangling: danglingIn(pages, ledger),
    warnings: [
      ...hotlinksIn(pages),
      ...unpublishedIn(project, pages, ledger),
      ...works.filter(({ isSourceOnly }) => !isSourceOnly).flatMap(warningsAbout),
    ],
  };
}

function danglingIn({ absent }: Pages, ledger: Ledger): Problem[] {
  // An asset's own file is reported as missing.
  const recorded = new Set(ledger.live().flatMap(pathsOf));
  const removed = new Map(ledger.records.flatMap((line) => pathsOf(line).map((path) => [path, line.id])));
  return [...absent]
    .filter(([path]) => !recorded.has(path))
    .map(([path, namers]) => {
      const id = removed.get(path);
      const used_by = [...namers].sort();
      const fix = id
        ? `It was removed. Bring it back with \`media-use restore ${shellWord(id)}\`.`
        : "Resolve the asset, and use the path that is printed. `media-use list` shows those that exist.";
      return {
        kind: "dangling",
        id,
        path,
        used_by,
        message: `${path} is not there, and is named in ${firstFew(used_by)}`,
        fix,
      };
    });
}

function hotlinksIn({ remote }: Pages): Warning[] {
  return [...remote].flatMap(([url, { loads, namers }]) => {
    const fix = hotlinkFix(url, loads);
    const used_by = [...namers].sort();
    return fix
      ? {
          kind: "hotlink",
          url,
          used_by,
          message: `${url} is loaded from the network by ${firstFew(used_by)}`,
          fix,
        }
      : [];
  });
}

function unpublishedIn(project: string, pages: Pages, ledger: Ledger): Warning[] {
  const lines = ignoreLinesFor([...pages.needed.keys()]).map((line) => `\`${line}\``);
  return [...leftOutByPublish(project, pages)].map(([path, used_by]) => ({
    kind: "unpublished",
    id: ledger.at(path).at(-1)?.id,
    path,
    used_by,
    message: `\`hyperframes publish\` would leave out ${path}, which is needed by ${firstFew(used_by)}`,
    fix: path.startsWith(".media/")
      ? `End ${IGNORE_FILE} with these lines: ${lines.join(", ")}.`
      : `Move it to assets/, or take out the line of ${IGNORE_FILE} that covers it.`,
  }));
}

function warningsAbout({ withTerms: asset, usedBy: used_by }: Holding): Warning[] {
  if (used_by.length === 0) return [];
  const { id, type, path, provenance } = asset;
  const restriction = restrictionOf(asset);
  const warning = (kind: Warning["kind"], what: string, fix: string): Warning => ({
    kind,
    id,
    path,
    used_by,
    message: `${id} ${what}`,
    fix,
  });
  return [
    provenance?.draft &&
      warning("draft", "is a stand-in", "Replace it, or have the user approve it as it is."),
    hasUnknownTerms(asset) &&
      warning(
        "terms_unknown",
        `(${path}) has no recorded licence`,
        `Check its terms, and state them with \`media-use resolve --type ${shellWord(type)} --from ${shellWord(id)} --license LICENCE\`.`,
      ),
    restriction &&
      warning(
        "restricted",
        `may not be yours to publish: ${restriction}`,
        "Replace it, unless its terms allow this video.",
      ),
  ].flatMap((each) => each || []);
}
