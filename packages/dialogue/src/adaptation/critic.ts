import { type Dialogue, foldValue } from "@turnwise/core-types";
import { isDontCare } from "../domain/domain.ts";
import { heldConstraints } from "../filling/held.ts";
import type { SystemState } from "../tracker/state.ts";
import { fitWeights, type Predictors, weightedSum } from "../training/regression.ts";

/** What a success is worth, and what each turn costs. */
export const SUCCESS_REWARD = 1;
export const TURN_COST = 0.02;

/** How far credit reaches back past the critic's own estimate (the λ of generalised advantage estimation). */
const TRACE_DECAY = 0.7;

/** A finished call, and the state at each of the manager's decisions. */
export interface Episode {
  readonly dialogue: Dialogue;
  readonly states: readonly SystemState[];
  /** The kind of caller and line. */
  readonly condition: string;
}

/** The reward still to come once `played` turns have been said. */
export function rewardAfter({ success, turns }: Dialogue, played: number): number {
  return (success ? SUCCESS_REWARD : 0) - TURN_COST * (turns.length - played);
}

/** The critic only coaches, so unlike the manager it may know the caller's goal. */
function signsOf({ dialogue, condition }: Episode, state: SystemState): Predictors {
  const { goal = { constraints: {}, requests: [] }, turns } = dialogue;
  const { domain, frame, length } = state;
  const held = heldConstraints(state);
  const wanted = Object.entries(goal.constraints).filter(([, value]) => !isDontCare(domain, value));
  const agrees = (values: ReadonlyMap<string, string>, [slot, value]: readonly [string, string]): boolean =>
    foldValue(values.get(slot) ?? "") === foldValue(value);
  const wrong = wanted.filter((constraint) => held.has(constraint[0]) && !agrees(held, constraint)).length;
  const missing = wanted.filter(([slot]) => !held.has(slot)).length;
  const standing = `${wrong + missing === 0 ? "understood" : wrong > 0 ? "misled" : "waiting"} ${frame.results > 0}`;
  const isOfferRight = wanted.every(
    (constraint) => !frame.told.has(constraint[0]) || agrees(frame.told, constraint),
  );
  const misheard = turns.slice(0, length).filter(({ heard }) => heard?.[0]?.correct === false).length;
  const signs: Predictors = [
    [condition, 1],
    [standing, 1],
    [`${standing} untold`, goal.requests.filter((slot) => !frame.told.has(slot)).length],
    [`${standing} length`, Math.log1p(length)],
    [`${standing} misheard`, misheard / (2 + length)],
    [`${standing} offer ${isOfferRight}`, 1],
    ["wrong", wrong],
    ["missing", missing],
  ];
  // The regressor keeps every weight at 0 or above, so each sign is offered both ways.
  return signs.flatMap(([name, amount]) => [
    [name, amount],
    [`not ${name}`, -amount],
  ]);
}

/** For each decision of each episode, how much better things went than was to be expected before it. */
export function advantagesOf(episodes: readonly Episode[]): number[][] {
  const measurements = episodes.map((episode) =>
    episode.states.map((state) => ({
      predictors: signsOf(episode, state),
      target: rewardAfter(episode.dialogue, state.length),
    })),
  );
  const weights = fitWeights(measurements.flat(), new Map());
  return measurements.map((decisions) => {
    const errors = decisions.map(({ predictors, target }) => target - weightedSum(weights, predictors));
    const advantages = [...errors];
    for (let at = errors.length - 2; at >= 0; at--) {
      advantages[at] = errors[at]! - errors[at + 1]! + TRACE_DECAY * advantages[at + 1]!;
    }
    return advantages;
  });
}
