import { expect, test } from "bun:test";
import { rmSync } from "node:fs";
import { join } from "node:path";
import { png } from "../support/media.ts";
import { sandbox, writeFile } from "../support/sandbox.ts";
import { lend, standIn } from "../support/stand-in.ts";
import { declineOf, doctor } from "./outcomes.ts";

const PICTURE = png({ width: 96, height: 64 });
const ONLY = ["--provider", "codex"];

async function codex({ args, data, fs, path, print, exit, hang }) {
  if (args.includes("-c") || (data.onlyExec && args[0] !== "exec")) exit(2);
  if (args[0] === "login")
    exit(
      data.signedOut ? 1 : 0,
      data.signedOut ? "Not logged in" : `Logged in using ${data.using ?? "ChatGPT"}`,
    );
  if (args[0] === "features") return print(data.features ?? "image_generation  stable  true\n");
  const save = (thread, bytes) => {
    const folder = path.join(process.env.HOME, ".codex/generated_images", thread);
    fs.mkdirSync(folder, { recursive: true });
    fs.writeFileSync(path.join(folder, "call_1.png"), bytes);
  };
  print({ type: "thread.started", thread_id: "mine" });
  if (!data.savesNothing) save("mine", fs.readFileSync(data.picture));
  save("another-session", "someone else's picture");
  if (data.hangs) await hang();
  if (data.failure) print({ type: "turn.failed", error: { message: data.failure } });
  exit(data.failure ? 1 : 0);
}

function withCodex(data = {}) {
  const box = sandbox({ env: { MEDIA_USE_LOCAL_ONLY: "0" } });
  const picture = writeFile(join(box.root, "picture.png"), PICTURE);
  const claims = { "https://api.openai.com/auth": { chatgpt_plan_type: data.plan ?? "plus" } };
  const id_token = `header.${Buffer.from(JSON.stringify(claims)).toString("base64url")}.signature`;
  writeFile(join(box.home, ".codex/auth.json"), JSON.stringify({ tokens: { id_token } }));
  return { box, tool: standIn(box, "codex", codex, { picture, ...data }) };
}

test("the picture comes from this run's thread, and the intent goes in as a quoted description", async () => {
  const { box, tool } = withCodex();
  const reply = await box.resolve("image", 'a "red" fox', ...ONLY);
  expect(reply.provenance.provider).toBe("codex.image_gen");
  expect(box.bytes(reply.path)).toEqual(PICTURE);
  const [{ args, stdin }] = tool.calls("exec");
  expect(stdin).toEndWith('\n"a \\"red\\" fox"');
  expect(args.slice(-3)).toEqual(["--enable", "image_generation", "-"]);
});

test("an older Codex is given the feature's older name", async () => {
  const { box, tool } = withCodex({ features: "image_generation stable true\nimagegenext beta false\n" });
  await box.resolve("image", "a fox", ...ONLY);
  expect(tool.calls("exec")[0].args).toContain("imagegenext");
});

test("a Codex that cannot be asked about its sign-in or features is tried anyway", async () => {
  expect((await withCodex({ onlyExec: true }).box.resolve("image", "a fox", ...ONLY)).ok).toBe(true);
});

test("a picture is kept although the run failed after making it", async () => {
  const { box } = withCodex({ failure: "stream disconnected before completion" });
  expect((await box.resolve("image", "a fox", ...ONLY)).ok).toBe(true);
});

test("a picture that the project could not take is collected, and --another makes a new one", async () => {
  const { box, tool } = withCodex();
  const obstacle = box.write(".media/images", "a file where a folder belongs");
  expect((await box.resolve("image", "a fox", ...ONLY)).ok).toBe(false);
  rmSync(obstacle);
  expect((await box.resolve("image", "a fox", ...ONLY)).ok).toBe(true);
  expect(tool.calls("exec")).toHaveLength(1);
  await box.resolve("image", "a fox", "--another", ...ONLY);
  expect(tool.calls("exec")).toHaveLength(2);
});

test("a picture that was made before Ctrl-C is collected", async () => {
  const { box, tool } = withCodex({ hangs: true });
  const running = box.start(["resolve", "-t", "image", "-i", "a fox", ...ONLY]);
  await tool.hanging();
  running.child.kill("SIGINT");
  expect((await running.done).status).toBe(130);
  expect((await box.resolve("image", "a fox", ...ONLY)).ok).toBe(true);
  expect(tool.calls("exec")).toHaveLength(1);
});

test("--size is met with ffmpeg, and without it nothing is spent", async () => {
  const { box, tool } = withCodex();
  const ask = () => box.resolve("image", "a fox", "--size", "64x36", ...ONLY);
  expect(declineOf(await ask()).code).toBe("ffmpeg_missing");
  expect(tool.calls()).toEqual([]);
  lend(box, "ffmpeg");
  expect(await ask()).toMatchObject({ width: 64, height: 36 });
});

test.each([
  [{ signedOut: true }, "signed_out", 0],
  [{ using: "an API key - sk-***" }, "forbidden", 0],
  [{ plan: "free" }, "forbidden", 0],
  [{ features: "shell_tool stable true\n" }, "tool_outdated", 0],
  [{ savesNothing: true }, "generation_failed", 1],
  [{ savesNothing: true, failure: "You've hit your usage limit." }, "no_credit", 1],
])("a Codex with %j declines with %s after %d generations", async (data, code, generations) => {
  const { box, tool } = withCodex(data);
  expect(declineOf(await box.resolve("image", "a fox", ...ONLY)).code).toBe(code);
  expect((await doctor(box))["codex image generation"].ok).toBe(generations > 0);
  expect(tool.calls("exec")).toHaveLength(generations);
});
