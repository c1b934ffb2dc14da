import { expect, test } from "bun:test";
import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { Deadline } from "../../src/core/store/team/deadline.ts";
import { approvedVideo, freeze, use } from "../memory/video.ts";
import { sandbox, scratchFolder, writeFile } from "../support/sandbox.ts";
import { closeServersAfterAll, serve, status } from "../support/server.ts";
import { fileServer } from "../tools/heygen.ts";
import { bucketAt, SPEECH, teammate } from "./team.ts";

closeServersAfterAll();
const url = fileServer({ speech: SPEECH });
const error = (code, name) =>
  status(code, {}, `<Error><Code>${name}</Code><Message>key at /home/ann</Message></Error>`);
const say = (box, words, ...flags) => box.run(["resolve", "-t", "voice", "-i", words, ...flags]);

async function withStore(answer, env = {}) {
  const server = await serve(answer);
  return { server, box: teammate({ ...bucketAt(server.url), ...env }, url("speech")) };
}

const ailments = {
  "answered with an error": () => error(500, "InternalError"),
  "is in another region": () => status(301, { location: "http://127.0.0.1:1/" }),
  "answered with an error .RequestTimeout": () => error(400, "RequestTimeout"),
  "cannot be reached": (_, request) => void request.socket.destroy(),
  "is too slow": (_, __, response) => void response.writeHead(200).write("{"),
};

test.each(Object.keys(ailments))("a store that %s costs one line, and is then left alone", async (cause) => {
  const limit = cause === "is too slow" ? { MEDIA_USE_STORE_TIMEOUT: "" } : {};
  const { server, box } = await withStore(ailments[cause], limit);
  const first = await say(box, "Hello");
  expect([first.status, first.stderr]).toEqual([
    0,
    expect.stringMatching(`^[^\\n/]*store ${cause}[^\\n/]*\\n$`),
  ]);
  const asked = server.requests.length;
  expect(await say(box, "Goodbye")).toMatchObject({ status: 0, stderr: "" });
  expect(server.requests).toHaveLength(asked);
  expect((await box.json(["store", "status"])).error).toMatch(new RegExp(cause));
});

test("a pause does not hide in silence that the team may have recipes", async () => {
  const { box } = await withStore(() => error(500, "InternalError"));
  for (const told of [/answered with an error/g, /recipes were left out/g]) {
    const { stderr } = await box.run(["recipe", "use", "--name", "weekly"]);
    expect([stderr.match(told).length, stderr.match(/^media-use:/gm).length]).toEqual([1, 1]);
  }
});

test("a full store fails no resolve, and is still asked for answers", async () => {
  const { server, box } = await withStore((_, { method }) =>
    method === "PUT" ? error(507, "Full") : status(404),
  );
  expect(await say(box, "Hello")).toMatchObject({
    status: 0,
    stderr: expect.stringMatching(/^[^\n]*is full[^\n]*\n$/),
  });
  const asked = server.requests.length;
  expect(await say(box, "Goodbye")).toMatchObject({ status: 0, stderr: "" });
  expect(server.requests).toHaveLength(asked + 1);
});

test("a hit in the project or the home, and --local-only, never touch the store", async () => {
  const { server, box } = await withStore(({ search }, { method }) =>
    status(method === "PUT" || search ? 200 : 404),
  );
  await say(box, "Hello");
  const asked = server.requests.length;
  expect((await box.resolve("voice", "Hello"))._source).toBe("cached");
  expect((await box.sibling("next").resolve("voice", "Hello"))._source).toBe("reused");
  expect((await box.resolve("sfx", "pop", "--local-only")).ok).toBe(true);
  expect(await box.json(["recipe", "list", "--local-only"])).toEqual([]);
  expect((await box.json(["store", "push", "--local-only"])).code).toBe("local_only");
  expect(server.requests).toHaveLength(asked);
  expect(await box.json(["store", "status"])).toMatchObject({ writable: false, code: "store_unsafe" });
});

test("a store that is named wrongly, or is not mounted, fails no resolve and is not repeated back", async () => {
  for (const named of ["s3://key:secret@team", "https://team", join(scratchFolder(), "secret/drive/media")]) {
    const box = sandbox({ env: { MEDIA_USE_STORE: named } });
    const { status, stderr } = await box.run(["resolve", "-t", "sfx", "-i", "pop"]);
    const report = await box.run(["store", "status"]);
    expect([status, stderr.split("\n").length, report.status]).toEqual([0, 2, 1]);
    expect(stderr + report.stderr).not.toContain("secret");
  }
});

test("a batch says once that the store is named wrongly, and makes no folder of an address in quotes", async () => {
  const box = sandbox({ env: { MEDIA_USE_STORE: '"s3://team"' } });
  const requests = [{}, { another: true }, { another: true }].map((flags) => ({
    type: "icon",
    intent: "arrow",
    ...flags,
  }));
  const { stderr } = await box.run(["resolve", "--batch", box.write("batch.json", JSON.stringify(requests))]);
  expect(stderr.match(/store.*/g)).toEqual(["store was not used: MEDIA_USE_STORE names no store"]);
});

test("a large file that got through earns no patience for a hang after it", async () => {
  const deadline = new Deadline({ seconds: 0.05, of: "total" }, new AbortController().signal);
  await deadline.wait(
    async () => {},
    () => 1e12,
  );
  await expect(deadline.wait(() => new Promise(() => {}))).rejects.toMatchObject({ code: "store_slow" });
});

test("a project's files name no store", async () => {
  const box = sandbox();
  box.write(".media/config.json", JSON.stringify({ store: scratchFolder() }));
  expect((await box.json(["store", "status"])).code).toBe("no_store");
});

test("a recipe comes from the folders above, up to the repository's root", async () => {
  const series = approvedVideo();
  await freeze(series);
  const episode = series.path("season/ep2");
  mkdirSync(episode, { recursive: true });
  const mate = sandbox();
  const inEpisode = (...args) => mate.json(["recipe", ...args], { cwd: episode });
  writeFile(series.path("season/.git"), "gitdir: elsewhere");
  expect(await inEpisode("list")).toEqual([]);
  expect(await mate.json(["recipe", "list", "-p", series.path("ep1")])).toMatchObject([{ source: "above" }]);
  expect(await mate.json(["recipe", "use", "--name", "weekly", "-p", series.path("ep1")])).toMatchObject({
    ok: true,
  });
  expect(series.read("ep1/frame.md")).toBe(series.read("frame.md"));
});

test("--from takes a recipe from a project or from its folder, and archives the project's own", async () => {
  const other = approvedVideo(sandbox(), "Theirs.\n");
  await freeze(other);
  const box = approvedVideo(sandbox(), "Ours.\n");
  await freeze(box);
  expect(await box.json(["recipe", "use", "--from", other.project])).toMatchObject({ ok: true });
  expect([box.read("frame.md"), box.read(".media/recipes/weekly@v1/frame.md")]).toEqual([
    "Theirs.\n",
    "Ours.\n",
  ]);
  const lines = box.ledger().length;
  await box.json(["recipe", "use", "--from", other.path(".media/recipes/weekly")]);
  expect([box.ledger().length, (await use(box)).ok]).toEqual([lines, true]);
  expect((await box.json(["recipe", "use", "--from", other.project, "--name", "daily"])).error).toContain(
    "known: weekly",
  );
  expect((await box.json(["recipe", "use", "--from", "nowhere"])).code).toBe("file_not_found");
});
