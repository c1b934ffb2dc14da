import { afterEach, expect, test } from "bun:test";
import { readdirSync, rmSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { folderOf } from "../plugins/support.ts";
import { sandboxWithSounds } from "../support/library.ts";
import { wav } from "../support/media.ts";
import { command } from "../support/sandbox.ts";
import { standIn } from "../support/stand-in.ts";

const clients = [];
afterEach(() => Promise.all(clients.splice(0).map((client) => client.close())));

/** A server started in a project's folder, with no flag. */
function connect(box, ...flags) {
  box.write("index.html", "");
  return connectIn(box.project, box, { flags });
}

async function connectIn(cwd, box, { flags = [], roots, mode = "legacy" } = {}) {
  const client = new Client(
    { name: "test", version: "1" },
    { capabilities: roots ? { roots: {} } : {}, versionNegotiation: { mode } },
  );
  if (roots)
    client.setRequestHandler("roots/list", () => ({
      roots: roots.map((path) => ({ uri: pathToFileURL(path).href })),
    }));
  const [program, ...args] = [...command, "mcp", ...flags];
  await client.connect(
    new StdioClientTransport({
      command: program,
      args,
      cwd,
      env: box.environment,
      stderr: "ignore",
    }),
  );
  clients.push(client);
  const call = (name, input = {}, options = {}) => client.callTool({ name, arguments: input }, options);
  return { client, call, json: async (name, input) => JSON.parse((await call(name, input)).content[0].text) };
}

test("resolve's arguments are named like the flags", async () => {
  const { client } = await connect(sandboxWithSounds());
  const { tools } = await client.listTools();
  const { properties, required } = tools.find(({ name }) => name === "resolve").inputSchema;
  expect(required).toEqual(["type"]);
  expect(properties.type.enum).toContain("sfx");
  expect(properties["local-only"]).toEqual({ type: "boolean", description: expect.any(String) });
  expect(tools.find(({ name }) => name === "prefs_record").inputSchema.required).toEqual(["key", "value"]);
});

test("a resolve gives what the command line gives, and its hints reach the model", async () => {
  const box = sandboxWithSounds();
  const { call, json } = await connect(box);
  const { structuredContent } = await call("resolve", { type: "sfx", intent: "whoosh" });
  expect({ ...structuredContent, _source: "cached" }).toEqual(await box.resolve("sfx", "whoosh"));
  expect(await json("candidates", { type: "sfx" })).toEqual(await box.json(["candidates", "-t", "sfx"]));
  expect((await call("resolve", { type: "sfx", intent: "short whoosh" })).content[1].text).toContain(
    "similar cached",
  );
});

test("a failure is a tool error with the command line's code, and the server goes on", async () => {
  const { call, json } = await connect(sandboxWithSounds());
  expect(await call("resolve", { type: "sfx", intent: "goat" })).toMatchObject({
    isError: true,
    structuredContent: { code: "no_match" },
  });
  expect((await json("resolve", { type: "sound", intent: "pop" })).code).toBe("unknown_type");
  expect((await json("resolve", { type: "sfx", intent: "pop", batch: "-" })).code).toBe("invalid_argument");
  expect((await json("resolve", { type: "sfx", intent: "pop" })).id).toBe("sfx_001");
});

test("calls at once get their own ids, and identical ones share an asset", async () => {
  const box = sandboxWithSounds();
  const { json } = await connect(box);
  const intents = ["pop", "chime", "pop", "click", "pop"];
  const ids = (await Promise.all(intents.map((intent) => json("resolve", { type: "sfx", intent })))).map(
    ({ id }) => id,
  );
  expect([new Set(ids).size, box.ledger().length]).toEqual([3, 3]);
  expect([ids[2], ids[4]]).toEqual([ids[0], ids[0]]);
});

test("preferences and recipes pass from one project to another", async () => {
  const box = sandboxWithSounds();
  const next = box.sibling("next");
  box.write("frame.md", "# Look\n");
  box.write("STORYBOARD.md", "## Frame 1\n- duration: 3s\n");
  const { json } = await connect(next, "--project", box.project);
  await json("prefs_record", { key: "aspect", value: "9:16" });
  expect((await json("prefs_get")).aspect).toMatchObject({ value: "9:16", source: "project" });
  await json("recipe_freeze", { name: "promo", workflow: "launch" });
  expect(await json("recipe_list", { project: next.project })).toMatchObject([
    { name: "promo", aspect: "9:16" },
  ]);
  await json("recipe_use", { name: "promo", project: next.project });
  expect(next.read("frame.md")).toBe("# Look\n");
});

test("the server exits when its client goes away", async () => {
  expect(await sandboxWithSounds().run(["mcp"])).toMatchObject({ status: 0, stdout: "" });
});

const POP = { type: "sfx", intent: "pop" };

test("started in the home folder, it refuses until a project is named", async () => {
  const box = sandboxWithSounds();
  const { json } = await connectIn(box.home, box);
  for (const project of [undefined, "", ".", "video", "~"])
    expect((await json("resolve", { ...POP, project })).code).toBe("project_not_found");
  expect(readdirSync(box.home)).toEqual([]);
  expect((await json("resolve", { ...POP, project: box.project })).id).toBe("sfx_001");
});

test("an empty project is the flag's, ~ is the home folder, and a file is looked for in the project", async () => {
  const box = sandboxWithSounds();
  const { json } = await connectIn(box.project, box, { flags: ["--project", "~/video"] });
  await Bun.write(`${box.home}/video/in/a.wav`, wav({ hertz: 300 }));
  expect((await json("resolve", { type: "bgm", from: "in/a.wav", project: "" })).id).toBe("bgm_001");
  expect([readdirSync(box.project), readdirSync(`${box.home}/video`).sort()]).toEqual([[], [".media", "in"]]);
});

test.each(["legacy", { pin: "2026-07-28" }])("the client's roots name the project (%j)", async (mode) => {
  const box = sandboxWithSounds();
  const roots = [box.project];
  const { json } = await connectIn(box.home, box, { roots, mode });
  await json("resolve", POP);
  expect(box.ledger()).toHaveLength(1);
  const other = box.sibling("other");
  other.write("index.html", "");
  roots.push(other.project);
  expect((await json("list")).error).toContain("several folders");
});

test("hints are in the structured result of their own call", async () => {
  const { call } = await connect(sandboxWithSounds());
  const asked = { pop: "de", chime: "fr", click: "it" };
  const results = await Promise.all(
    Object.entries(asked).map(([intent, lang]) => call("resolve", { type: "sfx", intent, lang })),
  );
  expect(results.map(({ structuredContent }) => structuredContent.hints.join().match(/--lang \w+/g))).toEqual(
    [["--lang de"], ["--lang fr"], ["--lang it"]],
  );
});

test("list, verify and credits give what the command line gives", async () => {
  const box = sandboxWithSounds();
  const { call, json } = await connect(box);
  await json("resolve", POP);
  box.write("index.html", '<audio src=".media/audio/sfx/sfx_009.mp3">');
  for (const name of ["list", "verify", "credits"]) expect(await json(name)).toEqual(await box.json([name]));
  expect((await call("verify", { strict: true })).isError).toBe(true);
  expect((await json("verify", { strict: "yes" })).code).toBe("invalid_argument");
});

test("long work reports progress, and then gives a job to wait for", async () => {
  const box = sandboxWithSounds();
  const { call, json } = await connect(box, "--wait", "3");
  // Another program's lock holds the work up.
  const lock = box.write(".media/.lock", "");
  const reports = [];
  const { structuredContent } = await call("resolve", POP, { onprogress: (report) => reports.push(report) });
  expect([structuredContent.code, reports[0].progress]).toEqual(["pending", 2]);
  rmSync(lock);
  let reply = structuredContent;
  while (reply.code === "pending") reply = await json("wait", { job: reply.job });
  expect(reply.id).toBe("sfx_001");
  expect((await json("wait", { job: structuredContent.job })).code).toBe("unknown_id");
});

test("audio writes its files in the project, wherever the server runs", async () => {
  const box = sandboxWithSounds();
  box.write("film/audio_request.json", '{"lines":[{"id":"01","sfx":["whoosh"]}],"bgm":{"mode":"none"}}');
  const { json } = await connect(box, "--project", "film");
  const { sfx } = await json("audio", { html: "audio.html" });
  expect(box.read("film/audio.html")).toContain(`src="${sfx[0].file}"`);
  expect(JSON.parse(box.read("film/audio_meta.json")).sfx).toEqual(sfx);
});

test("`as` reaches the provider of a video", async () => {
  const box = sandboxWithSounds();
  const behave = ({ args, stdin, print }) =>
    print(
      args[0] === "describe"
        ? { protocol: 1, types: ["video"], reach: "tool", honours: ["as"] }
        : { declined: `no ${JSON.parse(stdin).as}` },
    );
  standIn(box, "mine", behave, {}, folderOf(box));
  const { json } = await connect(box);
  const { declined } = await json("resolve", { type: "video", intent: "ocean waves", as: "scene" });
  expect(declined[0]).toMatchObject({ provider: "plugin.mine", reason: "no scene" });
});
