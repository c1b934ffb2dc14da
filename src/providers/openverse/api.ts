import * as v from "valibot";
import { publicForm } from "../../core/net/public-form.ts";
import { type Call, fetchJson, listOf } from "../../core/net/service/client.ts";
import type { Service } from "../../core/net/service/service.ts";
import type { Check, Offer } from "../../core/provider.ts";
import { clipped, WebLink } from "../shared/open-catalogues.ts";
import { OPENVERSE_NOTICE } from "./notice.ts";

const OPENVERSE: Service = {
  name: "Openverse",
  url: "https://api.openverse.org",
  allowances: [
    { requests: 20, seconds: 60, remainingHeader: "x-ratelimit-available-anon_burst" },
    { requests: 200, seconds: 86_400, remainingHeader: "x-ratelimit-available-anon_sustained" },
  ],
};
/** Named one by one, because `license_type=commercial` admits works that may not be changed. */
const LICENSES = ["cc0", "pdm", "by"];
/** The most that a caller without a key may ask for. */
const PAGE_SIZE = 20;
const LONGEST_QUERY = 200;

const text = v.nullish(v.string(), "");
const measure = v.nullish(v.number());

const Work = v.object({
  id: v.string(),
  url: WebLink,
  title: text,
  creator: text,
  foreign_landing_url: v.fallback(v.optional(WebLink), undefined),
  license: v.pipe(v.string(), v.toLowerCase()),
  license_version: text,
  attribution: text,
  category: text,
  filetype: text,
  filesize: measure,
  tags: v.nullish(v.array(v.object({ name: v.string() })), []),
  genres: v.nullish(v.array(v.string()), []),
  /** Milliseconds. */
  duration: measure,
  width: measure,
  height: measure,
});
export type Work = v.InferOutput<typeof Work>;
const Page = v.object({ results: listOf(Work) });

/** The first page of freely licensed works that hold every word of `words`. */
export async function searchWorks(
  media: "audio" | "images",
  words: string,
  filters: Call["query"],
  call: Call,
): Promise<Work[]> {
  const q = words.slice(0, LONGEST_QUERY);
  const query = { q, license: LICENSES.join(), page_size: PAGE_SIZE, ...filters };
  const { results } = await fetchJson(OPENVERSE, `v1/${media}/`, Page, { ...call, query });
  return results.filter((work) => spdxOf(work) !== undefined);
}

export function keyOf(work: Work): string {
  return `openverse:${clipped(work.id, 80)}`;
}

export function offerOf(work: Work): Offer {
  const title = clipped(work.title, 120) || clipped(tagsOf(work).slice(0, 5).join(", "), 120);
  const byline = work.creator ? ` by ${clipped(work.creator, 80)}` : "";
  const license = spdxOf(work);
  return {
    content: { url: work.url },
    source: "search",
    description: title + byline,
    provenance: {
      library_key: keyOf(work),
      license,
      credit: clipped(work.attribution, 1000) || `"${title}"${byline} (${license})`,
      source_url: publicForm(work.foreign_landing_url ?? work.url),
      download_url: publicForm(work.url),
      notice: OPENVERSE_NOTICE,
    },
  };
}

export function tagsOf(work: Work): string[] {
  return [...work.tags.map(({ name }) => name.toLowerCase()), ...work.genres];
}

export function checks({ localOnly }: { localOnly: boolean }): Check[] {
  const state = localOnly ? "off under --local-only" : "needs no account";
  return [{ name: "openverse", ok: true, detail: `${state}. ${OPENVERSE_NOTICE}`, fix: "" }];
}

function spdxOf({ license, license_version }: Work): string | undefined {
  if (license === "cc0") return "CC0-1.0";
  if (license === "pdm") return "CC-PDM-1.0";
  return license === "by" && /^\d\.\d$/.test(license_version) ? `CC-BY-${license_version}` : undefined;
}
