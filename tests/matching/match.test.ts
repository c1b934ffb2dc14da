import { expect, test } from "bun:test";
import fc from "fast-check";
import { readIntent } from "../../src/core/intent/intent.ts";
import { stem } from "../../src/core/intent/words.ts";
import { match } from "../../src/providers/matching/match.ts";
import { resultFit, searchQueries } from "../../src/providers/matching/search.ts";

const things = {
  entries: [
    { key: "click-soft", names: "click, tap", traits: "soft, gentle" },
    { key: "click", names: ["tap", "button press"], traits: "sharp" },
    { key: "thud", traits: "soft" },
    { key: "whoosh", names: "swish", tolerance: "before" },
    { key: "bell", tags: "church" },
    { key: "rain" },
    { key: "key-press" },
    { key: "battery" },
    { key: "upload" },
    { key: "cloud-upload" },
    { key: "shield", tags: "security" },
    { key: "no-entry" },
    { key: "zoom-in" },
    { key: "zoom-out" },
    { key: "glass" },
    { key: "glasses" },
    { key: "search" },
  ],
  vocabulary: { filler: "sound icon", foreign: "dog", synonyms: { "magnifying glass": "search" } },
};
const styles = {
  holds: "styles",
  entries: [
    { key: "calm", names: "quiet, gentle, piano" },
    { key: "tense", names: "dark, suspenseful, strings" },
    { key: "epic", names: "trailer, strings" },
    { key: "mono", names: "black and white" },
    { key: "warm" },
    { key: "flat", names: "low contrast" },
  ],
  vocabulary: { filler: "music" },
};
const best = (intent, catalogue) => match(intent, catalogue).matches[0]?.entry.key;

test.each([
  ["click", "click"],
  ["gentle tap", "click-soft"],
  ["soft thud", "thud"],
  ["CLICK_SOFT", "click-soft"],
  ["click, not too sharp", "click-soft"],
  ["not too sharp click", "click-soft"],
  ["soft, quick click", "click-soft"],
  ["pressing buttons", "click"],
  ["keypress", "key-press"],
  ["batteries", "battery"],
  ["no whoosh, just a bell", "bell"],
  ["no whoosh just a bell", "bell"],
  ["a bell instead of a whoosh", "bell"],
  ["anything but a whoosh, maybe a bell", "bell"],
  ["swish as the rain starts", "whoosh"],
  ["as the rain starts, a swish", "whoosh"],
  ["buttery whoosh", "whoosh"],
  ["upload to the cloud", "cloud-upload"],
  ["an icon for security", "shield"],
  ["no entry icon", "no-entry"],
  ["zoom in on the chart", "zoom-in"],
  ["glasses icon", "glasses"],
  ["magnifying glasses", "search"],
  ["the sound of rain", "rain"],
  ["click click click", "click"],
  ["rain + bell", "rain"],
  ["thud x3", "thud"],
])("among things, %p finds %p", (intent, key) => {
  expect(best(intent, things)).toBe(key);
});

test.each([
  "soft",
  "",
  "no whoosh",
  "anything but a whoosh",
  "a sound other than a click",
  "dog whoosh",
  "whoosh bottle",
  "bell pepper",
  "clicker",
  "cat in the rain",
  "雨",
])("among things, %p finds nothing", (intent) => {
  expect(match(intent, things).matches).toEqual([]);
});

test.each([
  ["suspenseful, dark", "tense"],
  ["trailer strings", "epic"],
  ["quiet piano under narration", "calm"],
  ["music for a trailer", "epic"],
  ["black and white", "mono"],
  ["not warm, low contrast", "flat"],
  ["not warm low contrast", "flat"],
  ["gentle flamenco", undefined],
  ["gentle, with bagpipes", undefined],
])("among styles, %p finds %p", (intent, key) => {
  expect(best(intent, styles)).toBe(key);
});

test("where placements only say when, they lend no word to a name", () => {
  const cues = { ...things, placements: "when" };
  expect(best("upload as the cloud appears", cues)).toBe("upload");
  expect(best("cloud upload on the cut", cues)).toBe("cloud-upload");
});

test("a name in -ing is only a tag for its bare word", () => {
  const entries = [{ key: "clock", names: "ticking", traits: "slow" }, { key: "tick" }];
  expect(best("slow tick", { entries })).toBe("tick");
  expect(best("slow ticking", { entries })).toBe("clock");
});

test("a miss names the unknown words and the nearest entries", () => {
  const result = match("dog barking in the rain", things);
  expect(result.unknown).toEqual(["dog", "barking"]);
  expect(result.nearest.map((entry) => entry.key)).toEqual(["rain"]);
  expect(match("whoossh", things).nearest[0].key).toBe("whoosh");
});

test("inflections share a stem, and different words do not", () => {
  for (const forms of [
    "tap taps tapping tapped",
    "type typing typed",
    "twinkle twinkling",
    "cookie cookies",
  ]) {
    expect(new Set(forms.split(" ").map(stem)).size).toBe(1);
  }
  expect(new Set(["tap", "tape", "ping", "pin", "pine", "new", "news"].map(stem)).size).toBe(7);
});

test("an open catalogue is searched with ever fewer words, and its results are checked", () => {
  const intent = readIntent("a big dog barking in the rain, no music");
  expect(searchQueries(intent)).toEqual(["big dog barking rain", "big dog barking", "dog barking"]);
  expect(resultFit(intent, ["Dogs bark", "rain"])).toBe(0.75);
  expect(resultFit(intent, ["Tree bark in the rain"])).toBe(0);
  expect(resultFit(intent, ["Dog barking", "music"])).toBe(0);
});

test("any text gives either matches or a miss, never both", () => {
  const piece = fc.oneof(
    fc.string({ unit: "binary" }),
    fc.constantFrom("click", "no", "(", "constructor", "-"),
  );
  fc.assert(
    fc.property(fc.array(piece), (pieces) => {
      const { matches, nearest } = match(pieces.join(" "), things);
      expect(matches.length === 0 || nearest.length === 0).toBe(true);
    }),
    { seed: 1 },
  );
});
