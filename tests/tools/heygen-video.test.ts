import { expect, test } from "bun:test";
import { rmSync } from "node:fs";
import { join } from "node:path";
import { encoded } from "../support/media.ts";
import { isRunning, until } from "../support/processes.ts";
import { scratchFolder, writeFile } from "../support/sandbox.ts";
import { standIn } from "../support/stand-in.ts";
import { fileServer, refusal, withHeygen } from "./heygen.ts";
import { declineOf, litter } from "./outcomes.ts";

// heygen is the only provider of video that uses the network, so these run the whole cascade.

const files = { video: encoded("mp4") };
const url = fileServer(files);
const PROCESSING = { data: { id: "vid_1", status: "processing", video_url: null } };
const done = (name = "video") => ({ data: { id: "vid_1", status: "completed", video_url: url(name) } });
const CREATED = { data: { video_id: "vid_1", status: "pending" } };
const HELLO = ["resolve", "--type", "video", "--intent", "Hello", "--json"];

function rendering(statuses, { env, create = CREATED, look = {} } = {}) {
  const replies = {
    "avatar looks list": { data: [{ id: "look_1", name: "Look", default_voice_id: "own" }] },
    "avatar looks get": { data: { id: "me", ...look } },
    "voice list": {
      data: [
        { voice_id: "other", language: "Multilingual" },
        { voice_id: "listed", language: "German" },
      ],
    },
    "video create": create,
    "video get": statuses,
  };
  return withHeygen(replies, env);
}
const orders = (heygen) => heygen.calls("video create").map(({ stdin }) => JSON.parse(stdin));

test("a public look presents the script in its own voice, through a dropped connection", async () => {
  const { box, heygen } = rendering([refusal("network_error"), done()]);
  expect(await box.resolve("video", 'Say "hi"')).toMatchObject({
    width: 64,
    provenance: { provider: "heygen.video", video_id: "vid_1" },
  });
  expect(orders(heygen)).toEqual([
    { type: "avatar", avatar_id: "look_1", script: 'Say "hi"', voice_id: "own" },
  ]);
  expect(box.read(".media/manifest.jsonl")).not.toContain("secret");
});

test("an avatar is not given a script's markup, and a pause that it cannot keep is reported", async () => {
  const { box, heygen } = rendering(done());
  const { unmet } = await box.resolve("video", "Meet [SQL](sequel). [pause 1s] It is **fast**, for $5.");
  expect(unmet).toMatchObject([{ wish: "[pause]" }]);
  await box.resolve("video", 'One. <break time="1s"/> Two.');
  expect(orders(heygen).map(({ script }) => script)).toEqual([
    "Meet sequel.\n\nIt is fast, for $5.",
    'One. <break time="1s"/> Two.',
  ]);
});

test("the avatar, voice, language and size go into the order, and an impossible size orders nothing", async () => {
  const { box, heygen } = rendering(done());
  await box.resolve("video", "Hello", "--avatar-id", "me", "--voice-id", "mine", "--size", "1080x1920");
  await box.resolve("video", "Guten Tag", "--lang", "de");
  expect((await box.resolve("video", "Hello", "--size", "500x500")).code).toBe("no_match");
  expect(orders(heygen)).toMatchObject([
    { avatar_id: "me", voice_id: "mine", aspect_ratio: "9:16", resolution: "1080p" },
    { avatar_id: "look_1", voice_id: "listed" },
  ]);
});

test("a video that outlasts the wait gives its id, ends the cascade, and is picked up next time", async () => {
  const { box, heygen } = rendering([PROCESSING, done()], { env: { MEDIA_USE_VIDEO_WAIT: "0" } });
  standIn(box, "ltx-2-mlx", () => {});
  expect(await box.resolve("video", "Hello")).toMatchObject({ code: "video_pending", video_id: "vid_1" });
  expect((await box.resolve("video", "Hello")).id).toBe("video_001");
  expect(orders(heygen)).toHaveLength(1);
});

test("a status that is new to us means that the video is still being made", async () => {
  const { box } = rendering({ data: { status: "waiting" } }, { env: { MEDIA_USE_VIDEO_WAIT: "0" } });
  expect((await box.resolve("video", "Hello")).code).toBe("video_pending");
});

test("where the home cannot be written, a pending video says how to fetch it by hand", async () => {
  const { box } = rendering(PROCESSING, { env: { MEDIA_USE_VIDEO_WAIT: "0" } });
  writeFile(join(box.home, ".media/receipts"), "");
  expect((await box.resolve("video", "Hello")).fix).toContain("heygen video download vid_1");
});

test("Ctrl-C stops heygen, leaves no litter, and gives the id of a video that is picked up next time", async () => {
  const { box, heygen } = rendering([{ hang: true }, done()]);
  const running = box.start(HELLO);
  const pids = await heygen.hanging();
  running.child.kill("SIGINT");
  const { status, stderr } = await running.done;
  expect([status, stderr]).toEqual([130, expect.stringContaining("vid_1")]);
  expect(pids.map(isRunning)).toEqual([false, false]);
  expect(litter(box)).toEqual([]);
  expect((await box.resolve("video", "Hello")).id).toBe("video_001");
  expect(orders(heygen)).toHaveLength(1);
});

test("Ctrl-C while the order is being placed still keeps its id", async () => {
  const { box, heygen } = rendering(done(), { create: { ...CREATED, delay: 400 } });
  const running = box.start(HELLO);
  await until(() => orders(heygen).length > 0);
  running.child.kill("SIGINT");
  await running.done;
  expect((await box.resolve("video", "Hello")).id).toBe("video_001");
  expect(orders(heygen)).toHaveLength(1);
});

test("a finished video whose download failed is not ordered again", async () => {
  const { box, heygen } = rendering(done("late"));
  expect(await box.resolve("video", "Hello")).toMatchObject({ code: "download_failed", video_id: "vid_1" });
  files.late = files.video;
  expect((await box.resolve("video", "Hello")).id).toBe("video_001");
  expect(orders(heygen)).toHaveLength(1);
});

test("a video that fails says why, and the next request orders afresh", async () => {
  const { box, heygen } = rendering([{ data: { status: "failed", failure_message: "moderated" } }, done()]);
  expect(declineOf(await box.resolve("video", "Hello"), "heygen").reason).toContain("moderated");
  expect((await box.resolve("video", "Hello")).ok).toBe(true);
  expect(orders(heygen)).toHaveLength(2);
});

const broken = (message) => ({ status: 1, stderr: { error: { code: "network_error", message } } });

test.each([
  ["timed out", refusal("timeout", 4)],
  ["lost its connection", broken("request failed: Post: read tcp: connection reset by peer")],
  ["met a server's error", refusal("unclassified_server_error")],
])("an order that %s is not repeated until its receipt is deleted", async (_, failure) => {
  const { box, heygen } = rendering(done(), { create: [failure, CREATED] });
  expect((await box.resolve("video", "Hello")).code).toBe("video_unconfirmed");
  const { code, fix } = await box.resolve("video", "Hello");
  expect([code, orders(heygen).length]).toEqual(["video_unconfirmed", 1]);
  rmSync(/delete (.*)/.exec(fix)[1]);
  expect((await box.resolve("video", "Hello")).ok).toBe(true);
});

test.each([
  ["offline", broken("request failed: Post: dial tcp: lookup api: no such host")],
  ["forbidden", refusal("resource_access_denied", 3)],
  ["service_error", refusal("invalid_parameter")],
])("an order that was never taken declines as %s, and can be placed again", async (code, failure) => {
  const { box } = rendering(done(), { create: [failure, CREATED] });
  expect(declineOf(await box.resolve("video", "Hello"), "heygen").code).toBe(code);
  expect((await box.resolve("video", "Hello")).ok).toBe(true);
});

test("a named avatar keeps its own voice, on an engine that it supports", async () => {
  const look = { default_voice_id: "hers", supported_api_engines: ["avatar_v", "avatar_iii"] };
  const { box, heygen } = rendering(done(), { look });
  const reply = await box.resolve("video", "Bom dia", "--avatar-id", "me", "--lang", "pt-BR");
  expect(reply.provenance.voice).toBe("hers");
  expect(orders(heygen)).toEqual([
    {
      type: "avatar",
      avatar_id: "me",
      script: "Bom dia",
      voice_settings: { locale: "pt-BR" },
      engine: { type: "avatar_iii" },
    },
  ]);
});

test("a scene is never read aloud", async () => {
  const { box, heygen } = rendering(done());
  expect((await box.resolve("video", "ocean waves", "--as", "scene")).code).toBe("no_match");
  expect(heygen.calls()).toEqual([]);
  expect((await box.resolve("video", "Hello", "--as", "Script")).unmet).toBeUndefined();
  expect((await box.resolve("video", "Hello", "--as", "film")).code).toBe("invalid_argument");
});

test("adding or dropping --as script buys no second video, and --as scene does not get the first", async () => {
  const { box, heygen } = rendering(done());
  await box.resolve("video", "Hello");
  await box.resolve("video", "Goodbye", "--as", "script");
  expect((await box.resolve("video", "Hello", "--as", "script")).id).toBe("video_001");
  expect((await box.resolve("video", "Goodbye")).id).toBe("video_002");
  expect((await box.sibling("b").resolve("video", "Hello", "--as", "script"))._source).toBe("reused");
  expect((await box.resolve("video", "Hello", "--as", "scene")).code).toBe("no_match");
  expect(orders(heygen)).toHaveLength(2);
});

test("nor does a teammate buy a second video by adding or dropping --as script", async () => {
  const env = { MEDIA_USE_STORE: scratchFolder() };
  const { box } = rendering(done(), { env });
  await box.resolve("video", "Hello");
  await box.resolve("video", "Goodbye", "--as", "script");
  const mate = rendering(done(), { env });
  expect((await mate.box.resolve("video", "Hello", "--as", "scene")).code).toBe("no_match");
  expect((await mate.box.resolve("video", "Hello", "--as", "script"))._source).toBe("reused");
  expect((await mate.box.resolve("video", "Goodbye"))._source).toBe("reused");
  expect(orders(mate.heygen)).toEqual([]);
});

test("identical requests at once order one video", async () => {
  const { box, heygen } = rendering([PROCESSING, done()]);
  const replies = await Promise.all(Array.from({ length: 3 }, () => box.resolve("video", "Hello")));
  expect(replies.map(({ id }) => id)).toEqual(Array(3).fill("video_001"));
  expect(orders(heygen)).toHaveLength(1);
});
