import type { ArgDef } from "citty";
import * as v from "valibot";
import { REQUEST_FIELDS } from "../core/request-fields.ts";

type Field = keyof typeof REQUEST_FIELDS;
type RequestFlags<Names extends Field> = {
  [Name in Names]: { type: Name extends "local-only" | "another" | "fit" | "loop" ? "boolean" : "string" };
};

const ALIASES: Partial<Record<Field, string>> = { type: "t", intent: "i", entity: "e", project: "p" };

export const REQUEST_FIELD_NAMES = Object.keys(REQUEST_FIELDS) as Field[];

/** Fields of a request as flags, so that the command line, batches and MCP cannot drift apart. */
export function requestFlags<Names extends Field>(...names: Names[]): RequestFlags<Names> {
  const flags = names.map((name) => [name, flagOf(REQUEST_FIELDS[name], ALIASES[name])]);
  return Object.fromEntries(flags);
}

/** Existing video workflows name the project so. */
export const HYPERFRAMES_FLAG = { type: "string", description: "The same as --project" } as const;

/** A flag for each field of a schema. */
export function flagsOf(fields: v.ObjectEntries): Record<string, ArgDef> {
  const flags = Object.entries(fields).map(([name, field]) => [name, flagOf(field, ALIASES[name as Field])]);
  return Object.fromEntries(flags);
}

/** The flag for a field of a schema, with the field's own description. */
function flagOf(field: v.ObjectEntries[string], alias?: string): ArgDef {
  const schema = "wrapped" in field ? (field.wrapped as v.GenericSchema) : field;
  return {
    type: schema.type === "boolean" ? "boolean" : "string",
    alias,
    // Only --help reads it.
    get description() {
      return v.getDescription(schema);
    },
  };
}
