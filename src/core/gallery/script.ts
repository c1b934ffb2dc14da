/** Runs in the page. It reads what the cards hold, and never writes markup. */
export const SCRIPT = `
const fold = (text) => text.normalize("NFKD").replace(/[\\u0300-\\u036f]/g, "").toLowerCase();
const cards = [...document.querySelectorAll("article")].map((card) => [card, fold(card.dataset.words + " " + card.textContent)]);
const filter = document.getElementById("filter");
const chosen = (name) => document.querySelector("[name=" + name + "]:checked").value;

function applyFilter() {
  const words = fold(filter.value).split(/\\s+/);
  const [type, use] = [chosen("type"), chosen("use")];
  let shown = 0;
  for (const [card, text] of cards) {
    const fits = (!type || card.dataset.type === type) && (!use || card.dataset.use === use);
    card.hidden = !(fits && words.every((word) => text.includes(word)));
    if (!card.hidden) shown++;
  }
  for (const takes of document.querySelectorAll(".takes")) takes.hidden = !takes.querySelector("article:not([hidden])");
  const all = cards.length + (cards.length === 1 ? " asset" : " assets");
  document.getElementById("count").value = shown === cards.length ? all : shown + " of " + all;
  document.getElementById("empty").hidden = shown > 0;
}
applyFilter();
addEventListener("pageshow", applyFilter);
const made = document.querySelector("time");
made.textContent = new Date(made.dateTime).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });

// Media events do not bubble, so all are caught on the way down.
function on(event, selector, handle) {
  const listener = ({ target }) => {
    const element = target.closest?.(selector);
    if (element) handle(element, element.closest(".stage"));
  };
  document.addEventListener(event, listener, true);
}
on("input", "header input", () => {
  applyFilter();
  scrollTo(0, 0);
});
on("input", ".wipe", (wipe, stage) => stage.style.setProperty("--wipe", wipe.value + "%"));

on("click", "[data-copy]", async (button) => {
  button.dataset.label ??= button.textContent;
  try {
    await navigator.clipboard.writeText(button.dataset.copy);
    button.textContent = "Copied";
    setTimeout(() => (button.textContent = button.dataset.label), 1200);
  } catch {
    prompt("Copy this:", button.dataset.copy);
  }
});

const dialog = document.querySelector("dialog");
on("click", ".picture", (_, stage) => {
  dialog.querySelector("img").src = stage.querySelector("img").src;
  dialog.showModal();
});
on("click", "dialog", () => dialog.close());

// A page on disk is not told why a file fails. Every browser has the usual sounds and pictures, but not every codec.
const UNPLAYABLE = "This browser cannot play it, or the file is gone";
on("error", ".stage audio, .stage img", (_, stage) => (stage.dataset.fault = "The file is missing or unreadable. Run media-use verify"));
on("error", "video", (_, stage) => (stage.dataset.fault = UNPLAYABLE));
on("loadedmetadata", "video", (video, stage) => video.videoWidth || (stage.dataset.fault = UNPLAYABLE));

let playing;
on("click", ".play", (_, stage) => {
  const audio = stage.querySelector("audio");
  if (audio.paused) audio.play().catch(() => stage.classList.remove("playing"));
  else audio.pause();
});
on("play", "audio, video", (player, stage) => {
  if (playing !== player) playing?.pause();
  playing = player;
  stage.classList.add("playing");
});
on("pause", "audio, video", (_, stage) => stage.classList.remove("playing"));
on("timeupdate", "audio", (audio, stage) => {
  const played = audio.ended ? 0 : audio.currentTime / audio.duration || 0;
  stage.querySelector(".seek").value = played;
  stage.style.setProperty("--played", played * 100 + "%");
});
on("input", ".seek", (seek, stage) => {
  const [audio, share] = [stage.querySelector("audio"), seek.value];
  const go = () => (audio.currentTime = share * audio.duration);
  stage.style.setProperty("--played", share * 100 + "%");
  if (audio.duration) return go();
  audio.onloadedmetadata = go;
  audio.preload = "metadata";
});

async function decoded(copy, bars) {
  const bytes = Uint8Array.from(atob(copy.textContent), (character) => character.charCodeAt(0));
  const sound = await new OfflineAudioContext(1, 1, 22050).decodeAudioData(bytes.buffer);
  const levels = Array(bars).fill(0);
  for (let channel = 0; channel < sound.numberOfChannels; channel++) {
    sound.getChannelData(channel).forEach((sample, at) => {
      const bar = Math.floor((at * bars) / sound.length);
      levels[bar] = Math.max(levels[bar], Math.abs(sample));
    });
  }
  const highest = Math.max(...levels);
  const peak = ((levels.indexOf(highest) + 0.5) / bars) * sound.duration;
  return { levels: levels.map((level) => (100 * level) / (highest || 1)), peak, seconds: sound.duration };
}

async function drawSound(stage) {
  const { levels, peak, seconds, sound } = stage.dataset;
  const copy = document.getElementById(sound);
  const bars = stage.querySelector("svg").viewBox.baseVal.width;
  const wave = levels ? { levels: levels.split(",") } : copy && (await decoded(copy, bars).catch(() => {}));
  if (!wave) return;
  const lines = wave.levels.map((level, bar) => "M" + (bar + 0.5) + " " + -(level / 2 + 1) + "v" + (+level + 2));
  stage.querySelector("path").setAttribute("d", lines.join(""));
  const [at, mark] = [Number(peak || wave.peak), stage.querySelector(".peak")];
  const share = Math.min(1, at / (wave.seconds ?? seconds) || 0);
  Object.assign(mark, { hidden: false, textContent: "peak " + at.toFixed(2) + " s" });
  mark.style.setProperty("--at", share * 100 + "%");
}

function showFont(stage) {
  const { family, src } = stage.dataset;
  if (src.endsWith(".css")) document.head.append(Object.assign(document.createElement("link"), { rel: "stylesheet", href: src }));
  else document.fonts.add(new FontFace(family, "url(" + src + ")"));
  stage.style.fontFamily = JSON.stringify(family);
}

// What takes work to show waits until it is in sight.
const SHOW = { sound: drawSound, specimen: showFont, film: (stage) => (stage.querySelector("video").preload = "metadata") };
const watcher = new IntersectionObserver((entries) => {
  for (const { target } of entries.filter(({ isIntersecting }) => isIntersecting)) {
    watcher.unobserve(target);
    const stage = target.querySelector(".stage");
    SHOW[stage.classList[1]]?.(stage);
  }
}, { rootMargin: "600px" });
for (const [card] of cards) watcher.observe(card);
`;
