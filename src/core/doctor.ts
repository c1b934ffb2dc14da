import { toMediaError } from "./errors.ts";
import type { Check, Provider, ProviderTable } from "./provider.ts";

const OLDEST_NODE = 20;

/** Every provider's checks, and the runtime's. `ok` is false only if a required one fails. */
export async function runChecks(
  registry: ProviderTable,
  localOnly: boolean,
): Promise<{ ok: boolean; checks: Check[] }> {
  const providers = [...new Set(Object.values(registry).flat())];
  const found = (await Promise.all(providers.map((provider) => checksOf(provider, localOnly)))).flat();
  const checks = [...new Map([runtimeCheck(), ...found].map((check) => [check.name, check])).values()];
  checks.sort((a, b) => Number(b.required === true) - Number(a.required === true));
  return { ok: checks.every((check) => check.ok || !check.required), checks };
}

async function checksOf(provider: Provider, localOnly: boolean): Promise<Check[]> {
  try {
    return (await (await provider.load()).checks?.({ localOnly })) ?? [];
  } catch (error) {
    const { message, fix } = toMediaError(error);
    return [
      { name: provider.name, ok: false, detail: message, fix, required: provider.reach === "embedded" },
    ];
  }
}

function runtimeCheck(): Check {
  const { bun, deno, node } = process.versions;
  const detail = bun ? `Bun ${bun}` : deno ? `Deno ${deno}` : `Node ${node}`;
  const ok = Number.parseInt(node, 10) >= OLDEST_NODE;
  return {
    name: "runtime version",
    ok,
    detail,
    fix: ok ? "" : `Use Node ${OLDEST_NODE} or later.`,
    required: true,
  };
}
