import type { SystemState } from "../tracker/state.ts";

/** A belief this strong narrows a search. Weaker ones are mostly noise from far down an N-best list. */
const FIRM = 0.3;

/** A belief this strong is still worth asking about. */
const FAINT = 0.01;

/** The values that the system holds for a slot, likeliest first. */
export function heldValues({ frame }: SystemState, slot: string): string[] {
  const beliefs = frame.slots.get(slot)?.beliefs ?? [];
  return beliefs.filter(({ probability }) => probability >= FAINT).map(({ value }) => value);
}

/** What the system takes the caller to want. */
export function heldConstraints({ frame }: SystemState): Map<string, string> {
  const constraints = new Map<string, string>();
  for (const [
    slot,
    {
      beliefs: [best],
    },
  ] of frame.slots) {
    if (best !== undefined && best.probability >= FIRM) constraints.set(slot, best.value);
  }
  return constraints;
}
