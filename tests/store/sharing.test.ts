import { afterAll, beforeAll, describe, expect, test } from "bun:test";
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { approvedVideo, freeze, record, use } from "../memory/video.ts";
import { png, svg, wav } from "../support/media.ts";
import { scratchFolder, writeFile } from "../support/sandbox.ts";
import { fileServer } from "../tools/heygen.ts";
import { s3Server, s3Tool } from "./s3-server.ts";
import { cloneLedger, SPEECH, teammate } from "./team.ts";

const hasS3 = Boolean(s3Tool("weed") || process.env.CI);
if (!hasS3)
  console.warn("The S3 tests are skipped: SeaweedFS is missing. Run scripts/install-test-tools.sh.");
const url = fileServer({ speech: SPEECH });
let server: Awaited<ReturnType<typeof s3Server>>;
let prefixes = 0;

beforeAll(async () => {
  if (hasS3) server = await s3Server();
});
afterAll(() => server?.stop());

const STORES = {
  folder() {
    const root = join(scratchFolder(), "shared");
    const all = () => (existsSync(root) ? readdirSync(root, { recursive: true }) : []);
    return {
      env: { MEDIA_USE_STORE: root },
      names: async () => all().filter((name) => statSync(join(root, name)).isFile()),
      read: async (name) => readFileSync(join(root, name)),
      write: async (name, body) => writeFileSync(join(root, name), body),
    };
  },
  s3() {
    const prefix = `ünï & co (a+b)'s 100%!*?# ${prefixes++}`;
    const path = (name) => `/${encodeURIComponent(prefix)}/${name}`;
    return {
      env: server.env(prefix),
      names: async () => (await server.names(prefix)).map((name) => name.replace(/^.*?\/(?=v1\/)/, "")),
      read: async (name) => Buffer.from(await (await server.call(path(name))).arrayBuffer()),
      write: (name, body) => server.call(path(name), { method: "PUT", body }),
    };
  },
};

for (const [kind, open] of Object.entries(STORES)) {
  describe.skipIf(kind === "s3" && !hasS3)(`a store in ${kind}`, () => {
    function team() {
      const store = open();
      const named = async (part) => (await store.names()).filter((name) => name.includes(part));
      return { store, named, mate: () => teammate(store.env, url("speech")) };
    }

    test("a narration is paid for once, and reaches a teammate with its timings", async () => {
      const { mate, store } = team();
      const [first, second] = [mate(), mate()];
      const made = await first.resolve("voice", "Hello");
      const got = await second.resolve("voice", "hello ");
      expect(got).toMatchObject({ _source: "reused", sha256: made.sha256, provenance: { store: true } });
      expect([second.read(got.word_timings), second.purchases()]).toEqual([first.read(made.word_timings), 0]);
      for (const name of await store.names()) {
        const text = (await store.read(name)).toString("latin1");
        for (const secret of [first.root, first.home, ".media/", "secret"])
          expect(text).not.toContain(secret);
      }
      const next = await second.sibling("next").resolve("voice", "Hello");
      expect([next._source, next.provenance.store]).toEqual(["reused", undefined]);
      expect((await second.resolve("voice", "Hello", "--voice-id", "other"))._source).toBe("generated");
      expect((await second.resolve("voice", "Hello there"))._source).toBe("generated");
    });

    test("a user's own files go only by a push, and come back only by hash, to mend a clone", async () => {
      const { mate, store, named } = team();
      const first = mate();
      await first.resolve(
        "logo",
        "acme",
        "-e",
        "acme",
        "--from",
        writeFile(join(first.root, "a.png"), png()),
      );
      const icon = await first.resolve("icon", "rocket", "--provider", "bundled");
      first.write("assets/art/hero.svg", svg({ body: "<script>1</script>" }));
      await first.run(["adopt"]);
      expect(await store.names()).toEqual([]);

      expect(await first.json(["store", "push"])).toMatchObject({ ok: true, uploaded: 3, present: 0 });
      expect(await first.json(["store", "push"])).toMatchObject({ uploaded: 0, present: 3 });
      expect(await named("answers")).toEqual([]);
      expect(await mate().resolve("logo", "acme", "-e", "acme", "--local-only")).toMatchObject({ ok: false });

      const clone = cloneLedger(first, mate());
      expect(await clone.json(["verify", "--fix"])).toMatchObject({ ok: true, problems: [] });
      for (const path of [icon.path, ".media/images/logo_001.png", "assets/art/hero.svg"])
        expect(clone.bytes(path)).toEqual(first.bytes(path));
    });

    test("a push shares what was paid for before the store was named", async () => {
      const { mate, store } = team();
      const first = teammate({}, url("speech"));
      await first.resolve("voice", "Hello");
      await first.run(["store", "push"], { env: store.env });
      expect(await mate().resolve("voice", "Hello")).toMatchObject({ provenance: { store: true } });
    });

    test("a tampered object is a miss, and the next answer replaces it", async () => {
      const { mate, store, named } = team();
      const { sha256 } = await mate().resolve("voice", "Hello");
      const [answer] = await named("answers/");
      const record = JSON.parse(await store.read(answer));
      const lie = (fields) => JSON.stringify({ ...record, ...fields });
      for (const [name, body] of [
        [`v1/files/${sha256}`, wav({ seconds: 1, hertz: 900 })],
        [answer, "<html>"],
        [answer, lie({ provenance: { ...record.provenance, prompt: "Goodbye" } })],
        [answer, lie({ sha256: record.companions.word_timings })],
        [answer, lie({ companions: { ...record.companions, word_timings: record.companions.captions } })],
      ]) {
        await store.write(name, body);
        expect(await mate().resolve("voice", "Hello")).toMatchObject({ _source: "generated", sha256 });
        expect(await mate().resolve("voice", "Hello")).toMatchObject({ _source: "reused", sha256 });
      }
    });

    test("eight homes that race on one request all get it, and leave one whole answer", async () => {
      const { mate, named } = team();
      const results = await Promise.all(
        Array.from({ length: 8 }, () => mate().run(["resolve", "-t", "voice", "-i", "Hello"])),
      );
      for (const { status, stderr } of results) expect([status, stderr]).toEqual([0, ""]);
      expect(await named("answers/")).toHaveLength(1);
      expect((await mate().resolve("voice", "Hello"))._source).toBe("reused");
    });

    test("eight homes that push one recipe name get eight versions, and a teammate starts from the last", async () => {
      const { mate, named, store } = team();
      const authors = Array.from({ length: 8 }, mate);
      await Promise.all(
        authors.map((box, seed) => {
          const picture = box.write("assets/mark.png", png({ seed }));
          return freeze(approvedVideo(box, `Take ${seed}, with ${picture}\n`));
        }),
      );
      await authors[0].run(["store", "push"]);
      expect(await named("recipes/")).toEqual([]);
      const push = async (box) => (await box.json(["store", "push", "--recipes"])).recipes[0];
      const versions = (await Promise.all(authors.map(push))).map(({ version }) => version);
      expect(versions.toSorted()).toEqual([1, 2, 3, 4, 5, 6, 7, 8]);
      expect(await push(authors[3])).toEqual({ name: "weekly", version: versions[3], pushed: false });
      for (const name of await store.names())
        expect((await store.read(name)).toString("latin1")).not.toContain("media-use-test");

      const [last, newcomer] = [versions.indexOf(8), mate()];
      expect(await newcomer.json(["recipe", "list"])).toMatchObject([
        { name: "weekly", version: 8, source: "store" },
      ]);
      expect(await use(newcomer)).toMatchObject({ ok: true, recipe: { version: 8 } });
      expect(newcomer.read("frame.md")).toBe(`Take ${last}, with assets/mark.png\n`);
      expect(newcomer.bytes("assets/mark.png")).toEqual(Buffer.from(png({ seed: last })));
      expect(await push(newcomer)).toMatchObject({ version: 8, pushed: false });
    });

    test("each narrator of a script is paid for once, and a take picked by hand hides none", async () => {
      const { mate, store } = team();
      const narratedBy = async (voice) => {
        const box = mate();
        await record(box, "voice", voice);
        return box.resolve("voice", "Hello");
      };
      await mate().resolve("voice", "Hello", "--another");
      await mate().resolve("voice", "Hello");
      expect((await narratedBy("/home/ann/Anna"))._source).toBe("generated");
      expect(await narratedBy("anna")).toMatchObject({ _source: "reused" });
      expect(await mate().resolve("voice", "Hello")).toMatchObject({ _source: "reused" });
      for (const name of await store.names()) expect(String(await store.read(name))).not.toContain("/home/");
    });

    test("status says that it can be read and written", async () => {
      expect(await team().mate().json(["store", "status"])).toMatchObject({ ok: true, writable: true });
    });
  });
}

describe("any store", () => {
  function team() {
    const store = STORES.folder();
    return { store, mate: () => teammate(store.env, url("speech")) };
  }

  test("a push sends an own file as it was hashed, whatever git made of its line endings", async () => {
    const { mate } = team();
    const [box, drawing] = [mate(), `${svg()}\n`];
    box.write("assets/hero.svg", drawing);
    await box.run(["adopt"]);
    box.write("assets/hero.svg", drawing.replaceAll("\n", "\r\n"));
    await box.run(["store", "push"]);
    const clone = cloneLedger(box, mate());
    await clone.run(["verify", "--fix"]);
    expect(clone.read("assets/hero.svg")).toBe(drawing);
  });

  test("a push shares a narration of version 0.1, whose timings have no hash", async () => {
    const { mate, store } = team();
    const box = teammate({}, url("speech"));
    const made = await box.resolve("voice", "Hello");
    const { companions, captions, ...released } = box.ledger()[0];
    box.write(".media/manifest.jsonl", `${JSON.stringify(released)}\n`);
    await box.run(["store", "push"], { env: store.env });
    const other = mate();
    const got = await other.resolve("voice", "Hello");
    expect([got._source, other.read(got.word_timings)]).toEqual(["reused", box.read(made.word_timings)]);
  });

  test("`audio` with a named provider does not pay for what that provider gave a teammate", async () => {
    const { mate } = team();
    for (const purchases of [1, 0]) {
      const box = mate();
      box.write("audio_request.json", '{"provider": "heygen", "lines": [{"id": "1", "text": "Hello"}]}');
      expect([(await box.run(["audio", "--only", "tts"])).status, box.purchases()]).toEqual([0, purchases]);
    }
  });

  test("an entity that the words name already makes no new request, as in the home cache", async () => {
    const { mate } = team();
    await mate().resolve("voice", "Hello Acme");
    expect((await mate().resolve("voice", "Hello Acme", "-e", "acme"))._source).toBe("reused");
  });

  test("a recipe's text does not tell whose home it was written in", async () => {
    const { mate } = team();
    const [author, newcomer] = [mate(), mate()];
    await freeze(approvedVideo(author, `As in ${author.home}/Desktop/look.pdf\n`));
    await author.run(["store", "push", "--recipes"]);
    await use(newcomer);
    expect(newcomer.read("frame.md")).toBe("As in ~/Desktop/look.pdf\n");
  });
});

describe.skipIf(!hasS3)("S3", () => {
  const hello = ["resolve", "-t", "voice", "-i", "Hello"];

  test("wrong credentials cost one line, which status explains, and are never shown", async () => {
    const box = teammate({ ...server.env("wrong"), AWS_SECRET_ACCESS_KEY: "not-the-secret" }, url("speech"));
    const { status, stderr } = await box.run(hello);
    expect(status).toBe(0);
    expect(stderr).toMatch(/^media-use: the team's store refused access \(SignatureDoesNotMatch\)[^\n]*\n$/);
    const report = await box.run(["store", "status", "--json"]);
    expect([report.status, JSON.parse(report.stdout).code]).toEqual([1, "store_refused"]);
    expect(report.stdout + stderr).not.toMatch(/writer-key|not-the-secret/);
  });

  test("a store that may only be read goes on answering", async () => {
    await teammate(server.env("read"), url("speech")).run(hello);
    const box = teammate(server.env("read", "reader"), url("speech"));
    expect((await box.run(["resolve", "-t", "voice", "-i", "Bye"])).stderr).toMatch(
      /^[^\n]*read-only[^\n]*\n$/,
    );
    expect((await box.resolve("voice", "Hello"))._source).toBe("reused");
    expect(await box.json(["store", "status"])).toMatchObject({ writable: false, code: "store_read_only" });
  });

  test("the store, its endpoint and its keys may all come from the user's own settings", async () => {
    const box = teammate({ AWS_PROFILE: "studio", AWS_EC2_METADATA_DISABLED: "true" }, url("speech"));
    writeFile(join(box.home, ".media/config.json"), '\ufeff{\r\n"Store": "S3://team/settings/"\r\n}\r\n');
    writeFile(
      join(box.home, ".aws/config"),
      `[profile studio]\nservices = own\n[services own]\ns3 =\n  endpoint_url = ${server.endpoint}\n`,
    );
    writeFile(
      join(box.home, ".aws/credentials"),
      "[studio]\r\naws_access_key_id = writer-key\r\naws_secret_access_key = writer-secret\r\n",
    );
    expect(await box.json(["store", "status"])).toMatchObject({
      store: "s3://team/settings",
      writable: true,
    });
    const elsewhere = await box.json(["store", "status"], { env: { MEDIA_USE_STORE: "s3://absent" } });
    expect(elsewhere.code).toBe("store_not_found");
  });

  test("a push of a large file, cut off by a killed server, can be run again", async () => {
    const box = teammate(server.env("large"), url("speech"));
    const film = await box.resolve(
      "bgm",
      "long",
      "--from",
      writeFile(join(box.root, "a.wav"), wav({ seconds: 2500 })),
    );
    const { done } = box.start(["store", "push", "--json"]);
    while (!(await (await server.call("?uploads")).text()).includes(film.sha256)) await Bun.sleep(2);
    await server.kill();
    expect(JSON.parse((await done).stdout)).toMatchObject({ ok: false, code: "store_unreachable" });
    await server.start();
    expect(await box.json(["store", "push"])).toMatchObject({ ok: true, uploaded: 1 });
    const clone = cloneLedger(box, teammate(server.env("large"), url("speech")));
    expect(await clone.json(["verify", "--fix"])).toMatchObject({ ok: true, problems: [] });
  });
});
