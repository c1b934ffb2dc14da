import { expect, test } from "bun:test";
import { join } from "node:path";
import { setLevel } from "../../src/core/sound/level.ts";
import { loudnessOf, measureLevels, truePeak } from "../../src/core/sound/loudness.ts";
import { soundOf } from "../../src/core/sound/sound.ts";
import { openWav, writeWav } from "../../src/core/sound/wav.ts";
import { encoded, ffmpeg } from "../support/media.ts";
import { scratchFolder, writeFile } from "../support/sandbox.ts";
import { ebur128 } from "../support/sound.ts";

const noise = (rate, more) =>
  `-f lavfi -i anoisesrc=d=3:c=pink:a=0.4:seed=1:r=${rate} -af tremolo=f=1:d=0.9,lowpass=${rate / 3} ${more}`;

test.each([
  [8000, "-c:a pcm_u8"],
  [16000, "-c:a pcm_s16le -ac 2"],
  [22050, "-c:a pcm_s24le"],
  [24000, "-c:a pcm_f32le"],
  [44100, "-c:a pcm_s32le -ac 2"],
  [48000, "-c:a pcm_f64le -ac 2"],
  [96000, "-c:a pcm_s24le -ac 2 -rf64 always"],
])("WAV at %d Hz with %s measures as it does in ffmpeg", async (rate, codec) => {
  const file = writeFile(join(scratchFolder(), "in.wav"), ffmpeg(noise(rate, codec), "wav"));
  const sound = openWav({ file });
  const peer = ebur128(file);
  expect(sound.frames).toBe(3 * rate);
  expect(Math.abs((await loudnessOf(sound)) - peer.lufs)).toBeLessThan(0.35);
  expect(Math.abs(truePeak(await measureLevels(sound)) - peer.truePeak)).toBeLessThan(0.2);
  sound.close();
});

test("what needs a decoder is not opened", () => {
  for (const bytes of [
    encoded("mp3"),
    ffmpeg(noise(8000, "-c:a adpcm_ms"), "wav"),
    ffmpeg(noise(8000, "-ac 6"), "wav"),
  ]) {
    expect(openWav({ bytes })).toBeUndefined();
  }
});

test("a peak that falls between samples is found", async () => {
  const fade = (at) => Math.sin((Math.PI * at) / 4800);
  const samples = Float32Array.from(
    { length: 4800 },
    (_, at) => 0.5 * fade(at) * Math.sin((Math.PI * (at + 0.5)) / 2),
  );
  expect(truePeak(await measureLevels(soundOf(48_000, [samples])))).toBeCloseTo(-6.02, 1);
});

test.each([-30, -16, -11])("a sound is brought to %d LUFS, under -1 dBTP", async (target) => {
  const file = join(scratchFolder(), "out.wav");
  const { sound, loudness } = await setLevel(
    openWav({ bytes: ffmpeg(noise(44100, "-ac 2"), "wav") }),
    target,
  );
  await writeWav(file, sound);
  const peer = ebur128(file);
  expect(loudness).toBeCloseTo(target, 0);
  expect(Math.abs(peer.lufs - target)).toBeLessThan(0.25);
  expect(peer.truePeak).toBeLessThanOrEqual(-1);
});

test("silence has no loudness, and stays silent", async () => {
  const { sound, loudness } = await setLevel(soundOf(8000, [new Float32Array(8000)]), -16);
  expect(loudness).toBeUndefined();
  expect(sound.read(0, 8000)[0].every((sample) => sample === 0)).toBe(true);
});
