import type { Dialogue, Goal } from "@turnwise/core-types";
import type { Random } from "@turnwise/numerics";
import { type Domain, groupOf } from "../domain/domain.ts";
import { claimsOf } from "../tracker/claims.ts";
import { userStates } from "../tracker/replay.ts";
import { countSharing } from "../training/privacy.ts";
import { claimedWishes, isOpen, valuesOf, type Wish, wishesOf } from "./wish.ts";

/** What a logged call shows of why the caller rang. */
interface Errand {
  readonly wishes: Map<string, Wish>;
  readonly requests: readonly string[];
  /** The groups that the system asked about. */
  readonly asked: ReadonlySet<string>;
  readonly wasServed: boolean;
}

function errandOf(dialogue: Dialogue, domain: Domain): Errand {
  const stated = new Map<string, Wish>();
  const confirmed = new Map<string, Wish>();
  const requests = new Set<string>();
  const asked = new Set<string>();
  const states = userStates(dialogue, domain);
  for (const { turn, prompt, frame } of states) {
    for (const slot of frame.asked) asked.add(groupOf(domain, slot));
    if (turn?.speaker !== "user") continue;
    const claims = claimsOf(domain, turn.acts ?? [], { prompt: prompt?.acts ?? [], asked: frame.asked });
    for (const [group, wish] of claimedWishes(domain, claims, "states"))
      if (!stated.has(group)) stated.set(group, wish);
    for (const [group, wish] of claimedWishes(domain, claims, "confirms")) confirmed.set(group, wish);
    for (const { kind, slot } of claims) if (kind === "requests") requests.add(slot);
  }
  const wasServed = states.at(-1)!.frame.results > 0;
  const { goal } = dialogue;
  if (goal === undefined)
    return { wishes: new Map([...confirmed, ...stated]), requests: [...requests], asked, wasServed };

  // A log gives the goal that the caller ended with, which may have replaced the wish that they began with.
  const wishes = wishesOf(domain, Object.entries(goal.constraints));
  for (const [group, wish] of stated) if (wishes.has(group) && !isOpen(domain, wish)) wishes.set(group, wish);
  return { wishes, requests: goal.requests, asked, wasServed };
}

/** The wishes seen for each group that most callers who got a result had one for. */
function essentialWishes(errands: readonly Errand[]): Map<string, Wish[]> {
  const anyServed = errands.some(({ wasServed }) => wasServed);
  const served = errands.filter(({ wasServed }) => wasServed || !anyServed);
  const counts = [...countSharing(served.map(({ wishes }) => [...wishes.keys()]))];
  return new Map(
    counts
      .filter(([, count]) => count > served.length / 2)
      .map(([group]) => [group, errands.flatMap(({ wishes }) => wishes.get(group) ?? [])]),
  );
}

/**
 * The goal that each caller began with. It is read from their later turns, so it may train a simulation
 * but must never reach a forecast.
 *
 * Where the log gives no goal, what a caller stated depends on how the call went, and the goal must not foretell
 * that. So it holds only the wishes that most callers have, and one who left early, or was never understood,
 * borrows them from other callers. A rarer wish, such as a time of travel, is made up when it is first stated.
 */
export function openingGoals(dialogues: readonly Dialogue[], domain: Domain, random: Random): Goal[] {
  const errands = dialogues.map((dialogue) => errandOf(dialogue, domain));
  const essential = [...essentialWishes(errands)];
  const inferred = ({ wishes, asked, wasServed }: Errand): Wish[] =>
    essential.flatMap(
      ([group, others]) => wishes.get(group) ?? (!wasServed || asked.has(group) ? random.pick(others) : []),
    );
  return errands.map((errand, index) => {
    const wishes = dialogues[index]!.goal === undefined ? inferred(errand) : errand.wishes.values();
    return { constraints: Object.fromEntries(valuesOf(wishes)), requests: errand.requests };
  });
}
