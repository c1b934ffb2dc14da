import { expect, test } from "bun:test";
import { creditDue, restrictionOf } from "../../src/core/ledger/terms.ts";
import { sandbox } from "../support/sandbox.ts";
import { tone } from "./project.ts";

const under = (license, credit) => ({ id: "bgm_001", type: "bgm", provenance: { license, credit } });

test.each([
  ["CC-BY-4.0", undefined, "owed"],
  ["cc by-sa 3.0", undefined, "owed"],
  ["by-nc", undefined, "owed"],
  ["Creative Commons Attribution 4.0", undefined, "owed"],
  ["https://creativecommons.org/licenses/by/4.0/", undefined, "owed"],
  [undefined, "Dawn by Ann", "owed"],
  ["Bought from Ann", "Dawn by Ann", "owed"],
  ["CC0-1.0", "Dawn by Ann", "courtesy"],
  ["MIT", "Dawn by Ann", "courtesy"],
  ["ISC", undefined, "courtesy"],
  ["Royalty-free, no attribution required", undefined, "courtesy"],
  ["by permission of Ann", undefined, "courtesy"],
  ["CC0-1.0", undefined, undefined],
  ["unknown", undefined, undefined],
  ["UNLICENSED", "Dawn by Ann", "owed"],
])("under %p with the credit %p, a credit is %p", (license, credit, due) => {
  expect(creditDue(under(license, credit))).toBe(due);
});

test.each([
  ["CC-BY-NC-4.0", /commercial use$/],
  ["Attribution-NonCommercial 4.0", /commercial use$/],
  ["CC BY-ND 2.0", /forbids changes/],
  ["by-nc-nd", /commercial use, and changes/],
  ["CC-BY-SA-4.0", /^none$/],
  ["Editorial use only", /commercial use$/],
  ["Not for commercial use", /commercial use$/],
  ["Free for commercial and non-commercial use", /^none$/],
])("what %p restricts", (license, restriction) => {
  expect(restrictionOf(under(license)) ?? "none").toMatch(restriction);
});

test("a restriction is said by the resolve, by its hit and by credits", async () => {
  const box = sandbox();
  box.write("a.wav", tone(300));
  const ask = ["resolve", "-t", "bgm", "-i", "theme"];
  const terms = ["--license", "Creative Commons Attribution-NonCommercial 4.0", "--credit", "Dawn by Ann"];
  for (const words of [[...ask, "--from", "a.wav", ...terms], ask]) {
    const { stdout, stderr } = await box.run(words);
    expect(stdout).toContain("credit required");
    expect(stderr).toMatch(/^media-use: restricted: .* forbids commercial use\n$/);
  }
  const { owed, restricted } = await box.json(["credits", "--all"]);
  expect(owed).toEqual([expect.stringContaining("Dawn by Ann")]);
  expect(restricted).toMatchObject([{ id: "bgm_001" }]);
});
