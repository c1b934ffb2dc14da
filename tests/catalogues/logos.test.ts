import { describe, expect, test } from "bun:test";
import { closeServersAfterAll } from "../support/server.ts";
import { declineOf, png, services } from "./stand-ins.ts";

closeServersAfterAll();

const logo = (app, entity, ...flags) => app.json(["resolve", "-t", "logo", "--entity", entity, ...flags]);
const titleOf = (app, reply) => reply.path && /<title>(.*)<\/title>/.exec(app.read(reply.path))[1];

describe("svgl", () => {
  const marks = [
    { title: "Zorblat Cloud", route: "/cloud.svg", url: "https://zorblat.example" },
    { title: "Zorblat++", route: "/plus.svg", url: "https://plus.example" },
    {
      title: "Zorblat",
      route: { light: "/light.svg", dark: "/dark.svg" },
      wordmark: "/word.svg",
      url: "https://zorblat.example",
    },
    { title: "Twinzo", route: "/a.svg", url: "https://a.example" },
    { title: "Twinzo", route: "/b.svg", url: "https://b.example" },
  ];

  test("gives the exact brand and variant, from one fetch of the catalogue", async () => {
    const app = await services({ marks });
    const got = async (intent, ...flags) => titleOf(app, await app.resolve("logo", intent, ...flags));
    expect(await got("the official zorblat logo")).toBe("light");
    expect(await got("Zorblat++ logo")).toBe("plus");
    expect(await got("white Zorblat logo")).toBe("dark");
    expect(await got("Zorblat", "--variant", "wordmark")).toBe("word");
    expect(await got("Zorblat", "--variant", "mono")).toBeUndefined();
    expect(app.asked("svgl").map(({ target }) => target)).toEqual(["/svgl"]);
    expect(app.ledger()[0].provenance).toMatchObject({
      provider: "svgl",
      source_url: `${app.server.url}/artwork/light.svg`,
    });
  });

  test("honours --size", async () => {
    expect(await logo(await services({ marks }), "zorblat", "--size", "300")).toMatchObject({
      width: 300,
      height: 300,
    });
  });

  test("does not choose between two brands of one name", async () => {
    expect(declineOf(await logo(await services({ marks }), "twinzo"), "svgl").reason).toContain(
      "several brands",
    );
  });

  test("does not give a household name's lesser namesake", async () => {
    const app = await services({ marks: [{ title: "Beats", route: "/artwork/a.svg" }] });
    expect(declineOf(await logo(app, "Beats"), "svgl").reason).toBe('no mark for "Beats"');
  });

  test("a file at an address that is not admitted is a decline, not the user's mistake", async () => {
    const other = await services();
    const app = await services({
      marks: [{ title: "Zorblat", route: `${other.server.url}/artwork/a.svg` }],
      env: { MEDIA_USE_ALLOW_HOSTS: "" },
    });
    expect(declineOf(await logo(app, "zorblat"), "svgl").code).toBe("url_refused");
    expect(other.server.requests).toEqual([]);
  });
});

describe("simple-icons", () => {
  const simpleIcons = [
    { title: "Zorblat.js", slug: "zorblatdotjs", hex: "5FA04E", aliases: { aka: ["Zorbie"] } },
    { title: "Quuxly", slug: "quuxly", hex: "000000", license: { type: "CC-BY-4.0" } },
    { title: "Blorp", slug: "blorp", hex: "000000", license: { type: "CC-BY-NC-4.0" } },
  ];

  test("finds a brand by its title or alias, and inks it in the brand's colour", async () => {
    const app = await services({ simpleIcons });
    for (const name of ["zorblatjs", "Zorbie"]) {
      const reply = await logo(app, name);
      expect(reply.provenance).toMatchObject({
        provider: "simple-icons",
        library_key: "simple-icons:zorblatdotjs",
      });
      expect(app.read(reply.path)).toContain('fill="#5fa04e"');
    }
  });

  test("prints a black mark in white for a dark background, and in --color when asked", async () => {
    const app = await services({ simpleIcons });
    expect(app.read((await logo(app, "quuxly", "--variant", "dark")).path)).toContain('fill="#ffffff"');
    const red = await logo(app, "quuxly", "--color", "red");
    expect(app.read(red.path)).toContain('fill="#ff0000"');
    expect(red.provenance.license).toBe("CC-BY-4.0");
  });

  test("leaves a mark that is not freely licensed", async () => {
    const miss = await logo(await services({ simpleIcons }), "blorp");
    expect(declineOf(miss, "simple-icons").reason).toContain("CC-BY-NC-4.0");
  });
});

describe("avatars and favicons", () => {
  test.each(["zorblat", "zorblat.js", "github:../zorblat", "https://github.com/zorblat"])(
    "%s is never tried as a login or a domain",
    async (entity) => {
      const app = await services({ logins: ["zorblat"], favicons: { "*": png("red") } });
      const miss = await logo(app, entity);
      expect(miss.fix).toMatch(/--entity github:ORG.*--entity acme\.com/);
      expect([...app.asked("github"), ...app.asked("duckduckgo")]).toEqual([]);
    },
  );

  test("a given or known organisation gets its avatar, but not as a variant", async () => {
    const app = await services({ logins: ["zorblat-labs", "slackhq"] });
    expect(await logo(app, "github:zorblat-labs")).toMatchObject({
      width: 64,
      provenance: { provider: "github.avatar" },
    });
    expect((await logo(app, "Slack", "--provider", "github")).provenance.library_key).toBe("github:slackhq");
    expect((await logo(app, "github:zorblat-labs", "--variant", "wordmark")).code).toBe("no_match");
    expect(declineOf(await logo(app, "github:nobody"), "github.avatar").reason).toContain(
      "no GitHub account",
    );
  });

  test("a given domain gets its favicon, with or without www, named by its bytes", async () => {
    const app = await services({ favicons: { "www.zorblat.example": png("red") } });
    const reply = await logo(app, "https://Zorblat.example/about");
    expect(reply).toMatchObject({
      path: ".media/images/logo_001.png",
      provenance: { provider: "favicon.ddg" },
    });
    expect((await logo(app, "zorblat.example", "--size", "512")).code).toBe("no_match");
  });

  test("the service's placeholder is no logo", async () => {
    const app = await services({ favicons: { "*": png("gray") } });
    expect(declineOf(await logo(app, "zorblat.example"), "favicon.ddg").reason).toBe(
      "no favicon for zorblat.example",
    );
  });
});
