import * as v from "valibot";
import { usageError } from "../../core/errors.ts";
import { clamp, toThousandths } from "../shared/numbers.ts";

const within = (least: number, most: number) => {
  const rule = `must be a number from ${least} to ${most}`;
  return v.pipe(v.number(rule), v.minValue(least, rule), v.maxValue(most, rule));
};
const control = v.optional(within(-1, 1));
const OFFSETS_RULE = "must be three numbers, for red, green and blue";
const offsets = v.optional(v.strictTuple([within(-1, 1), within(-1, 1), within(-1, 1)], OFFSETS_RULE));

function onlyKeys<Entries extends v.ObjectEntries>(
  entries: Entries,
): v.StrictObjectSchema<Entries, v.ErrorMessage<v.StrictObjectIssue>> {
  return v.strictObject(entries, ({ expected }) =>
    expected === "never"
      ? `is an unknown key (known: ${Object.keys(entries).join(", ")})`
      : "must be an object",
  );
}

const ParamsSchema = onlyKeys({
  /** In stops. */
  exposure: v.optional(within(-2, 2)),
  contrast: control,
  blacks: control,
  shadows: control,
  highlights: control,
  whites: control,
  /** Above 0 is warmer. */
  temperature: control,
  /** Above 0 is towards magenta, below towards green. */
  tint: control,
  saturation: control,
  vibrance: control,
  splitTone: v.optional(
    onlyKeys({
      intensity: v.optional(within(0, 1)),
      /** The brightness at which shadows give way to highlights. */
      balance: v.optional(within(0, 1)),
      shadows: offsets,
      highlights: offsets,
    }),
  ),
});

export type Params = v.InferOutput<typeof ParamsSchema>;
/** The params that are one number, which the renderer also takes in an `adjust` block. */
export type Control = Exclude<keyof Params, "splitTone">;
export type Controls = Partial<Record<Control, number>>;
export type Offsets = [red: number, green: number, blue: number];

export function parseParams(stated: unknown): Params {
  const parsed = v.safeParse(ParamsSchema, stated, { abortEarly: true });
  if (parsed.success) return parsed.output;
  const [issue] = parsed.issues;
  throw usageError(
    "invalid_params",
    `invalid --params: "${v.getDotPath(issue)}" ${issue.message}`,
    `Write it like --params '{"contrast":0.2,"splitTone":{"intensity":0.5,"shadows":[0,0.03,0.08]}}'.`,
  );
}

/** Adds controls up, each within its range. */
export function sumControls(...sets: readonly Controls[]): Controls {
  const sum: Controls = {};
  for (const [name, value] of sets.flatMap((set) => Object.entries(set)) as [Control, number][]) {
    const limit = name === "exposure" ? 2 : 1;
    sum[name] = toThousandths(clamp((sum[name] ?? 0) + value, -limit, limit));
  }
  return sum;
}
