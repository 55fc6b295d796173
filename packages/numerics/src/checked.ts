import { InputError } from "@turnwise/core-types";
import type * as z from "zod";

const KINDS: ReadonlyMap<string, string> = new Map([
  ["string", "text"],
  ["number", "a number"],
  ["int", "a whole number"],
  ["boolean", "true or false"],
  ["array", "a list"],
  ["tuple", "a list"],
  ["object", "an object"],
  ["record", "an object"],
  ["map", "an object"],
]);

const UNWORDED_UNION = "fits none of its forms";

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** A value as a message shows it: short, with text quoted and escaped. */
export function shown(value: unknown): string {
  if (value === undefined) return "nothing";
  if (Array.isArray(value)) return `a list of ${value.length}`;
  if (isRecord(value)) return "an object";
  if (typeof value !== "string") return String(value);
  return JSON.stringify(value.length > 60 ? `${value.slice(0, 60)}…` : value);
}

function expectation(issue: z.core.$ZodRawIssue): string | undefined {
  switch (issue.code) {
    case "invalid_type":
      return KINDS.get(issue.expected) ?? issue.expected;
    case "invalid_value":
      return issue.values.map(shown).join(" or ");
    case "too_small":
      if (issue.origin === "number") return `${issue.inclusive ? "at least" : "over"} ${issue.minimum}`;
      return `a length of at least ${issue.minimum}`;
    case "too_big":
      if (issue.origin === "number") return `${issue.inclusive ? "at most" : "under"} ${issue.maximum}`;
      return `a length of at most ${issue.maximum}`;
    default:
      return undefined;
  }
}

function wording(issue: z.core.$ZodRawIssue): string | undefined {
  if (issue.code === "invalid_union" && issue.errors.length > 0) return UNWORDED_UNION;
  const expected = expectation(issue);
  return expected && `expected ${expected}, got ${shown(issue.input)}`;
}

function describe(issue: z.core.$ZodIssue, above: readonly PropertyKey[] = []): string {
  const path = [...above, ...issue.path];
  // A union with a message of its own says what is allowed better than any one branch can.
  const isWorded = issue.code === "invalid_union" && issue.message !== UNWORDED_UNION;
  if (issue.code === "invalid_union" && !isWorded) {
    // The branch that got past the value's own type is the one that its writer meant.
    const meant = issue.errors.flat().find((inner) => inner.path.length > 0 || inner.code !== "invalid_type");
    const inner = meant ?? issue.errors[0]?.[0];
    if (inner !== undefined) return describe(inner, path);
  }
  const field = path.map((key) => (typeof key === "number" ? `[${key}]` : `.${String(key)}`)).join("");
  const message = isWorded ? `${issue.message}, got ${shown(issue.input)}` : issue.message;
  return field === "" ? message : `${field.replace(/^\./, "")}: ${message}`;
}

/**
 * The value as the schema reads it, or an `InputError` such as `turns[2].speaker: expected "system" or "user", got "x"`.
 * The message begins with `place`, if there is one.
 */
export function checked<Schema extends z.ZodType>(
  schema: Schema,
  value: unknown,
  place?: string,
): z.output<Schema> {
  const result = schema.safeParse(value, { error: wording, reportInput: true });
  if (result.success) return result.data;
  const cause = describe(result.error.issues[0]!);
  throw new InputError(place === undefined ? cause : `${place}: ${cause}`);
}
