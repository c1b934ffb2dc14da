import { expect, test } from "bun:test";
import { appendFileSync, chmodSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { png, wav } from "../support/media.ts";
import { isRunning } from "../support/processes.ts";
import { repository, sandbox, scratchFolder, writeFile } from "../support/sandbox.ts";
import { closeServersAfterAll, serve, status } from "../support/server.ts";
import { standIn } from "../support/stand-in.ts";
import { declineOf, doctor, litter } from "../tools/outcomes.ts";
import { folderOf } from "./support.ts";

closeServersAfterAll();
const nowhere = await serve(() => status(404));
const SOUND = writeFile(join(scratchFolder(), "sound.wav"), wav({ seconds: 2 }));
const ONLY = ["--provider", "plugin.mine"];

async function behave({ args, stdin, data, fs, print, exit, sleep, hang }) {
  if (args[0] === "describe") return print(data.description);
  const file = `${JSON.parse(stdin).out_dir}/made`;
  fs.copyFileSync(data.source, file);
  if (data.link) fs.symlinkSync(data.link, "link");
  await sleep(data.delay ?? 0);
  for (const line of data.lines ?? [{ file, description: "made", ...data.offer }]) print(line);
  if (data.floods) for (;;) await Bun.write(Bun.stdout, "x".repeat(65_536));
  if (data.hangs) await hang();
  if (data.crashes) exit(3, "out of cheese\n");
}

function withPlugin(described = {}, data = {}, box = sandbox({ env: nowhere.env }), name = "mine") {
  const description = { protocol: 1, types: ["sfx"], reach: "tool", ...described };
  return { box, plugin: standIn(box, name, behave, { description, source: SOUND, ...data }, folderOf(box)) };
}
const paid = (data, described) => withPlugin({ reach: "paid", ...described }, data);
const asked = (plugin) => plugin.calls("offer").map(({ stdin }) => JSON.parse(stdin));

test("the plugin in docs/plugins.md is at most twenty lines, and works, blind to the project's settings", async () => {
  const [, code] = /```js\n(.*?)```/s.exec(readFileSync(join(repository, "docs/plugins.md"), "utf8"));
  expect(code.trimEnd().split("\n").length).toBeLessThanOrEqual(20);
  const box = sandbox();
  const guard = 'if (process.env.FROM_PROJECT) throw new Error("it read the project");';
  writeFile(join(folderOf(box), "Placeholder.mjs"), `\uFEFF${code}${guard}`.replaceAll("\n", "\r\n"));
  box.write(".env", "FROM_PROJECT=1");
  box.write("bunfig.toml", 'preload = ["./preload.js"]');
  box.write("preload.js", "process.env.FROM_PROJECT = 1");
  box.write(".media/providers/other.mjs", "");
  const args = [
    "resolve",
    "--type=image",
    "--intent=placeholder for <hero>",
    "--size=640x360",
    "--project",
    box.project,
  ];
  const reply = await box.json(args, { cwd: box.root });
  expect(reply).toMatchObject({
    width: 640,
    provenance: { provider: "plugin.placeholder", license: "CC0-1.0" },
  });
  expect(reply.unmet).toBeUndefined();
  const { checks } = await box.json(["doctor", "--project", box.project], { cwd: box.root });
  expect(checks.filter(({ name }) => name.startsWith("plugin."))).toMatchObject([
    { name: "plugin.placeholder", ok: true },
  ]);
  expect(litter(box)).toEqual([]);
});

test("a description is asked for once, until the file changes, and another type runs nothing", async () => {
  const { box, plugin } = withPlugin();
  expect((await box.resolve("sfx", "whoosh")).provenance.provider).toBe("plugin.mine");
  await box.resolve("icon", "rocket");
  expect(plugin.calls().map(({ args }) => args[0])).toEqual(["describe", "offer"]);
  appendFileSync(plugin.path, "\n");
  await box.resolve("sfx", "whoosh");
  expect(plugin.calls()).toHaveLength(2);
  await box.resolve("icon", "house");
  expect(plugin.calls("describe")).toHaveLength(2);
});

test("a plugin comes after the provider that it names, which may be a plugin", async () => {
  const declines = { lines: [{ declined: "no" }] };
  const { box } = withPlugin({ after: "bundled" }, declines);
  withPlugin({ after: "plugin.mine" }, declines, box, "a");
  withPlugin({ reach: "network" }, declines, box, "z");
  const { declined } = await box.resolve("sfx", "qwzx", "--local-only");
  expect(declined.map(({ provider }) => provider)).toEqual([
    "plugin.z",
    "heygen.audio.sounds",
    "bundled.sfx",
    "plugin.mine",
    "plugin.a",
    "openverse.sfx",
  ]);
  expect(declined[0].code).toBe("local_only");
});

test.each([
  ["crashes", { lines: [], crashes: true }, "exited with status 3: out of cheese"],
  ["hangs", { lines: [], hangs: true }, "did not finish"],
  ["floods its output", { lines: [], floods: true }, "more than the limit"],
  ["prints nonsense", { lines: ["<html>\n"] }, "not JSON"],
  ["prints half an offer", { lines: [{ description: "x" }] }, "either a file or a url"],
  ["offers a file elsewhere", { offer: { file: SOUND } }, "inside out_dir"],
  ["offers a link to elsewhere", { link: SOUND, offer: { file: "link" } }, "inside out_dir"],
  ["offers a picture as a sound", { source: writeFile(join(scratchFolder(), "p"), png()) }, "plugin.mine"],
  ["cannot describe itself", { description: { protocol: 2 } }, "protocol"],
])("one that %s is passed over in one line", async (_, data, cause) => {
  const { box } = withPlugin({}, data);
  const env = data.hangs && { MEDIA_USE_PLUGIN_TIMEOUT: "1" };
  const { status, stderr } = await box.run(["resolve", "-t", "sfx", "-i", "whoosh"], { env });
  expect([status, stderr]).toEqual([
    0,
    expect.stringMatching(/^media-use: used bundled.sfx, and passed over plugin.mine: .*\n$/),
  ]);
  expect(stderr).toContain(cause);
  expect(litter(box)).toEqual([]);
});

test("doctor says what is wrong with a plugin, and leaves other files alone", async () => {
  const { box, plugin } = withPlugin();
  chmodSync(plugin.path, 0o644);
  writeFile(join(folderOf(box), "typo.mjs"), "nope();");
  for (const name of ["README.md", ".DS_Store", "typo.mjs.bak"])
    writeFile(join(folderOf(box), name), "", { mode: 0o755 });
  const rows = Object.values(await doctor(box)).filter(({ name }) => name.startsWith("plugin."));
  expect(rows).toMatchObject([
    { name: "plugin.typo", ok: false, detail: expect.stringContaining("nope is not defined") },
    { name: "plugin.mine", ok: false, fix: expect.stringContaining("chmod +x") },
  ]);
});

test("a voice gets its script without marks, and comes back with pauses, captions and what is unmet", async () => {
  const words = [
    { word: "Hello", start: 0.1, end: 0.6 },
    { word: "world", start: 1, end: 1.8 },
  ];
  const { box, plugin } = withPlugin({ types: ["voice"], honours: ["lang"] }, { offer: { words } });
  const reply = await box.resolve(
    "voice",
    "**Hello.** [pause 1.4s] World.",
    "--lang",
    "en-gb",
    "--speed",
    "1.5",
  );
  expect(asked(plugin)).toMatchObject([
    { type: "voice", intent: "Hello. World.", lang: "en-GB", speed: 1.5 },
  ]);
  expect(reply).toMatchObject({
    duration: 3,
    provenance: { timings: "engine" },
    unmet: [{ wish: "--speed 1.5" }],
  });
  expect(JSON.parse(box.read(reply.word_timings))[1]).toEqual({ word: "World.", start: 2, end: 2.8 });
  expect(box.read(reply.captions)).toStartWith("WEBVTT");
});

test("a plugin's sound is fitted, cached and shared, and stays paid for once the plugin is gone", async () => {
  const env = { ...nowhere.env, MEDIA_USE_STORE: scratchFolder() };
  const { box, plugin } = withPlugin(
    { reach: "paid" },
    { offer: { restricted: "Not for sale" } },
    sandbox({ env }),
  );
  const source = await box.resolve("sfx", "hum");
  expect(await box.resolve("sfx", "hum", "--duration", "5", "--fit")).toMatchObject({
    duration: 5,
    provenance: { restricted: "Not for sale" },
  });
  expect((await box.sibling().resolve("sfx", "hum"))._source).toBe("reused");
  expect((await sandbox({ env }).resolve("sfx", "hum")).provenance).toMatchObject({
    provider: "plugin.mine",
    store: true,
  });
  expect(asked(plugin)).toHaveLength(1);
  expect(readdirSync(join(box.home, ".media/receipts"))).toEqual([]);

  rmSync(join(box.home, ".media"), { recursive: true });
  const later = { MEDIA_USE_STORE: scratchFolder() };
  await box.run(["store", "push"], { env: later });
  expect((await sandbox({ env: later }).resolve("sfx", "hum")).sha256).toBe(source.sha256);
  rmSync(box.path(source.path));
  const lost = await box.json(["resolve", "-t", "sfx", "-i", "hum"], { env: { MEDIA_USE_STORE: "" } });
  expect(lost.code).toBe("asset_missing");
});

test("identical requests at once, from two projects, pay once", async () => {
  const { box, plugin } = paid({ delay: 500 });
  const replies = await Promise.all([box, box, box.sibling()].map((each) => each.resolve("sfx", "hum")));
  expect(replies.map(({ id }) => id)).toEqual(Array(3).fill("sfx_001"));
  expect(asked(plugin)).toHaveLength(1);
});

test("a paid result whose download failed is collected, not bought again", async () => {
  let reply = () => status(404);
  const files = await serve(() => reply());
  const { box, plugin } = paid({ lines: [{ url: `${files.url}/a.wav?key=secret`, description: "made" }] });
  expect((await box.resolve("sfx", "hum", ...ONLY)).fix).toContain("at no cost");
  reply = () => wav();
  expect((await box.resolve("sfx", "hum", ...ONLY)).ok).toBe(true);
  expect(asked(plugin)).toHaveLength(1);
  expect(box.read(".media/manifest.jsonl")).not.toContain("secret");
});

test("a paid file that the project could not take is not bought again", async () => {
  const { box, plugin } = paid();
  const obstacle = box.write(".media/audio", "a file where a folder belongs");
  expect((await box.resolve("sfx", "hum")).ok).toBe(false);
  rmSync(obstacle);
  expect((await box.resolve("sfx", "hum")).provenance.provider).toBe("plugin.mine");
  expect(asked(plugin)).toHaveLength(1);
});

test.each(["SIGINT", "SIGKILL"])(
  "after %s, a paid plugin is not run again until its receipt is deleted",
  async (signal) => {
    const { box, plugin } = paid({ lines: [], hangs: true });
    const running = box.start(["resolve", "-t", "sfx", "-i", "hum"]);
    const pids = await plugin.hanging();
    running.child.kill(signal);
    const { status } = await running.done;
    if (signal === "SIGINT") expect([status, pids.map(isRunning)]).toEqual([130, [false, false]]);
    else for (const pid of pids) process.kill(pid);
    const reply = await box.resolve("sfx", "hum", ...ONLY);
    expect([declineOf(reply).code, asked(plugin).length]).toEqual(["unconfirmed", 1]);
    rmSync(/delete (\S+\.json)/.exec(reply.fix)[1]);
    withPlugin({ reach: "paid" }, {}, box);
    expect((await box.resolve("sfx", "hum", ...ONLY)).ok).toBe(true);
  },
);

test("what a paid plugin offered before it crashed is kept", async () => {
  expect((await paid({ crashes: true }).box.resolve("sfx", "hum")).provenance.provider).toBe("plugin.mine");
});

test("a paid plugin that declined is asked again", async () => {
  const { box, plugin } = paid({ lines: [{ declined: "no credit", code: "no_credit" }] });
  for (const _ of [1, 2]) expect(declineOf(await box.resolve("sfx", "hum", ...ONLY)).code).toBe("no_credit");
  expect(asked(plugin)).toHaveLength(2);
});

test("a video plugin that does not tell a scene from a script gets neither", async () => {
  const { box, plugin } = paid({}, { types: ["video"] });
  expect((await box.resolve("video", "ocean waves", "--as", "scene")).fix).toContain(
    "--provider plugin.mine",
  );
  expect(asked(plugin)).toEqual([]);
});

/** A shell script that uses only the keys that every plugin must. */
function shellPlugin(box, lineEnd = "\n") {
  const lines = [
    "#!/bin/sh",
    `[ "$1" = describe ] && echo '{"protocol":1,"types":["sfx"],"reach":"paid"}' && exit`,
    `/bin/cp '${SOUND}' made`,
    `printf '{\\n  "file": "made",\\n  "description": "made"\\n}\\n'`,
  ];
  writeFile(join(folderOf(box), "mine"), lines.join(lineEnd) + lineEnd, { mode: 0o755 });
}

test("a shell script may print its offer over several lines, as jq does", async () => {
  const box = sandbox({ env: nowhere.env });
  shellPlugin(box);
  expect((await box.resolve("sfx", "hum")).provenance.provider).toBe("plugin.mine");
});

test("a script with CRLF line endings is told so", async () => {
  const box = sandbox();
  shellPlugin(box, "\r\n");
  expect((await box.run(["resolve", "-t", "sfx", "-i", "whoosh"])).stderr).toContain("CRLF");
});

test("in a batch, a line's `as` outranks the command line's, and each is a request of its own", async () => {
  const { box, plugin } = withPlugin(
    { types: ["video"], honours: ["as"] },
    { lines: [{ declined: "none" }] },
  );
  const lines = [{ intent: "ocean waves" }, { intent: "ocean waves", as: "script" }];
  await box.run([
    "resolve",
    "-t",
    "video",
    "--as",
    "scene",
    "--batch",
    box.write("b.json", JSON.stringify(lines)),
  ]);
  expect(
    asked(plugin)
      .map(({ as }) => as)
      .sort(),
  ).toEqual(["scene", "script"]);
});
