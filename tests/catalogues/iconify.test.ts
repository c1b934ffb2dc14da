import { expect, test } from "bun:test";
import { closeServersAfterAll } from "../support/server.ts";
import { services } from "./stand-ins.ts";

closeServersAfterAll();

const keyOf = (reply) => reply.provenance?.library_key;
const ICONS = ["game-icons:okapi", "noto:okapi", "mdi:okapi-off", "mdi:okapi-outline"];

test("an icon that the bundle lacks comes in the asked colour and size, with its licence", async () => {
  const app = await services({ icons: ICONS });
  const reply = await app.resolve(
    "icon",
    "an icon of okapis, please!",
    "--color",
    "rgb(0 170 255)",
    "--size",
    "96",
  );
  expect(reply).toMatchObject({
    width: 96,
    height: 96,
    provenance: { provider: "iconify", library_key: "mdi:okapi-outline", license: "Apache-2.0" },
  });
  expect(app.read(reply.path)).toContain('fill="#00aaff"');
});

test("a colour in the intent is honoured", async () => {
  const app = await services({ icons: ICONS });
  expect(app.read((await app.resolve("icon", "red okapi")).path)).toContain('fill="#ff0000"');
});

test("--another goes on to a set that needs credit, and never to a different meaning", async () => {
  const app = await services({ icons: ICONS.filter((id) => !id.startsWith("noto")) });
  await app.resolve("icon", "okapi");
  const { stdout } = await app.run(["resolve", "-t", "icon", "-i", "okapi", "--another"]);
  expect(stdout).toContain("credit required");
  expect(app.ledger()[1].provenance.credit).toBe('"okapi" from Game Icons by Game Icons authors (CC-BY-3.0)');
  expect((await app.resolve("icon", "okapi", "--another")).code).toBe("no_match");
});

test("a licence that a set gives only by its title counts", async () => {
  const app = await services({ icons: ["titled:okapi"] });
  expect((await app.resolve("icon", "okapi")).provenance.license).toBe("Apache-2.0");
});

test("a plain icon from the service comes before the bundled emoji", async () => {
  const app = await services({ icons: ["mdi:giraffe"] });
  expect(keyOf(await app.resolve("icon", "giraffe"))).toBe("mdi:giraffe");
});

test("an emoji comes from a set with its own colours", async () => {
  expect(keyOf(await (await services({ icons: ICONS })).resolve("icon", "okapi emoji"))).toBe("noto:okapi");
});

test("an emoji that is ruled out is not preferred", async () => {
  const app = await services({ icons: ICONS });
  expect(keyOf(await app.resolve("icon", "okapi, no emoji"))).toBe("mdi:okapi-outline");
});

test.each(["not-for-profit:okapi", "simple-icons:okapi", "mdi:okapis-den", "mdi:okapi/../x"])(
  "%s does not answer a request for an okapi",
  async (id) => {
    expect((await (await services({ icons: [id] })).resolve("icon", "okapi")).code).toBe("no_match");
  },
);

test("words that the service cannot match cost no request", async () => {
  const app = await services({ icons: ICONS });
  expect((await app.resolve("icon", "окапи")).code).toBe("no_match");
  expect(app.server.requests).toEqual([]);
});
