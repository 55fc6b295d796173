import { type Act, type Dialogue, foldValue, type Turn } from "@turnwise/core-types";
import {
  bestFirst,
  claimsOf,
  type Domain,
  hearingOf,
  type SystemState,
  systemStates,
} from "@turnwise/dialogue";
import { isRecognized } from "./recognition.ts";

/** The system's best guess at a turn, where that is known to be wrong. */
export function misheardAs(turn: Turn): readonly Act[] | undefined {
  const [best] = bestFirst(turn.heard ?? []);
  if (best === undefined || (turn.acts === undefined && best.correct === undefined)) return undefined;
  return isRecognized(turn, best.acts) ? undefined : best.acts;
}

function statedIn(acts: readonly Act[], { domain, frame }: SystemState): Map<string, string> {
  return new Map(
    claimsOf(domain, acts, { prompt: [], asked: frame.asked }).flatMap((claim) =>
      claim.kind === "states" ? [[claim.slot, foldValue(claim.value)]] : [],
    ),
  );
}

/** For each value that the system heard and the caller did not say: whether it was put right by the end (M8). */
export function correctionsOf(dialogue: Dialogue, domain: Domain): boolean[] {
  const hearing = hearingOf([dialogue]);
  if (!hearing.heard) return [];
  const states = systemStates(dialogue, { domain, hearing }, "manager");
  const lastMeant = new Map<string, string>();
  const errors = dialogue.turns.flatMap((turn, at) => {
    if (turn.speaker === "system") return [];
    const meant = statedIn(turn.acts ?? [], states[at]!);
    for (const [slot, value] of meant) lastMeant.set(slot, value);
    return [...statedIn(misheardAs(turn) ?? [], states[at]!)].filter(
      ([slot, value]) => meant.get(slot) !== value,
    );
  });
  const { slots } = states.at(-1)!.frame;
  return errors.map(([slot, wrong]) => {
    const held = slots.get(slot)?.stated?.value;
    if (held === undefined) return true;
    // One wrong value in the place of another puts nothing right.
    return lastMeant.has(slot) ? foldValue(held) === lastMeant.get(slot) : foldValue(held) !== wrong;
  });
}
