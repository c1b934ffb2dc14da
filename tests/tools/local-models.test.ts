import { expect, test } from "bun:test";
import { join } from "node:path";
import { reclaimableBytes } from "../../src/providers/generators/machine.ts";
import { encoded, png } from "../support/media.ts";
import { sandbox, scratchFolder, writeFile } from "../support/sandbox.ts";
import { lend, standIn } from "../support/stand-in.ts";
import { declineOf, doctor } from "./outcomes.ts";

const SCHNELL = "dhairyashil--FLUX.1-schnell-mflux-4bit";
const KLEIN = "Runpod--FLUX.2-klein-4B-mflux-4bit";
const LTX = ["dgrauet--ltx-2.3-mlx-q4", "dgrauet--ltx-2.3-mlx-q8", "mlx-community--gemma-3-12b-it-4bit"];
const MFLUX = ["--provider", "mflux"];

const folder = scratchFolder();
const PICTURES = Object.fromEntries(
  [42, 43].map((seed) => [
    seed,
    writeFile(join(folder, `${seed}.png`), png({ width: 64, height: 48, seed })),
  ]),
);
const cached = (box, repository, file) =>
  writeFile(join(box.home, `.cache/huggingface/hub/models--${repository}`, file), "weights");

function machine(gigabytes, repositories, options = {}) {
  const box = sandbox({ ...options, env: { MEDIA_USE_MEMORY_GB: String(gigabytes), ...options.env } });
  for (const repository of repositories) cached(box, repository, "snapshots/abc/vae/0.safetensors");
  return box;
}

function mflux({ flag, fs, data, exit }) {
  if (flag("--path") || /[{}]/.test(flag("--output")) || fs.existsSync(flag("--output"))) exit(2);
  fs.copyFileSync(data[flag("--seed")], flag("--output"));
}
const install = (box, program = "mflux-generate", behave = mflux) => standIn(box, program, behave, PICTURES);

test("mflux gets the prompt as data, stays offline, and takes a new seed for --another", async () => {
  const box = machine(10, [SCHNELL], { name: "{client}" });
  const tool = install(box);
  const ask = (...flags) => box.json(["resolve", "--type=image", "--intent=--a fox", ...MFLUX, ...flags]);
  expect((await ask()).provenance).toMatchObject({ provider: "mflux.local", model: "flux-schnell-mflux-q4" });
  expect((await ask("--another")).provenance.seed).toBe(43);
  const [{ args, env }] = tool.calls();
  expect(args).toContain("--prompt=--a fox");
  expect(env.HF_HUB_OFFLINE).toBe("1");
});

test.each([
  [40, [SCHNELL, KLEIN], "flux2-klein-mflux-q4"],
  [10, [SCHNELL, KLEIN], "flux-schnell-mflux-q4"],
  [40, [SCHNELL], "flux-schnell-mflux-q4"],
  [40, ["black-forest-labs--FLUX.1-schnell"], "flux-schnell"],
  [4, [SCHNELL, KLEIN], "not_enough_memory"],
  [40, [], "weights_missing"],
])("with %d GB free and %j downloaded, mflux gives %s", async (gigabytes, repositories, outcome) => {
  const box = machine(gigabytes, repositories);
  for (const program of ["mflux-generate", "mflux-generate-flux2"]) install(box, program);
  const reply = await box.resolve("image", "a fox", ...MFLUX);
  expect(reply.provenance?.model ?? declineOf(reply).code).toBe(outcome);
  expect((await doctor(box))["mflux model"].ok).toBe(reply.ok);
});

test("a half-finished download counts as none, and goes on only when the network is allowed", async () => {
  const box = machine(10, [SCHNELL], { env: { MEDIA_USE_LOCAL_ONLY: "0" } });
  cached(box, SCHNELL, "blobs/123.incomplete");
  const tool = install(box);
  expect(declineOf(await box.resolve("image", "a fox", ...MFLUX, "--local-only")).code).toBe(
    "weights_missing",
  );
  expect((await box.resolve("image", "a fox", ...MFLUX)).ok).toBe(true);
  expect(tool.calls().map(({ env }) => env.HF_HUB_OFFLINE)).toEqual([undefined]);
});

test("a model that exits cleanly without a picture gives way to a smaller one", async () => {
  const box = machine(40, [SCHNELL, KLEIN]);
  install(box, "mflux-generate-flux2", () => {});
  install(box);
  expect((await box.resolve("image", "a fox", ...MFLUX)).provenance.model).toBe("flux-schnell-mflux-q4");
});

test("a size between mflux's steps is cropped by ffmpeg, or declined before any work", async () => {
  const box = machine(10, [SCHNELL], { name: "100%d" });
  const tool = install(box);
  const ask = () => box.resolve("image", "a fox", "--size", "64x36", ...MFLUX);
  expect((await ask()).fix).toContain("Install ffmpeg, or ask for --size 64x48");
  expect(tool.calls()).toEqual([]);
  lend(box, "ffmpeg");
  expect(await ask()).toMatchObject({ width: 64, height: 36 });
});

test("the crop uses the ffmpeg that HYPERFRAMES_FFMPEG_PATH names", async () => {
  const box = machine(10, [SCHNELL], { env: { HYPERFRAMES_FFMPEG_PATH: Bun.which("ffmpeg") } });
  install(box);
  const reply = await box.resolve("image", "a fox", "--size", "64x36", ...MFLUX);
  expect(reply).toMatchObject({ width: 64, height: 36 });
});

function ltx({ args, flag, fs, data, exit }) {
  const modes = args.filter((arg) => /^--(distilled|one-stage|two-stage|two-stages-hq)$/.test(arg));
  if (args[0] !== "generate" || !flag("--frame-rate") || modes.length !== 1 || flag("--frames") % 8 !== 1)
    exit(2);
  fs.copyFileSync(data.clip, flag("--output"));
}
const CLIP = { clip: writeFile(join(folder, "clip.mp4"), encoded("mp4")) };

test.each([
  [32, "ltx-2.3-mlx-q8"],
  [14, "ltx-2.3-mlx-q4"],
])("with %d GB free, %s makes a clip of the asked size and length", async (gigabytes, model) => {
  const box = machine(gigabytes, LTX);
  lend(box, "ffmpeg");
  const tool = standIn(box, "ltx-2-mlx", ltx, CLIP);
  expect(await box.resolve("video", "waves", "--duration", "2.5", "--size", "128x72")).toMatchObject({
    width: 128,
    height: 72,
    provenance: { provider: "ltx.local", model, restricted: expect.stringContaining("paid licence") },
  });
  expect(tool.calls()[0].args.join(" ")).toContain("--frames 65 ");
});

test("LTX does not stand in for an avatar, nor run without ffmpeg or its text encoder", async () => {
  const box = machine(32, LTX.slice(0, 2));
  const tool = standIn(box, "ltx-2-mlx", ltx, CLIP);
  expect(declineOf(await box.resolve("video", "Hello", "--avatar-id", "me"), "ltx").reason).toContain(
    "avatar",
  );
  expect(declineOf(await box.resolve("video", "Hello", "--as", "script"), "ltx")).toBeUndefined();
  expect(declineOf(await box.resolve("video", "waves"), "ltx").code).toBe("ffmpeg_missing");
  lend(box, "ffmpeg");
  expect(declineOf(await box.resolve("video", "waves"), "ltx").code).toBe("weights_missing");
  expect(tool.calls()).toEqual([]);
});

test("on macOS, memory that the system gives up on demand counts as free", () => {
  const vmStat = `Mach Virtual Memory Statistics: (page size of 16384 bytes)
Pages free:                               100.
Pages active:                            9000.
Pages inactive:                           800.
Pages speculative:                        100.
Pages wired down:                        5000.`;
  expect(reclaimableBytes(vmStat)).toBe(16_384_000);
});
