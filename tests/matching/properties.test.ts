import { expect, test } from "bun:test";
import fc from "fast-check";
import { unmetOf } from "../../src/core/intent/unmet.ts";
import { parseRequest } from "../../src/core/request.ts";
import { PROVIDERS } from "../../src/providers/registry.ts";
import { scratchFolder } from "../support/sandbox.ts";

// For each type, things that its embedded provider has, by a word that their key holds.
const TYPES = {
  sfx: {
    noun: "sound",
    things: "whoosh click pop chime bell thud riser glitch rain thunder sparkle",
    runs: 60,
  },
  icon: { noun: "icon", things: "rocket heart star bell shield cloud clock camera folder", runs: 30 },
  logo: { noun: "logo", things: "GitHub GitLab Slack Vercel Spotify wordmark", runs: 40 },
  image: { noun: "background", things: "grid dots bokeh grain stripes gradient", runs: 30 },
  grade: { noun: "look", things: "sepia noir vhs pastel vintage", runs: 30 },
  lut: { noun: "look", things: "sepia noir pastel vintage", runs: 6 },
  font: { noun: "font", things: "Inter Lora Roboto Montserrat", runs: 15 },
  // Each run composes and plays a bed.
  bgm: { noun: "music", things: "lofi ambient epic corporate", runs: 3, duration: 4 },
};
const NEGATIONS = [
  ", no X",
  " without X",
  " instead of X",
  ", not the X",
  ", avoid X",
  " rather than a X",
  ", no cats, X or dogs",
];
/** Nothing can give these. */
const WISHES = ["zorbled", "quaxing blorf", "in 7/8", "311 bpm", "with a frumious snark"];
const USES = ["", " for a fintech promo", " as the title lands"];

async function answerTo(type, intent) {
  const provider = await PROVIDERS[type].findLast(({ reach }) => reach === "embedded").load();
  const request = parseRequest({ type, intent, duration: TYPES[type].duration, project: scratchFolder() });
  const { value, done } = await provider
    .offers(request, { had: [], scratchFolder, signal: new AbortController().signal })
    .next();
  if (done) return undefined;
  const unmet = [...(value.marks ? unmetOf(value.marks) : []), ...(value.unmet ?? [])];
  return {
    // Other descriptions also hold near synonyms, and a bell is no less a bell for "a ringing chime".
    said: (type === "logo" ? value.description : `${value.provenance.library_key}`).toLowerCase(),
    unmet: unmet.map(({ wish }) => wish),
  };
}

/** Checks each answer, and that enough requests were answered for the check to mean something. */
async function forAnswers(type, cases, check) {
  let answered = 0;
  await fc.assert(
    fc.asyncProperty(cases, async (each) => {
      const answer = await answerTo(type, each.intent);
      if (!answer) return;
      answered++;
      check(answer, each);
    }),
    { seed: 7, numRuns: TYPES[type].runs },
  );
  expect(answered).toBeGreaterThan(0);
}

for (const [type, { noun, things }] of Object.entries(TYPES)) {
  const thing = fc.constantFrom(...things.split(" "));

  test(`${type}: what is ruled out never comes back`, () =>
    forAnswers(
      type,
      fc
        .tuple(thing, thing, fc.constantFrom(...NEGATIONS), fc.constantFrom(...USES))
        .filter(([wanted, refused]) => wanted !== refused)
        .map(([wanted, refused, negation, use]) => ({
          refused,
          intent: `${wanted} ${noun}${negation.replace("X", refused)}${use}`,
        })),
      ({ said }, { refused }) => expect(said).not.toContain(refused.toLowerCase()),
    ));

  test(`${type}: no wish disappears unreported, and a use is no wish`, () =>
    forAnswers(
      type,
      fc
        .tuple(thing, fc.constantFrom(...WISHES), fc.constantFrom(...USES))
        .map(([wanted, wish, use]) => ({ wish, intent: `${wanted} ${noun}, ${wish}${use}` })),
      ({ unmet }, { wish }) => {
        expect(unmet.join("|")).toContain(wish.replace(/^(with a|in) /, ""));
        expect(unmet.join("|")).not.toMatch(/fintech|title/);
      },
    ));
}
