import { type Act, actOf, slotEntries } from "@turnwise/core-types";
import type { Random } from "@turnwise/numerics";
import { groupOf, userRole } from "../../domain/domain.ts";
import type { Situation } from "../situation/situation.ts";
import { agreeing, CORRECTING, PURSUING } from "./choices.ts";
import type { Phrasebook } from "./phrasebook.ts";
import type { Rates } from "./rates.ts";

function naming(type: string, slots: Iterable<string>): Act {
  return actOf(
    type,
    Array.from(new Set(slots), (slot) => [slot, null]),
  );
}

/** Makes a bare yes or no to a confirmation as truthful as real callers' are. */
export function answeredTruly(
  acts: readonly Act[],
  situation: Situation,
  rates: Rates,
  { yes, no }: Phrasebook,
  random: Random,
): readonly Act[] {
  if (situation.check === undefined || yes === undefined || no === undefined) return acts;
  const roles = acts.map((act) => userRole(situation.state.domain, act));
  const answers = acts.filter((_, index) => roles[index] === "yes" || roles[index] === "no");
  const [answer] = answers;
  if (answer === undefined || answers.length > 1 || slotEntries(answer).length > 0) return acts;
  const agrees = random.chance(rates.of(agreeing(situation)));
  if (agrees === roles.includes("yes")) return acts;
  return acts.map((act) => (act === answer ? { type: agrees ? yes : no } : act));
}

/**
 * Points the slots of a reply that was chosen with no regard to the goal at what the caller cares about:
 * a value that was just misheard, and the requests that are still open.
 */
export function steered(
  acts: readonly Act[],
  situation: Situation,
  rates: Rates,
  random: Random,
): readonly Act[] {
  const { state, memory, misheard, open } = situation;
  const { domain } = state;
  return acts.map((act) => {
    const role = userRole(domain, act);
    const slots = Object.keys(act.slots ?? {});
    if (slots.length === 0) return act;
    if (role === "request") {
      const unasked = open.filter((slot) => !slots.includes(slot));
      const pursued = (slot: string): string =>
        !open.includes(slot) && random.chance(rates.of(PURSUING)) ? (unasked.shift() ?? slot) : slot;
      return naming(act.type, slots.map(pursued));
    }
    if (role !== "inform" || misheard.length === 0) return act;
    const corrects = slots.some((slot) => misheard.includes(groupOf(domain, slot)));
    if (corrects || !random.chance(rates.of(CORRECTING))) return act;
    return naming(act.type, memory.wishes.get(misheard[0]!)!.keys());
  });
}
