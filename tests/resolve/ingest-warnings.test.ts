import { expect, test } from "bun:test";
import { execSync } from "node:child_process";
import { BARS, encoded, ffmpeg, TONE } from "../support/media.ts";
import { sandbox } from "../support/sandbox.ts";

async function ingest(type, name, bytes, box = sandbox()) {
  if (bytes) box.write(name, bytes);
  const { stdout, stderr } = await box.run(["resolve", "-t", type, "--from", name, "--json"]);
  return { box, reply: JSON.parse(stdout), stderr };
}
const drawing = (body) => `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9">${body}</svg>`;
const PHOTO = '<image id="i" href="photo.png"/>';

test.each([
  [`<path d="M0 0h9v9z"/>${PHOTO}`, "the link to photo.png"],
  [
    '<style>@import url("https://fonts.example/css?key=secret");</style><text>Hi</text>',
    "the link to https://fonts.example/css.",
  ],
  ['<script>1</script><circle r="4" onclick="1"/>', "<script>, the attribute onclick"],
])("an SVG says what was taken out of %s", async (body, named) => {
  const { reply, stderr } = await ingest("image", "a.svg", drawing(body));
  expect(reply.ok).toBe(true);
  expect(stderr).toContain(`took out of a.svg: ${named}`);
});

test.each([
  PHOTO,
  `<clipPath id="c"><circle r="4"/></clipPath><g clip-path="url(#c)">${PHOTO}</g>`,
  `<rect width="9" height="9" fill="url(#p)"/><defs><pattern id="p"><use href="#i"/></pattern>${PHOTO}</defs>`,
])("an SVG that is only %s is refused", async (body) => {
  const { box, reply } = await ingest("image", "a.svg", drawing(body));
  expect(reply).toMatchObject({ code: "invalid_svg", error: expect.stringContaining("photo.png") });
  expect(box.ledger()).toEqual([]);
});

test.each([
  ["ProRes", "video", `${BARS} -c:v prores_ks`, "mov"],
  ["ProRes", "video", `${BARS} -c:v prores_ks -profile:v 4444 -pix_fmt yuva444p10le`, "mov"],
  ["Motion JPEG", "video", `${BARS} -c:v mjpeg`, "mov"],
  ["Motion JPEG", "video", `${BARS} -c:v mjpeg`, "mkv"],
  ["MPEG-4 Part 2", "video", `${BARS} -c:v mpeg4`, "mp4"],
  ['the codec "rle"', "video", `${BARS} -c:v qtrle`, "mov"],
  ["Dolby Digital", "video", `${BARS} ${TONE} -pix_fmt yuv420p -c:a ac3`, "mp4"],
  ["ALAC", "bgm", `${TONE} -c:a alac`, "m4a"],
])("%s gets a warning, whose command ends it (%#)", async (codec, type, args, extension) => {
  const { box, reply, stderr } = await ingest(type, `my take.${extension}`, ffmpeg(args, extension));
  expect(reply.ok).toBe(true);
  expect(stderr).toContain(`holds ${codec}`);
  const [, command, output] = /^[^\n]*(ffmpeg .* (\S+))\n$/.exec(stderr);
  execSync(command, { cwd: box.project, stdio: "ignore" });
  const converted = await ingest(type, output, undefined, box);
  expect([converted.reply.ok, converted.stderr, converted.reply.transparent]).toEqual([
    true,
    "",
    reply.transparent,
  ]);
});

test.each(["mp4", "mov", "webm", "mkv"])("an ordinary %s gets no warning", async (format) => {
  const { reply, stderr } = await ingest("video", "clip", encoded(format));
  expect([stderr, reply.duration, reply.picture_duration]).toEqual(["", 1, undefined]);
});

test.each(["mp4", "mkv"])(
  "a %s whose picture ends before its sound gives both lengths",
  async (extension) => {
    const args = `${BARS.replace("duration=1", "duration=1.5")} ${TONE.replace("duration=1", "duration=4")} -pix_fmt yuv420p`;
    const { reply, stderr } = await ingest("video", "clip", ffmpeg(args, extension));
    expect(reply).toMatchObject({ duration: 4, picture_duration: 1.5, sound_duration: 4 });
    expect(stderr).toBe("media-use: clip has 1.5s of picture and 4s of sound\n");
  },
);

test.each(["mkv", "webm"])(
  "a %s whose clock starts at 100 s lasts as long as it plays",
  async (extension) => {
    const bytes = ffmpeg(`${BARS} ${TONE} -pix_fmt yuv420p -output_ts_offset 100`, extension);
    const { reply, stderr } = await ingest("video", "clip", bytes);
    expect([reply.duration, stderr]).toEqual([1, ""]);
  },
);
