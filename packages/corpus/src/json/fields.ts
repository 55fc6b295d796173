import { foldValue } from "@turnwise/core-types";
import { isRecord } from "@turnwise/numerics";
import * as z from "zod";

/** Act types, slots and columns are named without regard to case, stray spaces or how accents were typed. */
export function foldName(name: string): string {
  return foldValue(name);
}

export const name = z.string().trim().min(1).overwrite(foldName);

/** Text, which a log may have written as a number or as true or false. */
export const scalarText = z.union([z.string(), z.number().transform(String), z.boolean().transform(String)]);

/** An object's entries. Unlike `z.record`, it keeps a key named `__proto__`. */
export function entriesOf<Value>(value: z.ZodType<Value>): z.ZodType<[string, Value][]> {
  return z
    .preprocess(
      (input) => (isRecord(input) ? new Map(Object.entries(input)) : input),
      z.map(z.string(), value),
    )
    .transform((entries) => [...entries]);
}

type Present<Fields> = { [Key in keyof Fields]: Exclude<Fields[Key], null> };

/** Leaves out the fields that are `undefined` or `null`. */
export function present<Fields extends object>(fields: Fields): Present<Fields> {
  const kept: Partial<Fields> = {};
  for (const key in fields) if (fields[key] !== undefined && fields[key] !== null) kept[key] = fields[key];
  return kept as Present<Fields>;
}

/** Any JSON value as the text of a slot or a cell. */
export function textOfValue(value: unknown): string {
  return typeof value === "string" ? value : JSON.stringify(value);
}
