// The promo's motion. Every moment comes from audio_meta.json, so the picture follows an edited script.

/** In seconds: a scene wipes in during the breath before its line. */
const WIPE = 0.5;
const CHART_WIDTH = 1120;
const LEVELS_PER_SECOND = 40;

const one = (selector) => document.querySelector(selector);
const all = (selector) => [...document.querySelectorAll(selector)];
const add = (parent, tag, properties) =>
  parent.appendChild(Object.assign(document.createElement(tag), properties));
const hidden = { clipPath: "inset(0% 100% 0% 0%)" };
const shown = { clipPath: "inset(0% 0% 0% 0%)" };

window.animate = (timeline, meta) => {
  const lines = Object.fromEntries(meta.voices.map((voice) => [voice.id, lineOf(voice)]));
  for (const line of Object.values(lines)) enterScene(timeline, line);
  hook(timeline, lines.hook);
  ask(timeline, lines.ask);
  voice(timeline, lines.voice);
  sounds(timeline, lines.sounds, meta.sfx);
  music(timeline, lines.music, meta.bgm);
  looks(timeline, lines.looks);
  end(timeline, lines.end);
  captions(timeline, Object.values(lines), meta.vtt);
};

/** A line, timed from the start of the video. `at(word)` is when that word begins. */
function lineOf({ id, start_s: start, duration_s: duration, words: own, levels }) {
  const words = own.map((word) => ({ text: word.text, start: start + word.start, end: start + word.end }));
  const at = (text) => words.find((word) => word.text.replace(/\W+$/, "") === text).start;
  return { id, start, duration, words, levels, at };
}

function enterScene(timeline, { id, start, duration, at }) {
  const from = Math.max(0, start - WIPE * 0.6);
  const scene = one(`#${id}`);
  if (start > 0) {
    timeline.set(scene, { display: "block" }, from);
    timeline.fromTo(scene, hidden, { ...shown, duration: WIPE, ease: "power3.inOut" }, from);
    timeline.set(scene.previousElementSibling, { display: "none" }, from + WIPE);
  }
  timeline.to(`#${id} .backdrop`, { x: -40, duration: start + duration - from, ease: "none" }, from);
  const heading = one(`#${id} :is(h2, h1 span)`);
  if (heading) timeline.from(heading, { y: 40, duration: 1.1 }, from);
  for (const thing of all(`#${id} [data-on]`)) {
    timeline.from(thing, { y: 44, opacity: 0 }, at(thing.dataset.on) - 0.06);
  }
}

function hook(timeline, { at }) {
  timeline.from("#hook figure", { y: 50, opacity: 0, stagger: 0.07 }, at("Your"));
  // The cue is five pops, of which the last is on the word.
  const popping = { scale: 0, ease: "back.out(2.4)", duration: 0.35, stagger: 0.08 };
  timeline.from("#hook figure img", popping, at("files") - 0.34);
}

function ask(timeline, { start, at }) {
  const entered = at("words");
  const typing = { duration: entered - start - 0.4, ease: `steps(${one("#command").textContent.length})` };
  timeline.fromTo("#command", hidden, { ...shown, ...typing }, start + 0.2);
  timeline.from("#reply", { y: 14, opacity: 0, duration: 0.3 }, entered);
  timeline.from(".rocket", { scale: 0, rotation: -25, ease: "back.out(1.6)" }, entered);
  timeline.to(".rocket img", { x: 12, y: -12, duration: 1.6, ease: "sine.inOut" }, entered);
}

/** Draws rows of bars twice, dim and lit, and uncovers the lit ones behind a playhead. */
function chart(timeline, { id, start }, seconds, rows) {
  const count = 112;
  const paths = rows.map(({ name, y, height, levelAt }) => {
    const levels = Array.from({ length: count }, (_, bar) => levelAt(((bar + 0.5) / count) * seconds));
    const scale = height / 2 / Math.max(...levels);
    const bars = levels.map(
      (level, bar) => `M${((bar + 0.5) / count) * CHART_WIDTH} ${y - level * scale}v${2 * level * scale}`,
    );
    return `<path class="${name}" d="${bars.join("")}"/>`;
  });
  const box = one(`#${id} .chart`);
  const [, lit] = ["dim", "lit"].map((className) =>
    add(box, "div", { className, innerHTML: `<svg>${paths.join("")}</svg>` }),
  );
  const playing = { duration: seconds, ease: "none" };
  timeline.fromTo(lit, hidden, { ...shown, ...playing }, start);
  timeline.to(add(box, "i", { className: "playhead" }), { x: CHART_WIDTH, ...playing }, start);
  return box;
}

const levelIn = (levels, seconds) => levels[Math.floor(seconds * LEVELS_PER_SECOND)] ?? 0;

function voice(timeline, line) {
  const seconds = line.words.at(-1).end - line.start;
  const levelAt = (time) => levelIn(line.levels, time);
  const box = chart(timeline, line, seconds, [{ name: "speech", y: 110, height: 210, levelAt }]);
  for (const { text, start, end } of line.words) {
    const word = add(box, "p", { className: "word", textContent: text });
    add(word, "code", { textContent: (start - line.start).toFixed(2) });
    word.style.left = `${((start - line.start) / seconds) * CHART_WIDTH}px`;
    word.style.width = `${((end - start) / seconds) * CHART_WIDTH - 4}px`;
    timeline.to(word, { backgroundColor: "#14120f", color: "#f6f0e2", duration: 0.1 }, start - 0.04);
  }
}

function sounds(timeline, { start, at }, cues) {
  timeline.from("#sounds figure", { y: 70, opacity: 0, stagger: 0.1 }, start);
  for (const card of all("#sounds figure")) {
    const { name, on } = cues.find((cue) => cue.on === card.dataset.cue);
    const [picture, caption] = card.children;
    caption.textContent = `${name} · ${at(on).toFixed(2)} s`;
    timeline.to(card, { backgroundColor: "#f6f0e2", y: -14, duration: 0.2 }, at(on) - 0.04);
    timeline.from(
      picture,
      { scale: 0, rotation: -30, ease: "elastic.out(1, 0.5)", duration: 0.9 },
      at(on) - 0.04,
    );
  }
}

/** The lower row is the music as it plays: its own level, times the lane that ducks it. */
function music(timeline, line, { levels }) {
  const { points } = JSON.parse(one("#bgm").dataset.automation).lanes[0];
  const volumeAt = (time) => {
    const next = points.findIndex(({ t }) => t > time);
    const [from, to] = [points[next - 1], points[next]];
    return gsap.utils.mapRange(from.t, to.t, from.v, to.v, time);
  };
  const musicAt = (time) => levelIn(levels, line.start + time) * volumeAt(line.start + time);
  chart(timeline, line, line.duration - 0.3, [
    { name: "speech", y: 78, height: 96, levelAt: (time) => levelIn(line.levels, time) },
    { name: "bed", y: 240, height: 230, levelAt: musicAt },
  ]);
}

function looks(timeline, { at, start, duration }) {
  for (const { id, dataset } of all("#looks figure:has(p)")) {
    timeline.from(`#${id} p > *`, { scale: 0.4, opacity: 0, stagger: 0.06 }, at(dataset.on));
  }
  timeline.from("#maps img", { scale: 1.25, duration: start + duration - at("maps") }, at("maps"));
}

function end(timeline, { words }) {
  timeline.from("#made", { y: 20, opacity: 0 }, words.at(-1).end + 0.4);
}

/** The captions file groups the words, and the meta file lights each as it is said. */
function captions(timeline, lines, vtt) {
  const words = lines.flatMap((line) => line.words);
  const secondsOf = (stamp) => stamp.split(":").reduce((sum, part) => sum * 60 + Number(part), 0);
  for (const [, from, to, text] of vtt.matchAll(/(\S+) --> (\S+)\n(.+)/g)) {
    const cue = add(one("#captions"), "p");
    timeline.set(cue, { display: "block" }, secondsOf(from)).set(cue, { display: "none" }, secondsOf(to));
    for (const word of words.splice(0, text.split(" ").length)) {
      const span = add(cue, "span", { textContent: `${word.text} ` });
      timeline.set(span, { color: "#ff8a5c" }, word.start).set(span, { color: "#f6f0e2" }, word.end);
    }
  }
}
