import type { OptionName } from "../core/options.ts";
import type { Provider, ProviderTable, Reach, Registry } from "../core/provider.ts";

function provider(name: string, reach: Reach, load: Provider["load"], ...honours: OptionName[]): Provider {
  return { name, reach, load, honours };
}

const SPOKEN: OptionName[] = ["voice_id", "lang"];
const MARKED: OptionName[] = ["variant", "color"];

const heygen = (search: "soundOffers" | "assetOffers") => async () =>
  (await import("./heygen/install.ts")).searching(search);
const heygenSounds = provider("heygen.audio.sounds", "network", heygen("soundOffers"));
const heygenAssets = provider("heygen.asset.search", "network", heygen("assetOffers"), "color");
const flags = provider("bundled.flag", "embedded", () => import("./flag/provider.ts"));

const BUILT_IN: ProviderTable = {
  bgm: [
    heygenSounds,
    provider("openverse.music", "network", () => import("./openverse/music.ts")),
    provider("generated.bed", "embedded", () => import("./bed/provider.ts"), "fit", "loop"),
  ],
  sfx: [
    heygenSounds,
    provider("bundled.sfx", "embedded", () => import("./sfx/provider.ts")),
    provider("openverse.sfx", "network", () => import("./openverse/sfx.ts")),
  ],
  voice: [
    provider("heygen.tts", "paid", () => import("./heygen/tts.ts"), ...SPOKEN, "speed"),
    provider("kokoro.local", "tool", () => import("./voice/kokoro/provider.ts"), ...SPOKEN, "speed"),
    provider("piper.local", "tool", () => import("./voice/piper.ts"), ...SPOKEN, "speed"),
    provider("system.tts", "tool", () => import("./voice/system.ts"), ...SPOKEN, "speed"),
  ],
  image: [
    provider("generated.map", "embedded", () => import("./map/provider.ts"), "color"),
    heygenAssets,
    flags,
    provider("generated.background", "embedded", () => import("./background/provider.ts"), "color"),
    provider("openverse.image", "network", () => import("./openverse/image.ts")),
    provider("mflux.local", "tool", () => import("./generators/mflux.ts"), "color"),
    provider("codex.image_gen", "paid", () => import("./generators/codex.ts"), "color"),
  ],
  icon: [
    flags,
    provider("bundled.icon", "embedded", () => import("./icon/bundled.ts"), "color"),
    heygenAssets,
    provider("iconify", "network", () => import("./icon/iconify.ts"), "color"),
    provider("bundled.emoji", "embedded", () => import("./icon/last-resort.ts")),
  ],
  logo: [
    provider("bundled.logo", "embedded", () => import("./logo/bundled.ts"), ...MARKED),
    provider("svgl", "network", () => import("./logo/online/svgl.ts"), ...MARKED),
    provider("simple-icons", "network", () => import("./logo/online/simple-icons.ts"), ...MARKED),
    provider("github.avatar", "network", () => import("./logo/online/github-avatar.ts")),
    provider("favicon.ddg", "network", () => import("./logo/online/favicon.ts")),
  ],
  font: [
    provider("project.font", "embedded", () => import("./font/own.ts"), "lang"),
    provider("bundled.font", "embedded", () => import("./font/bundled.ts"), "lang"),
    provider("fontsource", "network", () => import("./font/fontsource.ts"), "lang"),
  ],
  brand: [provider("design_spec", "embedded", () => import("./brand/provider.ts"))],
  video: [
    provider("heygen.video", "paid", () => import("./heygen/video.ts"), ...SPOKEN, "avatar_id", "as"),
    provider("ltx.local", "tool", () => import("./generators/ltx.ts"), "color", "as"),
  ],
  grade: [
    provider("color_grade.local", "embedded", () => import("./color/grade.ts"), "params", "for_sha256"),
  ],
  lut: [provider("cube_lut.local", "embedded", () => import("./color/lut.ts"), "params")],
  derived: [provider("fit.local", "embedded", () => import("./fit/provider.ts"), "fit", "loop", "loudness")],
};

export const PROVIDERS: Registry = {
  ...BUILT_IN,
  async withPlugins(signal, afresh = false) {
    const files = (await import("./plugin/files.ts")).pluginFiles();
    if (files.length === 0) return BUILT_IN;
    return (await import("./plugin/line-up.ts")).lineUp(BUILT_IN, files, signal, afresh);
  },
};
