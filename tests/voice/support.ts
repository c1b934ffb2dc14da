import { sandbox } from "../support/sandbox.ts";
import { power, samplesOf } from "../support/sound.ts";
import { lend } from "../support/stand-in.ts";

export function having(...programs) {
  const box = sandbox();
  lend(box, ...programs);
  return box;
}

export const wordsOf = (box, reply) => JSON.parse(box.read(reply.word_timings));

/** A function that gives the level of a file between two times, in dB of full scale. */
export function levelsOf(path) {
  const samples = samplesOf(path, 8000);
  return (from, to) => 10 * Math.log10(power(samples.slice(from * 8000, to * 8000)));
}
