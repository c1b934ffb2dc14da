import { expect, test } from "bun:test";
import { mkdtempSync, readFileSync } from "node:fs";
import { offers, restore } from "../../src/providers/bed/provider.ts";
import { sandbox } from "../support/sandbox.ts";

test("a bed is made again from its settings, or from what 0.1.0 recorded", async () => {
  const { project } = sandbox();
  const context = {
    had: [],
    signal: new AbortController().signal,
    scratchFolder: () => mkdtempSync(`${project}/`),
  };
  const prompt = "dark lofi with flute, no drums";
  const { content, provenance } = (await offers({ intent: prompt, duration: 2 }, context).next()).value;
  const { settings, ...released } = provenance;
  for (const recorded of [{ settings }, { ...released, prompt }]) {
    const record = JSON.parse(JSON.stringify({ duration: 2, provenance: recorded }));
    const again = (await restore(record, context).next()).value;
    expect(readFileSync(again.content.file).equals(readFileSync(content.file))).toBe(true);
  }
}, 60_000);
