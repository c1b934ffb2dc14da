import { readFileSync } from "node:fs";
import { join } from "node:path";
import { cleanSvg } from "../../src/core/content/clean-svg.ts";
import { inspect } from "../../src/core/content/inspect.ts";
import { normaliseCube } from "../../src/core/cube/normalise.ts";
import { readSource } from "../../src/core/housekeeping/pages/links.ts";
import { AssetFinder } from "../../src/core/housekeeping/references/finder.ts";
import { readIntent } from "../../src/core/intent/intent.ts";
import { LIMITS } from "../../src/core/limits.ts";
import { openWav } from "../../src/core/sound/wav.ts";
import { type Language, parseLanguage } from "../../src/providers/voice/language.ts";
import { phonemize } from "../../src/providers/voice/text/phonemes.ts";
import { readScript } from "../../src/providers/voice/text/script.ts";
import { writeSample } from "../samples.ts";
import type { Corpus } from "./mutate.ts";

interface Target extends Omit<Corpus, "samples"> {
  /** `folder` is for any files that it takes to make them. */
  samples(folder: string): Buffer[];
  /** How many times the usual cap on time it may take. */
  slowness?: number;
  parse(input: Buffer): unknown;
}

const LARGE = 200_000;
const texts =
  (...samples: string[]): Target["samples"] =>
  () =>
    samples.map((sample) => Buffer.from(sample));

function sounds(folder: string): Buffer[] {
  const formats = "wav mp3 m4a aac ogg opus flac webm".split(" ").map((ending) => [ending]);
  formats.push(["wav", "-c:a", "pcm_f32le", "-ac", "3"], ["wav", "-c:a", "pcm_s24le", "-rf64", "always"]);
  return formats.map(([ending, ...options], at) =>
    readFileSync(
      writeSample(
        join(folder, `sample-${at}.${ending}`),
        ["sine=duration=0.1:sample_rate=16000"],
        ...options,
      ),
    ),
  );
}

export const TARGETS: Record<string, Target> = {
  intent: {
    samples: texts(
      "soft whoosh with a long tail as the card lands, no bass or drums",
      "upbeat pop at 120 bpm in F# minor, 3/4, drop at 0:04, twenty-five seconds, seamless loop",
      "rocket in rgb(10 20 30 / 50%) instead of #f00, drum-free, 9:16 — café 🚀 火箭",
    ),
    mostBytes: LIMITS.intentCharacters,
    brackets: [
      ["(", ")"],
      ["rgb(", ")"],
      ["not ", " or "],
    ],
    parse: (input) => readIntent(input.toString()),
  },
  script: {
    samples: texts(
      "# Meet [SQL](sequel) Studio. [pause 0.8s] It is **fast**, *very* [fast](https://acme.io/a_b).\n- `AWS` 🎉",
      "On 03/04/2025 at 9:30pm, Dr. O'Neil paid $1,299.50 (12.5%) for v2.0.1: 3–5 km/h, +1 (555) 010-2030, a@acme.io.",
      'Chapter IV: the 1990s & 2nd-gen GPUs (e.g. 4K, 1/2 off, -5°C, 10x, #1, €3.5M)… “Don\'t!” See www.acme.io/docs <break time="1s"/>\n\n> 1. Jan. 5th, 3–4 p.m. | getUserName() ~~old~~',
      "2025年3月4日，我们花了¥1,299，增长了12.5%。[pause] 欢迎使用iPhone！",
    ),
    mostBytes: LIMITS.intentCharacters,
    brackets: [
      ["[", "](a)"],
      ["(", ")"],
      ["*", "*"],
      ["**a ", " b**"],
      ["<a>", "</a>"],
      ["`", "`"],
    ],
    // Guessing the sounds of a word takes milliseconds, and a script may hold 2,500 unknown ones.
    slowness: 5,
    parse(input) {
      const language = parseLanguage(input.includes("我") ? "zh" : "en") as Language;
      return phonemize(readScript(input.toString(), language), language, new AbortController().signal);
    },
  },
  audio: {
    samples: sounds,
    mostBytes: LARGE,
    brackets: [
      ["\0\0\0\0moov", ""],
      ["LIST\0\0\0\0", ""],
      ["ID3\x04\0\0\0\0\0\0", ""],
    ],
    async parse(bytes) {
      await inspect({ bytes }, { name: "it" });
      openWav({ bytes })?.read(0, 1000);
    },
  },
  cube: {
    samples: texts(
      'TITLE "a"\n# b\nDOMAIN_MIN 0 0 0\nDOMAIN_MAX 1 1 1\nLUT_3D_SIZE 2\n0 0 0\n1 0 0\n0 1 0\n1 1 0\n0 0 1\n1 0 1\n0 1 1\n1 1 1\n',
      "LUT_1D_SIZE 3\nLUT_1D_INPUT_RANGE -0.5 2\n0 0 0\n0.4 5e-1 .6\n1 1 1\n",
      "LUT_IN_VIDEO_RANGE\rLUT_1D_SIZE 2\rLUT_3D_SIZE 2\rLUT_3D_INPUT_RANGE 0 1.5\r0 0 0\r1 1 1\r0 0 0\r1 0 0\r0 1 0\r1 1 0\r0 0 1\r1 0 1\r0 1 1\r1 1 1\r",
    ),
    mostBytes: LARGE,
    brackets: [],
    parse: (input) => normaliseCube(input),
  },
  svg: {
    samples: texts(
      '<?xml version="1.0"?><!DOCTYPE svg [<!ENTITY a "b">]><svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 8 8"><style>@import url(a.css);.a{fill:url(#g)}/*c*/</style><g onload="x()"><path d="M0 0h8" class="&a;"/></g></svg>',
      '<svg xmlns="http://www.w3.org/2000/svg" width="8px" height="1e1"><a href="javascript:x"><use href="#a"/></a><image href="data:image/svg+xml;base64,PHN2Zy8+"/><script><![CDATA[1]]></script><rect style="fill:url( \'b.png\' )"/></svg>',
      '<svg width="2em" style="height:50%"><?a b?><!-- c --><mask id="m"><use xlink:href="http://h/a#b"/></mask><set attributeName="href" to="x"/><foreignObject><p xmlns="http://www.w3.org/1999/xhtml">&#x41;&amp;</p></foreignObject><style>a{b:image-set("c" 1x) \\75rl(d)}</style><image href="data:image/svg+xml,%3Csvg onload=%22x%22/%3E"/></svg>',
    ),
    mostBytes: LARGE,
    brackets: [
      ["<g>", "</g>"],
      ['<a:g xmlns:a="b">', "</a:g>"],
      ["url(", ")"],
      ["@media{", "}"],
      ["<![CDATA[", "]]>"],
      ["/*", "*/"],
    ],
    async parse(bytes) {
      cleanSvg(bytes);
      await inspect({ bytes }, { name: "it" });
    },
  },
  references: {
    samples: texts(
      '<!-- a --><img src=".media/images/icon_001.svg" srcset="a.png 1x, b%20c.png 2x"><style>@import "x.css";a{b:url(//h/c.png)}</style><template><audio data-color-grading=\'{"lut":{"src":"a.cube"}}\'></template>',
      // biome-ignore lint/suspicious/noTemplateCurlyInString: it is a page's script.
      '<script>/* a */ const D = ".media/images/"; i.src = D + n + `icon_${n}.svg`; import.meta.glob("./.media/**/*.{png,svg}"); // b\n/[/"]/.test(a)</script>',
      `<link rel="stylesheet" href="a.css"><script type="text/html"><b style="c:url(&quot;d.png&quot;)" onclick="e('<img src=f.png>')"></script><script>join(".media", "images"); g = '{"h":"\\u002emedia\\/i.png"}'; import("./j.js")</script>`,
    ),
    mostBytes: LARGE,
    brackets: [
      ["<template>", "</template>"],
      ['<script type="text/html">', "</script>"],
      ["`${", "}`"],
      ["url(", ")"],
      ["{a,", "}"],
      ["/*", "*/"],
    ],
    parse(input) {
      const text = input.toString();
      const finder = new AssetFinder([{ id: "icon_001", type: "icon", path: ".media/images/icon_001.svg" }]);
      return [
        finder.usedIn("a.html", text),
        ...["a.html", "a.js", "a.css"].map((path) => readSource(path, text)),
      ];
    },
  },
};
