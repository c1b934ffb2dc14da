import { describe, expect, test } from "bun:test";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fetchBytes } from "../../src/core/net/service/client.ts";
import { closeServersAfterAll, serve, status } from "../support/server.ts";
import { declineOf, services } from "./stand-ins.ts";

closeServersAfterAll();

const MARKS = ["Zorblat", "Quuxly", "Blorp"].map((title) => ({ title, route: `/${title}.svg`, url: title }));
const keptFiles = (app) => {
  const folder = join(app.home, ".media/services");
  return readdirSync(folder).map((name) => join(folder, name));
};

describe("a failing service is a decline with its cause", () => {
  const trickle = (_url, _request, response) => {
    const timer = setInterval(() => response.write(" "), 50);
    response.on("close", () => clearInterval(timer));
    return null;
  };
  const NEEDS = [
    { type: "bgm", intent: "tango", provider: "openverse.music" },
    { type: "sfx", intent: "zamboni", provider: "openverse.sfx" },
    { type: "image", intent: "okapi", provider: "openverse.image" },
    { type: "icon", intent: "okapi", provider: "iconify" },
    { type: "logo", entity: "zorblat", provider: "svgl" },
    { type: "logo", entity: "quuxly", provider: "simple-icons" },
    { type: "logo", entity: "github:zorblat", provider: "github.avatar", wantsFile: true },
    { type: "logo", entity: "zorblat.example", provider: "favicon.ddg", wantsFile: true },
  ];
  async function codesFrom(app) {
    const stdin = JSON.stringify(NEEDS.map(({ wantsFile, ...need }) => need));
    const { stdout, stderr } = await app.run(["resolve", "--batch", "-", "--json"], { stdin });
    expect(stderr).toBe("");
    const replies = stdout
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line));
    expect(replies.map(({ code }) => code)).toEqual(NEEDS.map(() => "no_match"));
    return replies.map((reply, at) => declineOf(reply, NEEDS[at].provider).code);
  }

  test.each([
    ["an error", () => status(500), "service_error"],
    ["a refusal", () => status(403), "service_error"],
    ["too many requests", () => status(429), "rate_limited"],
    ["silence", () => null, "timeout"],
    ["a trickle", trickle, "timeout"],
  ])("%s", async (_name, before, code) => {
    const app = await services({ before, env: { MEDIA_USE_STALL_TIMEOUT: code === "timeout" ? "0.3" : "" } });
    expect(await codesFrom(app)).toEqual(NEEDS.map(() => code));
  });

  test.each([
    ["an empty reply", () => status(200)],
    ["a page", () => Buffer.from("<html>Sign in</html>")],
    ["JSON of another shape", () => ({ results: [{ id: 1 }], icons: 7 })],
  ])("%s", async (_name, before) => {
    const codes = await codesFrom(await services({ before }));
    expect(codes.filter((_, at) => !NEEDS[at].wantsFile)).toEqual(Array(6).fill("bad_reply"));
  });

  test("a reply past the size limit", async () => {
    const app = await services({ before: () => Buffer.alloc(9 * 2 ** 20, " ") });
    expect(declineOf(await app.resolve("icon", "okapi"), "iconify").code).toBe("limit_exceeded");
  });

  test("nobody listening, which uses up no allowance", async () => {
    const app = await services();
    app.server.close();
    expect(await codesFrom(app)).toEqual(NEEDS.map(() => "offline"));
    for (const file of keptFiles(app)) expect(JSON.parse(readFileSync(file, "utf8")).sent).toEqual([]);
  });

  test("--local-only asks nothing, even of a forced provider", async () => {
    const app = await services({ env: { MEDIA_USE_LOCAL_ONLY: "1" } });
    expect(await codesFrom(app)).toEqual(NEEDS.map(() => "local_only"));
    expect(app.server.requests).toEqual([]);
  });
});

test("a service's own address passes the guard like any other", async () => {
  const server = await serve(() => Buffer.from("x"));
  const call = { signal: new AbortController().signal, localOnly: false };
  const asking = fetchBytes({ name: "Plain", url: server.url }, new URL(server.url), call);
  await expect(asking).rejects.toMatchObject({ code: "url_refused", exitStatus: 1 });
  expect(server.requests).toEqual([]);
});

describe("rate limits", () => {
  test.each([
    ["Retry-After in seconds", () => status(429, { "retry-after": "600" })],
    [
      "Retry-After as a date",
      () => status(429, { "retry-after": new Date(Date.now() + 600_000).toUTCString() }),
    ],
    [
      "a spent daily allowance",
      () => status(200, { "x-ratelimit-available-anon_sustained": "0" }, '{"results":[]}'),
    ],
  ])("%s keeps the next process away", async (_name, before) => {
    const app = await services({ before });
    await app.resolve("sfx", "zamboni");
    const miss = await app.sibling("other").resolve("image", "okapi");
    expect(declineOf(miss, "openverse.image").code).toBe("rate_limited");
    expect(miss.fix).toMatch(/Try Openverse again in [16]0 min/);
    expect(app.server.requests).toHaveLength(1);
  });

  test("the service is asked again once its time has passed", async () => {
    const app = await services({ before: () => status(429, { "retry-after": "0" }) });
    for (const _ of [1, 2]) await app.resolve("sfx", "zamboni");
    expect(app.server.requests).toHaveLength(2);
  });

  test("concurrent calls wait for a short allowance and are refused by a long one", async () => {
    const server = await serve(() => Buffer.from("x"));
    const allowances = [
      { requests: 2, seconds: 0.5 },
      { requests: 3, seconds: 3600 },
    ];
    process.env.MEDIA_USE_PACED_URL = server.url;
    const service = { name: "Paced", url: "https://paced.invalid", allowances };
    const call = () =>
      fetchBytes(service, new URL(server.url), { signal: new AbortController().signal, localOnly: false });
    const outcomes = await Promise.allSettled([call(), call(), call(), call()]);
    expect(outcomes.map(({ reason }) => reason?.code).filter(Boolean)).toEqual(["rate_limited"]);
    const [first, , third] = server.requests;
    expect(third.at - first.at).toBeGreaterThanOrEqual(500);
  });
});

describe("a catalogue", () => {
  test("is fetched once for processes that start together", async () => {
    const app = await services({ marks: MARKS });
    const replies = await Promise.all(MARKS.map(({ title }) => app.resolve("logo", title)));
    expect(replies.map(({ ok }) => ok)).toEqual([true, true, true]);
    expect(app.asked("svgl")).toHaveLength(1);
  });

  test("is fetched once for a batch, even when the home cannot be written", async () => {
    const app = await services({ marks: MARKS });
    const env = { HYPERFRAMES_MEDIA_HOME: app.write("a-file", "") };
    const stdin = JSON.stringify(MARKS.map(({ title }) => ({ type: "logo", entity: title })));
    expect((await app.run(["resolve", "--batch", "-"], { stdin, env })).status).toBe(0);
    expect(app.asked("svgl")).toHaveLength(1);
  });

  test("that is old still serves while the service is down, and one that is damaged is fetched again", async () => {
    let isDown = false;
    const app = await services({
      marks: MARKS,
      before: (url) => (isDown && url.pathname === "/svgl" ? status(500) : undefined),
    });
    await app.resolve("logo", "Zorblat");
    const file = keptFiles(app).find((path) => path.endsWith(".catalogue.json"));
    writeFileSync(file, JSON.stringify({ ...JSON.parse(readFileSync(file, "utf8")), fetchedAt: 0 }));
    isDown = true;
    expect((await app.resolve("logo", "Quuxly")).ok).toBe(true);
    isDown = false;
    for (const path of keptFiles(app)) writeFileSync(path, '{"torn');
    expect((await app.resolve("logo", "Blorp")).ok).toBe(true);
    expect(app.asked("svgl")).toHaveLength(3);
  });
});

test("Ctrl-C ends a wait for a service, and leaves no lock", async () => {
  const asked = Promise.withResolvers();
  const app = await services({ before: () => asked.resolve() ?? null });
  const { child, done } = app.start(["resolve", "-t", "logo", "-e", "zorblat"]);
  await asked.promise;
  child.kill("SIGINT");
  expect((await done).status).toBe(130);
  expect(keptFiles(app).filter((path) => !path.endsWith(".json"))).toEqual([]);
});
