import { expect, test } from "bun:test";
import { renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import { ingest } from "../support/library.ts";
import { sandbox } from "../support/sandbox.ts";
import { commitAll, git, kinds, tone } from "./project.ts";

const TERMS = ["--license", "CC-BY-4.0", "--credit", "Dawn by Ann"];
const LINE = "Dawn by Ann (CC-BY-4.0)";
const withGit = () => sandbox({ env: { PATH: process.env.PATH } });

test("terms follow a copy, its original's removal and its adoption", async () => {
  const box = sandbox();
  const { path } = await ingest(box, "bgm", "dawn.wav", tone(300), ...TERMS);
  box.write("assets/theme.wav", box.bytes(path));
  box.write("index.html", '<audio src="assets/theme.wav">');
  expect((await box.json(["credits"])).credits).toEqual([LINE]);
  await box.run(["remove", "bgm_001", "--force"]);
  expect((await box.json(["credits"])).credits).toEqual([LINE]);
  expect(box.read((await box.json(["gallery"])).path)).toContain(LINE);
  expect((await box.json(["adopt"])).assets[0].provenance.credit).toBe("Dawn by Ann");
  expect(await box.json(["credits"])).toMatchObject({ credits: [LINE], unknown: [] });
});

test("restore, and a file moved back by hand, give the old id and terms", async () => {
  const box = sandbox();
  const asset = await ingest(box, "bgm", "dawn.wav", tone(300), ...TERMS);
  const { id, path, sha256, provenance } = asset;
  const isBack = async () =>
    expect((await box.json(["list"])).assets).toMatchObject([{ id, path, sha256, provenance }]);
  const trashed = (await box.json(["prune", "--yes"])).assets[0].trash[0];
  // Deno tells when a file was moved only to the second.
  await Bun.sleep(1100);
  renameSync(box.path(trashed), box.path(path));
  expect((await box.json(["verify", "--fix"])).fixed).toMatchObject([{ action: "restored", id }]);
  await isBack();

  await box.run(["remove", id]);
  rmSync(join(box.home, ".media"), { recursive: true });
  box.write("index.html", `<audio src="${path}">`);
  expect((await box.json(["verify"])).problems).toMatchObject([
    { kind: "dangling", fix: expect.stringContaining(`restore ${id}`) },
  ]);
  expect((await box.json(["restore", id, "bgm_009"])).code).toBe("unknown_id");
  expect((await box.run(["restore", id])).stdout).toBe(`restored ${id} → ${path}\n`);
  await isBack();
  expect((await box.json(["verify"])).ok).toBe(true);

  await box.run(["remove", id, "--force"]);
  rmSync(box.path(".media/trash"), { recursive: true });
  expect((await box.json(["restore", id])).code).toBe("asset_missing");
});

test("restore makes a bundled asset again, and brings back a recipe and an inline grade", async () => {
  const box = sandbox();
  const icon = await box.resolve("icon", "rocket");
  const grade = await box.resolve("grade", "warm daylight");
  box.write("frame.md", "# Look\n");
  box.write("STORYBOARD.md", "## Frame 1\n- duration: 3s\n");
  await box.run(["recipe", "freeze", "--name", "promo", "--workflow", "launch"]);
  const ids = [icon.id, grade.id, "recipe_001"];
  await box.run(["remove", ...ids, "--force"]);
  rmSync(box.path(".media/trash/icon_001.svg"));
  expect((await box.json(["restore", ...ids])).restored.map(({ id }) => id)).toEqual(ids);
  expect(await box.json(["verify"])).toMatchObject({ ok: true, assets: 3 });
});

test("one file ingested on two branches keeps both prompts and both sets of terms", async () => {
  const box = withGit();
  git(box, "init", "-qb", "main");
  await box.resolve("icon", "rocket");
  commitAll(box);
  git(box, "checkout", "-qb", "side");
  await ingest(box, "bgm", "a.wav", tone(300), "--intent", "dawn theme", ...TERMS);
  commitAll(box);
  git(box, "checkout", "-q", "main");
  await ingest(box, "bgm", "a.wav", tone(300), "--intent", "intro music");
  commitAll(box);
  git(box, "merge", "side");
  rmSync(join(box.home, ".media"), { recursive: true });
  expect(kinds(await box.json(["verify"]))).toContain("clash bgm_001");
  expect(await box.json(["verify", "--fix"])).toMatchObject({ ok: true, assets: 3 });
  const [dawn, intro] = [await box.resolve("bgm", "dawn theme"), await box.resolve("bgm", "intro music")];
  expect([dawn._source, intro._source, dawn.provenance.credit]).toEqual(["cached", "cached", "Dawn by Ann"]);
  box.write("index.html", `<audio src="${intro.path}">`);
  expect((await box.json(["credits"])).credits).toEqual([LINE]);
});

test("a clone with core.autocrlf stays clean", async () => {
  const box = withGit();
  box.write(
    "assets/okapi.svg",
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9">\n<path d="M0 0h9v9z"/>\n</svg>\n',
  );
  const lut = await box.resolve("lut", "teal orange blockbuster");
  box.write("frame.md", `---\ncolors:\n  primary: "#123456"\n---\n# Look\n\nGrade: ${lut.path}\n`);
  box.write("STORYBOARD.md", "## Frame 1\n- duration: 3s\n");
  await box.run(["recipe", "freeze", "--name", "promo", "--workflow", "launch"]);
  const commands = [
    "resolve -t icon -i okapi",
    "resolve -t brand -i brand",
    "recipe use --name promo",
    "verify --fix",
  ];
  const runAll = async (where) => {
    for (const line of commands) expect([line, (await where.run(line.split(" "))).status]).toEqual([line, 0]);
  };
  await runAll(box);
  git(box, "init", "-q");
  commitAll(box);
  const clone = withGit();
  git(clone, "clone", "-q", "-c", "core.autocrlf=true", box.project, ".");
  expect(clone.read("frame.md")).toContain("\r\n");
  await runAll(clone);
  expect(git(clone, "status", "--porcelain")).toBe("");
});

test("terms follow a file that is copied to another project", async () => {
  const box = sandbox();
  const { path } = await ingest(box, "bgm", "dawn.wav", tone(300), ...TERMS);
  const [adopter, ingester] = [box.sibling("a"), box.sibling("b")];
  adopter.write("assets/theme.wav", box.bytes(path));
  await adopter.run(["adopt"]);
  await ingest(ingester, "bgm", "theme.wav", box.bytes(path));
  for (const each of [adopter, ingester])
    expect((await each.json(["credits", "--all"])).owed).toEqual([LINE]);
});

test("terms that are stated later reach what was made from the asset", async () => {
  const box = sandbox();
  await ingest(box, "bgm", "dawn.wav", tone(300));
  const made = await box.json(["resolve", "-t", "bgm", "--from", "bgm_001", "--loudness", "-20"]);
  box.write("index.html", `<audio src="${made.path}">`);
  expect((await box.json(["verify"])).warning_details).toMatchObject([
    { kind: "terms_unknown", id: made.id },
  ]);
  await box.run(["resolve", "-t", "bgm", "--from", "bgm_001", ...TERMS]);
  expect((await box.json(["verify", "--strict"])).ok).toBe(true);
  expect((await box.json(["credits"])).credits).toEqual([LINE]);
});

test("the command that verify names states the terms of a removed asset's copy", async () => {
  const box = sandbox();
  const { path } = await ingest(box, "bgm", "dawn.wav", tone(300));
  box.write("assets/theme.wav", box.bytes(path));
  box.write("index.html", '<audio src="assets/theme.wav">');
  await box.run(["remove", "bgm_001", "--force"]);
  const [{ fix }] = (await box.json(["verify"])).warning_details;
  expect((await box.run(/`media-use (.*)`/.exec(fix)[1].split(" "))).status).toBe(0);
  expect((await box.json(["verify", "--strict"])).ok).toBe(true);
});
