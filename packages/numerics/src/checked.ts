import { InputError } from "@turnwise/core-types";
import type { z } from "zod";

/** A value as a message shows it: short, with text quoted and escaped. */
export function shown(value: unknown): string {
  if (typeof value === "string") return JSON.stringify(value.length > 60 ? `${value.slice(0, 60)}…` : value);
  if (Array.isArray(value)) return `a list of ${value.length}`;
  return typeof value === "object" && value !== null ? "an object" : String(value);
}

/** Options or saved data that fit a schema, or an `InputError` with the field, what is allowed and what it got. */
export function checked<Value>(schema: z.ZodType<Value>, value: unknown, place: string): Value {
  const result = schema.safeParse(value, { reportInput: true });
  if (result.success) return result.data;
  const { path, message, input, code } = result.error.issues[0]!;
  const field = path.length > 0 ? `, ${path.join(".")}` : "";
  const got = code === "unrecognized_keys" || code === "invalid_type" ? "" : `, got ${shown(input)}`;
  throw new InputError(`${place}${field}: ${message}${got}`);
}
