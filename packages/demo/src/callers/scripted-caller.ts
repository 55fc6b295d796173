import type { Act } from "@turnwise/core-types";
import type { UserMove, UserParty } from "@turnwise/dialogue";
import type { Random } from "@turnwise/numerics";
import { askedSlot, Errand } from "./errand.ts";
import { aside, phraseFor } from "./phrases.ts";

/** How readily the hastiest caller speaks over each act. They seldom talk over what they called to hear. */
const TEMPTATIONS = new Map([
  ["example", 0.5],
  ["help", 0.4],
  ["anything-else", 0.35],
  ["explicit-confirm", 0.25],
  ["request", 0.15],
  ["sorry", 0.15],
]);
const LEAST_TEMPTATION = 0.04;
const TEMPTATION_TO_CORRECT = 0.6;

/** A caller with a goal and a temper of their own, for one call. */
export function scriptedCaller(random: Random): UserParty {
  const errand = new Errand(random);
  const haste = random.pick([0.1, 0.1, 0.4, 1]);
  const distraction = random.pick([0.02, 0.05, 0.15]);
  const toleratedSetbacks = 2 + random.int(4) + (haste < 1 ? 2 : 0);

  function reply(prompt: readonly Act[], isBargeIn: boolean): UserMove | "hang-up" {
    errand.hear(prompt);
    if (errand.setbacks > toleratedSetbacks && random.chance(0.5)) return "hang-up";
    if (errand.isDone && !isBargeIn && random.chance(0.2)) return "hang-up";
    if (!isBargeIn && random.chance(distraction)) return { acts: [] };
    if (random.chance(distraction / 2 + 0.01 * errand.setbacks)) return { text: aside(random) };
    const isLost = !isBargeIn && random.chance(distraction / 2);
    const acts = isLost ? [{ type: errand.setbacks > 0 ? "help" : "repeat" }] : errand.replyTo(prompt);
    const hangsUp = acts.at(-1)!.type === "bye" && random.chance(haste / 2);
    return { acts, text: phraseFor(acts, random, askedSlot(prompt)), hangsUp };
  }

  return {
    listen(begun) {
      const act = begun.at(-1)!;
      const isWrong = errand.mistakesIn([act]).length > 0;
      const temptation = isWrong ? TEMPTATION_TO_CORRECT : (TEMPTATIONS.get(act.type) ?? LEAST_TEMPTATION);
      const weariness = 1 + 0.15 * (begun.length - 1) + 0.1 * errand.setbacks;
      return random.chance(haste * temptation * weariness) ? reply(begun, true) : undefined;
    },
    answer: ({ acts = [] }) => reply(acts, false),
    goal: () => errand.goal,
  };
}
