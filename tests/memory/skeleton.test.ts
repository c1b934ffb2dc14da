import { expect, test } from "bun:test";
import fc from "fast-check";
import { briefSkeleton, storyboardSkeleton as skeletonOf } from "../../src/core/memory/recipes/skeleton.ts";
import { BRIEF, STORYBOARD } from "./video.ts";

const storyboardSkeleton = (storyboard) => skeletonOf(storyboard).text;

const SKELETON = `---
format: 1080x1920
arc: Hook → Proof
---

## Frame 1 — Hook

- duration: 3s
- transition_in: cut
- status: outline
- src: compositions/frames/01-hook.html

<fill in: this video's words for "Hook">

## Frame 2 — Proof

- duration: 4.5s
- transition_in: crossfade
- status: outline

<fill in: this video's words for "Proof">
`;

const fieldsOf = (...lines) =>
  storyboardSkeleton(["## Frame 1", ...lines].join("\n"))
    .split("\n")
    .filter((line) => line.startsWith("- "));

test.each([
  ["no oddity", (text) => text],
  ["a byte-order mark and CRLF", (text) => `\ufeff${text.replaceAll("\n", "\r\n")}`],
  ["leading blank lines", (text) => `\n\n${text}`],
  ["no-break spaces", (text) => text.replaceAll(" ", "\u00a0")],
  ["bold fields", (text) => text.replace(/^- (\w+):/gm, "- **$1:**")],
  ["starred fields", (text) => text.replace(/^- /gm, "* ")],
  ["indented fields", (text) => text.replace(/^- /gm, "  - ")],
  ["fields without bullets", (text) => text.replace(/^- /gm, "")],
  ["fields in a table", (text) => text.replace(/^- (\w+): (.*)/gm, "| $1 | $2 |")],
  ["upper-case keys", (text) => text.replace(/^(- \w+|message|audience):/gm, (key) => key.toUpperCase())],
  ["a folded message", (text) => text.replace("message: ", "message: >-\n  first: line\n\n  ")],
  ["a message wrapped at the margin", (text) => text.replace(/message: (.*)/, 'message: "$1\nToday: more"')],
  ["a list for an audience", (text) => text.replace("audience: ", "audience:\n- owls\n- ")],
  ["no closing fence", (text) => text.replace("---\n\n", "\n").replace("## Frame 2", "---\n\n## Frame 2")],
])("a storyboard with %s gives the usual skeleton", (_, retype) => {
  expect(storyboardSkeleton(retype(STORYBOARD))).toBe(SKELETON);
});

test("sections that are not frames stay, less the message and the audience", () => {
  const direction =
    "## Direction\n\n- caption: lower third\n\n```sh\n# render\n```\n\n## Frames\n\nTwo in all.\n";
  const concept = "## Concept\n**Message:** Tea\nat dawn.\n**Pace:** slow\n**Audience:**\n- owls\n\n";
  expect(storyboardSkeleton(concept + direction)).toBe(`## Concept\n**Pace:** slow\n\n${direction}`);
});

test("settings stay, and fields that describe one video go", () => {
  const settings = ["- poster: 2s", "- type: hook", "- blueprint: zoom-out (Adapt)", "- grain: light"];
  const content = [
    '- reads: "Wake" lands (0.3-1.6s)',
    '- sound: impact on "oolong"',
    "- focal: assets/kettle.png",
    "- keyMessage: tea",
    "- on_screen: wake up",
    "- speaker: Ada Brewer",
    "- Ada: good morning",
  ];
  expect(fieldsOf(...settings, ...content)).toEqual(settings);
});

test("words that share a line with a setting go", () => {
  expect(
    fieldsOf(
      "**Duration:** 3s · **VO:** Wake up | **Status:** built",
      '- transition_in: wipe on "oolong" — as the kettle sings',
      "- **Beat Timing:** in at 3.5s (whip-pan)",
    ),
  ).toEqual([
    "- duration: 3s",
    "- status: outline",
    "- transition_in: wipe on …",
    "- beat_timing: in at 3.5s (whip-pan)",
  ]);
});

test("a section with a frame's fields is a frame in any language", () => {
  expect(storyboardSkeleton("## 镜头一\n- duration: 2s\n- voiceover: 早安\n\n蒸汽升起。\n")).toBe(
    `## 镜头一\n\n- duration: 2s\n\n<fill in: this video's words for "镜头一">\n`,
  );
});

test("a brief keeps its reusable frontmatter and its headings", () => {
  expect(briefSkeleton(`${BRIEF}\n### Oolong\n\n\`\`\`\n## steam\n\`\`\`\n`)).toBe(
    "---\nworkflow: promo\nlength: 8s\n---\n\n## Intent\n\n<fill in: this video's intent>\n",
  );
});

test("however a storyboard is typed, its structure stays and no word of its content does", () => {
  const pick = fc.constantFrom;
  const words = fc.array(pick("zq", "Zq", "zq:", '"zq"', "zq,", "**zq**", "зэд", "词语"), {
    minLength: 1,
    maxLength: 6,
  });
  const sentence = words.map((list) => list.join(" "));
  const value = fc
    .tuple(
      pick("$1", "|\n    $1\n\n    $2", "$1\n$2", "\n    - $1\n    - duration: 9s $2", "\n> $1"),
      sentence,
      sentence,
    )
    .map(([form, first, second]) => form.replace("$1", first).replace("$2", second));
  const contentKey = pick(
    "voiceover",
    "VO",
    "voice_over",
    "Narration",
    "scene",
    "Visual Description",
    "caption",
  );
  const prose = fc
    .tuple(pick("", "- ", "> ", "#### ", "##### Scene 2 ", "```\n# $\n```\n", "<!-- $ -->"), sentence)
    .map(([form, text]) => `\n${form.replace("$", text)}${text}\n`);
  const frame = fc.record({
    heading: pick(
      "## Frame 1",
      "### BEAT 2.1",
      "## Scene A",
      "## Frame one",
      "## **Frame 3**",
      "##Frame4",
      "## 🎬 Scene 5",
    ),
    style: pick("- K: ", "* K: ", "+ K : ", "K: ", "- **K:** ", "**K**: ", "- __K:__ ", "1. `K`: ", "- K："),
    content: fc.array(fc.tuple(contentKey, value), { maxLength: 3 }),
    prose: fc.array(prose, { maxLength: 3 }),
  });
  const typeFrame = ({ heading, style, content, prose }, index) => {
    const fields = [...content, ["duration", `${index + 1}s`], ["status", "built"], ...content];
    return [heading, ...fields.map(([key, text]) => style.replace("K", key) + text), ...prose].join("\n");
  };
  const property = fc.property(value, fc.array(frame, { minLength: 1, maxLength: 4 }), (message, frames) => {
    const head = `---\nformat: 1x1\nmessage: ${message.replace(/\n(?! )/g, "\n  ")}\n---\n`;
    const skeleton = storyboardSkeleton(`${head}${frames.map(typeFrame).join("\n")}\n## Fonts\nInter\n`);
    expect(skeleton).not.toMatch(/zq|зэд|词语/i);
    expect(skeleton).toStartWith("---\nformat: 1x1\n---\n");
    expect(skeleton).toEndWith("## Fonts\nInter\n");
    frames.forEach(({ heading }, index) => {
      expect(skeleton).toContain(`${heading}\n\n- duration: ${index + 1}s\n- status: outline\n\n<fill in: `);
    });
  });
  fc.assert(property, { seed: 5, numRuns: 500 });
});

test.each([
  ["S1 — Kettle (0–4s)", "S2 — Cup (4–8s)"],
  ["0:00–0:04 Kettle", "0:04–0:08 Cup"],
  ["Kettle (0s to 4.5s)", "Cup (4.5-8 sec)"],
  ["1. Kettle", "2. Cup"],
  ["Act I: Kettle", "Act II: Cup"],
  ["Escena 1", "Escena 2"],
  ["第1幕", "第2幕"],
  ["Scene-by-scene\n\nAll at dawn.\n\n### S1 — Kettle", "# S2 — Cup"],
  ["Scene breakdown\n\n### Kettle", "# Cup"],
])("frames headed %j are each blanked", (first, second) => {
  const heading = (title) => `##${title.startsWith("#") ? "" : " "}${title}`;
  const { text, frames } = skeletonOf(
    `# Tea\n\n${heading(first)}\n\nSteam rises.\n\n${heading(second)}\n\nOolong pours.\n\n## Style\n\nWarm.\n`,
  );
  expect([frames, text.match(/<fill in/g).length]).toEqual([2, 2]);
  expect(text).not.toMatch(/steam|oolong|dawn/i);
  expect(text).toContain("Warm.");
});

test("a brief drops what is about one video", () => {
  expect(
    briefSkeleton('---\nworkflow: promo\nangle: "oolong at dawn"\nCTA: Buy oolong\naspect: 9:16\n---\n'),
  ).toBe("---\nworkflow: promo\naspect: 9:16\n---\n");
});
