import { type Act, actOf, InputError, slotEntries } from "@turnwise/core-types";
import { type Random, shown } from "@turnwise/numerics";
import { type Domain, entryOf, groupOf, userRole } from "../domain/domain.ts";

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

export function traitsOf(behaviour: Behaviour): Traits {
  const traits = entryOf<Traits>(BEHAVIOURS, behaviour);
  if (traits !== undefined) return traits;
  throw new InputError(
    `behaviour: expected one of ${Object.keys(BEHAVIOURS).join(", ")}, got ${shown(behaviour)}`,
  );
}

/** Whether `attempt` succeeds in so many tries. A fraction of a try is made that share of the time. */
export function succeedsIn(tries: number, random: Random, attempt: () => boolean): boolean {
  for (let left = tries; left > 0; left--) if ((left >= 1 || random.chance(left)) && attempt()) return true;
  return false;
}

/** Draws a reply so that giving up is about `patience` times less likely than `draw` has it. */
export function patiently<Reply>(
  patience: number,
  random: Random,
  draw: () => Reply,
  givesUp: (reply: Reply) => boolean,
): Reply {
  const first = draw();
  if (givesUp(first)) return patience > 1 && !random.chance(1 / patience) ? draw() : first;
  let other = first;
  const findsReason = succeedsIn(1 / patience - 1, random, () => {
    other = draw();
    return givesUp(other);
  });
  return findsReason ? other : first;
}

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
