import { readEmbedded } from "../../../core/embedded.ts";
import type { Voice } from "../voices.ts";

/** By the first letter of a voice's name. */
const LANGUAGES: Record<string, Voice["language"]> = {
  a: { code: "en", region: "us" },
  b: { code: "en", region: "gb" },
  e: { code: "es" },
  f: { code: "fr", region: "fr" },
  h: { code: "hi" },
  i: { code: "it" },
  j: { code: "ja" },
  p: { code: "pt", region: "br" },
  z: { code: "zh" },
};

/** In the order in which they are chosen unasked. */
const NAMES = `af_heart am_michael af_nova am_adam af_sky bf_emma bm_george bf_isabella af_bella am_fenrir af_sarah
  am_puck af_aoede af_kore af_nicole af_alloy bm_fable af_jessica af_river am_echo am_eric am_liam am_onyx bm_lewis
  bf_alice bf_lily bm_daniel am_santa ef_dora em_alex em_santa ff_siwis hf_alpha hm_omega hf_beta hm_psi if_sara
  im_nicola jf_alpha jm_kumo jf_gongitsune jf_tebukuro jf_nezumi pf_dora pm_alex pm_santa zf_xiaobei zm_yunjian
  zf_xiaoxiao zm_yunxi zf_xiaoni zm_yunyang zf_xiaoyi zm_yunxia`;

export const STYLE_SIZE = 256;
/** Styles are stored as 16-bit multiples of this. */
export const STYLE_STEP = 2 ** -13;
/** A voice has a style for each length of input. They change ever more slowly, so only these are kept. */
export const KEPT_LENGTHS = [
  1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 14, 16, 18, 20, 22, 24, 27, 30, 34, 38, 43, 48, 55, 64, 75, 90, 110,
  135, 170, 220, 320, 510,
];

export function kokoroVoices(): Voice[] {
  return NAMES.split(/\s+/).map((id) => ({
    id,
    language: LANGUAGES[id.charAt(0)] as Voice["language"],
    gender: id.charAt(1) === "f" ? "female" : "male",
    license: "Apache-2.0",
  }));
}

/** How a voice speaks so many phonemes. */
export function styleOf({ id }: Voice, length: number): Float32Array {
  const styles = readEmbedded(`kokoro/voices/${id}.bin`);
  const enough = KEPT_LENGTHS.findIndex((kept) => kept >= length);
  const above = Math.max(1, enough);
  const [from, to] = KEPT_LENGTHS.slice(above - 1) as [number, number];
  const share = (length - from) / (to - from);
  const at = (row: number, column: number): number => styles.readInt16LE(2 * (row * STYLE_SIZE + column));
  return Float32Array.from(
    { length: STYLE_SIZE },
    (_, column) => (at(above - 1, column) * (1 - share) + at(above, column) * share) * STYLE_STEP,
  );
}
