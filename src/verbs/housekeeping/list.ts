import { usageError } from "../../core/errors.ts";
import { takeInventory } from "../../core/housekeeping/inventory.ts";
import { textOf } from "../../core/ledger/record.ts";
import { TYPE_NAMES } from "../../core/media-types.ts";
import { readProject } from "../../core/whereabouts.ts";
import { withSrc } from "../asset-reply.ts";
import { columns } from "../listing.ts";
import { defineVerb, PROJECT_FLAG, plural, projectOf } from "../verb.ts";

export const list = defineVerb({
  description: "List the assets, and whether the project uses each",
  args: {
    ...PROJECT_FLAG,
    type: { type: "string", alias: "t", description: "Only assets of this type" },
    unused: { type: "boolean", description: "Only assets that nothing refers to" },
  },
  async run(flags) {
    const project = projectOf(flags);
    const ledger = readProject(project);
    const type = flags.type?.trim().toLowerCase();
    // Other tools record types of their own.
    const known = new Set([...TYPE_NAMES, ...ledger.records.map((record) => record.type.toLowerCase())]);
    if (type !== undefined && !known.has(type)) {
      const fix = `Use one of: ${[...known].join(", ")}.`;
      throw usageError("unknown_type", `unknown type: ${flags.type}`, fix);
    }
    const holdings = (await takeInventory(project, ledger)).holdings
      .filter(({ asset }) => type === undefined || asset.type.toLowerCase() === type)
      .filter(({ usedBy }) => !flags.unused || usedBy.length === 0);
    const assets = holdings.map(({ asset, usedBy }) => ({
      ...withSrc(asset),
      used: usedBy.length > 0,
      used_by: usedBy,
    }));
    const rows = assets.map(({ id, used, path, description }) => [
      id,
      used ? "used" : "unused",
      path || "inline",
      textOf(description) ?? "",
    ]);
    return { json: { ok: true, assets }, lines: [plural(assets.length, "asset"), ...columns(rows)] };
  },
});
