// Pexels for media-use: stock photos, and footage for `--type video --as scene`.
// Copy it to ~/.media/providers/, and set PEXELS_API_KEY.
import { readFileSync } from "node:fs";

const BASE = process.env.MEDIA_USE_PEXELS_URL || "https://api.pexels.com";
const KEY = process.env.PEXELS_API_KEY?.trim();
/** Not "portrait", "landscape" or "square", which are also things to show. */
const SHAPE_WORDS = { portrait: "vertical", landscape: "horizontal" };
const REFUSALS = {
  401: ["the key was refused", "signed_out", "Check PEXELS_API_KEY."],
  403: ["the key was refused", "signed_out", "Check PEXELS_API_KEY."],
  429: ["rate limited", "rate_limited", "Pexels allows 200 searches an hour."],
};

const print = (value) => console.log(JSON.stringify(value));
const wordsOf = (text) => text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
const root = (word) => word.replace(/(ing|e?s|e)$/, "");
const shapeOf = ({ width, height }) =>
  width === height ? "square" : width > height ? "landscape" : "portrait";
const covers = (own, size) => own.width >= size.width && own.height >= size.height;
/** A page's address ends with its title and id. A video has no other title. */
const titleOf = ({ url }) =>
  decodeURIComponent(url.split("/").findLast(Boolean))
    .replace(/-?\d+$/, "")
    .replaceAll("-", " ");

function decline(declined, code, fix) {
  throw { declined, code, fix };
}

async function search(path, query, orientation) {
  if (!KEY) decline("no API key", "signed_out", "Set PEXELS_API_KEY.");
  const parameters = new URLSearchParams({ query, per_page: 80, ...(orientation && { orientation }) });
  const response = await fetch(`${BASE}${path}?${parameters}`, {
    headers: { authorization: KEY, "user-agent": "media-use-pexels" },
    redirect: "error",
    signal: AbortSignal.timeout(15_000),
  }).catch(() => decline("offline", "offline", "Check the network and try again."));
  if (!response.ok) decline(...(REFUSALS[response.status] ?? [`HTTP ${response.status}`, "service_error"]));
  return response.json().catch(() => decline("its reply could not be read", "bad_reply"));
}

/** Each gives the offer for one result, or nothing if that is too small or too short. */
function photo(found, size) {
  if (size && !covers(found, size)) return undefined;
  // The same parameters as in the service's own `src.landscape`.
  const crop = size ? `?auto=compress&cs=tinysrgb&fit=crop&h=${size.height}&w=${size.width}` : "";
  const credit = `Photo by ${found.photographer} on Pexels`;
  return { url: found.src.original + crop, description: found.alt || titleOf(found), credit };
}

function clip(found, size, seconds = 0) {
  // `quality` says little, and a stream has no size.
  const files = found.video_files.filter(
    (file) => file.file_type === "video/mp4" && file.width && file.quality !== "hls",
  );
  files.sort((a, b) => a.width - b.width);
  const file = size
    ? files.find((each) => covers(each, size))
    : (files.find((each) => Math.min(each.width, each.height) >= 1080) ?? files.at(-1));
  if (!file || found.duration < seconds) return undefined;
  return { url: file.link, description: titleOf(found), credit: `Video by ${found.user.name} on Pexels` };
}

async function offer(request) {
  const { type, intent, entity = "", keywords = wordsOf(intent), ruled_out = [], had = [] } = request;
  const isVideo = type === "video";
  const isSpoken = request.as === "script" || request["avatar-id"] || (request["voice-id"] && !request.as);
  if (isVideo && isSpoken) decline("has footage, and speaks no script");
  if (isVideo && !request.as && !request.provider) {
    decline("the intent may be a script", undefined, "For stock footage, add --as scene.");
  }
  if (request.color) decline("cannot choose by --color");

  const [width, height] = request.size?.split("x").map(Number) ?? [];
  const size = width && { width, height };
  const said = Object.keys(SHAPE_WORDS).find((shape) => keywords.includes(SHAPE_WORDS[shape]));
  // Most video is wide, and any shape can be cropped to a square.
  const shape = size ? shapeOf(size).replace("square", "") : (said ?? (isVideo ? "landscape" : ""));
  const wanted = [...new Set([...wordsOf(entity), ...keywords])].filter((word) => word !== SHAPE_WORDS[said]);
  if (wanted.length === 0) decline("the intent has no words to search for");
  const query = wanted.join(" ");
  const reply = await search(isVideo ? "/v1/videos/search" : "/v1/search", query, shape);

  // The service answers every search with something, so each result's own words are checked.
  const offers = (isVideo ? reply.videos : reply.photos).flatMap((found) => {
    const id = `pexels:${found.id}`;
    const fitting =
      (!shape || shapeOf(found) === shape) && (isVideo ? clip : photo)(found, size, request.duration);
    if (!fitting || had.some((each) => each.id === id)) return [];
    const shown = wordsOf(`${fitting.description} ${titleOf(found)}`).map(root);
    const count = (words) => words.filter((word) => shown.includes(root(word))).length;
    if (count(wanted) === 0 || count(ruled_out) > 0) return [];
    const tags = [titleOf(found), SHAPE_WORDS[shapeOf(found)] ?? ""];
    return { ...fitting, id, tags, license: "Pexels License", source_url: found.url, score: count(wanted) };
  });
  for (const { score: _, ...each } of offers.sort((a, b) => b.score - a.score)) print(each);
  const limits = [
    shape,
    size && `at least ${request.size}`,
    request.duration && `at least ${request.duration} s`,
  ].filter(Boolean);
  decline(
    `no ${isVideo ? "footage" : "photo"} of "${query}"${limits.length > 0 ? ` (${limits.join(", ")})` : ""}`,
  );
}

try {
  if (process.argv[2] === "offer") await offer(JSON.parse(readFileSync(0, "utf8")));
  // Backdrops, flags and maps are drawn, not photographed.
  else
    print({
      protocol: 1,
      types: ["image", "video"],
      reach: "network",
      after: "generated.background",
      honours: ["as"],
    });
} catch (error) {
  if (!error.declined) throw error;
  print(error);
}
