import { shapeOf } from "@turnwise/core-types";
import type { Manager } from "../managers/manager.ts";
import { bestFirst, type Scored } from "../tracker/seats.ts";

type Chooser = Pick<Manager, "choices">;

const EM_STEPS = 50;

/** Two managers' probabilities, mixed. */
export function blended(older: Chooser, newer: Chooser, newerShare: number): Chooser {
  return {
    choices(state) {
      const mixed = new Map<string, Scored>();
      for (const [manager, share] of [[older, 1 - newerShare] as const, [newer, newerShare] as const]) {
        for (const { acts, score } of manager.choices(state)) {
          const shape = shapeOf(acts);
          mixed.set(shape, { acts, score: share * score + (mixed.get(shape)?.score ?? 0) });
        }
      }
      return bestFirst([...mixed.values()]);
    },
  };
}

/** The newer manager's share that makes held-out turns likeliest, given what each manager made of each turn. */
export function bestShare(probabilities: readonly (readonly [older: number, newer: number])[]): number {
  const telling = probabilities.filter(([older, newer]) => older + newer > 0);
  let share = 0.5;
  for (let step = 0; step < EM_STEPS; step++) {
    let credit = 0;
    for (const [older, newer] of telling) credit += (share * newer) / (share * newer + (1 - share) * older);
    // One imagined turn for each side keeps the share off 0 and 1.
    share = (credit + 1) / (telling.length + 2);
  }
  return share;
}
