import { InputError } from "@turnwise/core-types";
import { argMax } from "@turnwise/numerics";
import type { Move } from "./move.ts";
import type { Step } from "./state.ts";
import type { Limits, Walk } from "./walk.ts";

/** One entry of an N-best list: a reading d of what the user said. */
export interface Reading extends Omit<Step, "speaker"> {
  /** The recognizer's score. Only the ratios between scores matter. */
  readonly score: number;
}

export interface DecodingOptions extends Limits {
  /**
   * Confidence scores are a `posterior` P(d | f), the default. They already favour common acts, so P(d) is
   * divided out to give the `likelihood` P(f | d) that the equations ask for.
   */
  readonly scores?: "posterior" | "likelihood";
}

export interface Decoding {
  /** The reading that won. Ties go to the first. */
  readonly index: number;
  /** The walk after that reading. */
  readonly walk: Walk;
  /** The system's answer to it. `undefined` if the veto allows none. */
  readonly move: Move | undefined;
}

/** P(f | d) P(d | h′) for each reading. Scores that are all 0 tell nothing, so the prior decides. */
function weigh(walk: Walk, readings: readonly Reading[], { scores }: DecodingOptions): number[] {
  if (readings.length === 0) throw new InputError("an N-best list needs at least one reading, got none");
  const isScored = readings.some(({ score }) => score > 0);
  return readings.map(({ act, score }, index) => {
    if (!(score >= 0 && score < Infinity)) {
      throw new InputError(`reading ${index}: the score must be a finite number from 0 up, got ${score}`);
    }
    if (!isScored) return walk.userActProbability(act);
    return score * (scores === "likelihood" ? walk.userActProbability(act) : walk.userActLift(act));
  });
}

function answer(before: Walk, readings: readonly Reading[], index: number, limits: Limits): Decoding {
  const { act, attributes } = readings[index]!;
  const walk = before.after({ speaker: "user", act, attributes });
  return { index, walk, move: walk.choose("system", limits) };
}

/** Eqs. 2–3: first the likeliest reading, then the likeliest answer to it. */
export function decodeInTwoSteps(
  walk: Walk,
  readings: readonly Reading[],
  options: DecodingOptions = {},
): Decoding {
  return answer(walk, readings, argMax(weigh(walk, readings, options)), options);
}

/** Eq. 1: the reading and the answer that are likeliest together. */
export function decodeJointly(
  walk: Walk,
  readings: readonly Reading[],
  options: DecodingOptions = {},
): Decoding {
  let best: Decoding | undefined;
  let bestScore = -1;
  for (const [index, weight] of weigh(walk, readings, options).entries()) {
    // P(h | d, h′) is at most 1, so this reading cannot win.
    if (weight <= bestScore) continue;
    const decoding = answer(walk, readings, index, options);
    const score = weight * (decoding.move?.probability ?? 0);
    if (score > bestScore) [best, bestScore] = [decoding, score];
  }
  return best!;
}
