import { runChecks } from "../core/doctor.ts";
import type { Check } from "../core/provider.ts";
import { isLocalOnly } from "../core/request.ts";
import { PROVIDERS } from "../providers/registry.ts";
import { requestFlags } from "./request-flags.ts";
import { defineVerb } from "./verb.ts";

export const doctor = defineVerb({
  description: "Check the bundled libraries and the optional tools",
  args: requestFlags("project", "local-only"),
  async run(flags, { signal }) {
    const providers = await PROVIDERS.withPlugins(signal, true);
    const { ok, checks } = await runChecks(providers, isLocalOnly(flags["local-only"]));
    return {
      json: { ok, checks: checks.map(({ required: _, ...check }) => check) },
      lines: checks.map(lineOf),
      status: ok ? 0 : 1,
    };
  },
});

function lineOf({ name, ok, detail, fix, required }: Check): string {
  const mark = ok ? "✓" : required ? "✗" : "○";
  const namesItself = detail.startsWith(name.split(" ")[0] ?? name);
  const advice = ok || !fix ? "" : ` — ${required ? "fix" : "optional"}: ${fix}`;
  return `${mark} ${namesItself ? "" : `${name}: `}${detail}${advice}`;
}
