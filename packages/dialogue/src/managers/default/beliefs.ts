import { foldValue } from "@turnwise/core-types";
import { groupOf, isDontCare } from "../../domain/domain.ts";
import type { Belief, SlotState } from "../../tracker/frame.ts";
import type { SystemState } from "../../tracker/state.ts";
import type { FeatureBag } from "../../training/feature-bag.ts";
import { addUptake, type Uptake } from "./uptake.ts";

/** Each system has its own idea of how sure is sure enough. */
const THRESHOLDS = [0.1, 0.5, 0.8];
const LEAST_REQUEST = 0.02;

/** The belief with the most evidence over all turns, which a system that never forgets would hold. */
export function mostHeard(beliefs: readonly Belief[]): Belief | undefined {
  return beliefs.reduce<Belief | undefined>(
    (best, next) => (best && best.total >= next.total ? best : next),
    undefined,
  );
}

function changeOf(earlier: Belief | undefined, now: Belief): string {
  if (earlier === undefined) return "new";
  if (earlier.value !== now.value) return "changed";
  return now.probability > earlier.probability ? "up" : "down";
}

/** One slot that something has been heard for. `name` is the slot's, marked if the user does not care. */
function addBelief(bag: FeatureBag, state: SystemState, slot: string, name: string, uptake: Uptake): void {
  const { domain, frame, previous } = state;
  const { beliefs, echo, stated } = frame.slots.get(slot)!;
  const [best, second] = beliefs as [Belief, Belief?];
  const value = foldValue(best.value);
  const heardMost = mostHeard(beliefs)!;
  const echoed = echo === undefined ? "no" : `${foldValue(echo.value) === value} ${echo.role}`;
  bag.addLevel(`belief ${name}`, best.probability, 5);
  bag.addLevel(`total ${name}`, best.total / 2, 4);
  if (second !== undefined) bag.addLevel(`second ${slot}`, 2 * second.probability, 3);
  if (heardMost !== best) bag.add(`displaced ${slot}`, best.probability);
  bag.add(`echoed ${name} ${echoed}`, best.probability);
  bag.add(`believes ${slot}=${value}`, best.probability);
  if (stated)
    bag.add(`stated ${slot} ${stated.confirmed} ${foldValue(stated.value) === value}`, stated.confidence);

  const earlier = previous!.frame.slots.get(slot)?.beliefs;
  if (earlier === beliefs) return;
  const change = changeOf(earlier?.[0], best);
  const group = groupOf(domain, slot);
  const wasAsked = frame.asked.some((asked) => groupOf(domain, asked) === group);
  bag.addLevel(`${change} ${slot}`, best.probability, 3);
  bag.addLevel(`${change} asked ${wasAsked} echoed ${echoed}`, best.probability, 5);
  if (wasAsked) {
    bag.addLevel(`answer ${group}`, best.probability, 10);
    bag.addLevel(`answer total ${group}`, heardMost.total / 2, 10);
  }
  addUptake(bag, slot, beliefs, uptake);
}

function addQuestions(bag: FeatureBag, slot: string, { timesRequested, timesChecked }: SlotState): void {
  if (timesRequested > 0) bag.add(`requested ${slot} ${Math.min(3, timesRequested)}`);
  if (timesChecked > 0) bag.add(`checked ${slot} ${Math.min(3, timesChecked)}`);
}

/** What the system believes of each slot, which slots it has, and what the user wants to know. */
export function addBeliefs(
  bag: FeatureBag,
  state: SystemState,
  heard: string | undefined,
  uptake: Uptake,
): void {
  const { domain, frame } = state;
  const nameOf = (slot: string, value: string): string => (isDontCare(domain, value) ? `${slot} any` : slot);
  const filled = THRESHOLDS.map(() => "");
  let stated = "";
  for (const slot of [...frame.slots.keys()].sort()) {
    const known = frame.slots.get(slot)!;
    addQuestions(bag, slot, known);
    const [best] = known.beliefs;
    if (best === undefined) continue;
    const name = nameOf(slot, best.value);
    addBelief(bag, state, slot, name, uptake);
    for (const [level, threshold] of THRESHOLDS.entries())
      if (best.probability > threshold) filled[level] += `,${name}`;
    if (known.stated) stated += `,${nameOf(slot, known.stated.value)}`;
  }
  for (const [level, slots] of filled.entries()) bag.add(`filled ${level} ${slots}`);
  bag.add(`filled ${filled[1]} heard ${heard}`);
  bag.add(`all stated ${stated}`);

  const wanted: string[] = [];
  for (const [slot, confidence] of frame.requests) {
    if (confidence > LEAST_REQUEST) bag.addLevel(`wants ${slot}`, confidence, 2);
    if (confidence > 0.5) wanted.push(slot);
  }
  bag.add(`all wanted ${wanted.sort()}`);
}
