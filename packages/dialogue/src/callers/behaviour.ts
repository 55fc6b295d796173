import { type Act, actOf, slotEntries } from "@turnwise/core-types";
import { type Domain, groupOf, userRole } from "../domain/domain.ts";

/** How a caller departs from the real ones. */
export interface Traits {
  /** As a multiple of real callers': it divides the odds of giving up, and stretches the longest wait. */
  readonly patience: number;
  /** How many chances to break in they take, for each that a real caller would. */
  readonly eagerness: number;
  /** They say one thing at a time, and no pleasantries with it. */
  readonly isTerse: boolean;
}

/** Kinds of caller to practise against. `typical` is as the logs have it. */
export const BEHAVIOURS = {
  typical: { patience: 1, eagerness: 1, isTerse: false },
  patient: { patience: 2, eagerness: 0.3, isTerse: false },
  hasty: { patience: 0.4, eagerness: 2, isTerse: false },
  terse: { patience: 1, eagerness: 1, isTerse: true },
} as const satisfies Record<string, Traits>;

export type Behaviour = keyof typeof BEHAVIOURS;

/** Cuts a reply down to one group of slots, the one asked about if it is there, and drops its pleasantries. */
export function tersely(domain: Domain, acts: readonly Act[], asked: readonly string[]): readonly Act[] {
  const groups = acts.flatMap(slotEntries).map(([slot]) => groupOf(domain, slot));
  const kept =
    asked.map((slot) => groupOf(domain, slot)).find((group) => groups.includes(group)) ?? groups[0];
  const short = acts.flatMap((act) => {
    const role = userRole(domain, act);
    const entries = slotEntries(act);
    if (entries.length === 0) return role === "greeting" || role === "thanks" ? [] : act;
    const needed = entries.filter(([slot]) => groupOf(domain, slot) === kept);
    return needed.length === 0 ? [] : actOf(act.type, needed);
  });
  return short.length === 0 ? acts : short;
}
