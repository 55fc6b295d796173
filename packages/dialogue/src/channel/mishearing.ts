import { type Act, actOf, foldValue, slotEntries } from "@turnwise/core-types";
import { type Domain, groupOf, systemRole } from "../domain/domain.ts";
import type { Field } from "../training/fields.ts";

/** A hypothesis in which a number stands for the value that the caller really gave in that field. */
export type Pattern = readonly (readonly [
  type: string,
  slots: readonly (readonly [string, string | number | null])[],
])[];

/** What the recognizers made of one logged turn, in a form that fits any turn with the same fields. */
export interface Mishearing {
  readonly signature: string;
  readonly context: string;
  /** The turn's values, unless one may not be quoted. */
  readonly values?: string;
  readonly isWrong: boolean;
  /** Indices into the channel's patterns, with their scores. Absent where the system heard nothing at all. */
  readonly heard?: readonly (readonly [pattern: number, score: number])[];
}

export function valuesKeyOf(fields: readonly Field[]): string {
  return JSON.stringify(fields.map(({ value }) => value && foldValue(value)));
}

/** What the system is listening for, which decides what it can mistake speech or noise for. */
export function contextOf(domain: Domain, prompt: readonly Act[], isBargeIn: boolean): string {
  if (isBargeIn) return "barge-in";
  const question = prompt.findLast((act) => systemRole(domain, act) !== "instruction");
  if (question === undefined) return "";
  const [slot] = systemRole(domain, question) === "request" ? Object.keys(question.slots ?? {}) : [];
  return slot === undefined ? question.type : `${question.type} ${groupOf(domain, slot)}`;
}

/** `quote` gives what stands for a value that the caller did not say. */
export function patternOf(
  acts: readonly Act[],
  meant: readonly Field[],
  quote: (slot: string, value: string) => string,
): Pattern {
  const abstract = (slot: string, value: string): string | number => {
    const field = meant.findIndex(
      (each) => each.value !== null && foldValue(each.value) === foldValue(value),
    );
    return field >= 0 ? field : quote(slot, value);
  };
  return acts.map((act) => [
    act.type,
    slotEntries(act).map(([slot, value]) => [slot, value === null ? null : abstract(slot, value)]),
  ]);
}

export function actsOfPattern(pattern: Pattern, meant: readonly Field[]): Act[] {
  return pattern.map(([type, slots]) =>
    actOf(
      type,
      slots.map(([slot, value]) => [slot, typeof value === "number" ? meant[value]!.value : value]),
    ),
  );
}
