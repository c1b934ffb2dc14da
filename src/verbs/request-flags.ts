import type { ArgDef } from "citty";
import * as v from "valibot";
import { type FieldName, REQUEST_FIELDS } from "../core/request-fields.ts";

type RequestFlags<Names extends FieldName> = {
  [Name in Names]: { type: (typeof REQUEST_FIELDS)[Name] extends { isToggle: true } ? "boolean" : "string" };
};

const ALIASES: Partial<Record<FieldName, string>> = { type: "t", intent: "i", entity: "e", project: "p" };

/** Fields of a request as flags, so that the command line, batches and MCP cannot drift apart. */
export function requestFlags<Names extends FieldName>(...names: Names[]): RequestFlags<Names> {
  const flags = names.map((name) => {
    const field = REQUEST_FIELDS[name];
    const type = "isToggle" in field ? "boolean" : "string";
    return [name, { type, alias: ALIASES[name], description: field.description }];
  });
  return Object.fromEntries(flags);
}

/** Existing video workflows name the project so. */
export const HYPERFRAMES_FLAG = { type: "string", description: "The same as --project" } as const;

/** A flag for each field of a schema, with the field's own description. */
export function flagsOf(fields: v.ObjectEntries): Record<string, ArgDef> {
  const flags = Object.entries(fields).map(([name, field]) => {
    const schema = "wrapped" in field ? (field.wrapped as v.GenericSchema) : field;
    const type = schema.type === "boolean" ? "boolean" : "string";
    return [name, { type, alias: ALIASES[name as FieldName], description: v.getDescription(schema) }];
  });
  return Object.fromEntries(flags);
}
