import { expect, test } from "bun:test";
import { parse } from "yaml";
import { sandbox } from "../support/sandbox.ts";

test("the skill is named media-use, and each command and flag that it teaches exists", async () => {
  const box = sandbox();
  const { stdout: skill } = await box.run(["skill"]);
  expect(parse(skill.split("---")[1])).toEqual({ name: "media-use", description: expect.any(String) });
  const commands = [...skill.matchAll(/media-use ((?:prefs |recipe )?[a-z]+)([^`\n]*)/g)];
  expect(commands.length).toBeGreaterThan(8);
  for (const [, verb, rest] of commands) {
    const help = await box.run([...verb.split(" "), "--help"]);
    expect([verb, help.status]).toEqual([verb, 0]);
    for (const flag of rest.match(/--[a-z-]+/g) ?? []) expect(help.stdout).toContain(flag);
  }
});

test("--install writes the skill, and keeps a copy of one that differs", async () => {
  const box = sandbox();
  const install = () => box.json(["skill", "--install", "skills/media-use"]);
  await install();
  expect(box.read("skills/media-use/SKILL.md")).toBe((await box.run(["skill"])).stdout);
  expect((await install()).backup).toBeUndefined();
  box.write("skills/media-use/SKILL.md", "my own rules");
  expect((await install()).backup).toEndWith("SKILL.md.backup");
  expect(box.read("skills/media-use/SKILL.md.backup")).toBe("my own rules");
});

test("installed over the original's skill, it points to the guides that lie there", async () => {
  const box = sandbox();
  box.write("skill/SKILL.md", "the original");
  box.write("skill/references/mixing.md", "");
  await box.run(["skill", "--install", "skill"]);
  expect(box.read("skill/SKILL.md").match(/references\/.*/g)).toEqual(["references/mixing.md`"]);
  expect((await box.json(["skill", "--install", "skill"])).backup).toBeUndefined();
});
