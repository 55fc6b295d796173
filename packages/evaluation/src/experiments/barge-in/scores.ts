import type { Dialogue } from "@turnwise/core-types";
import type { BlockSums, PairedScores } from "../../measures/paired-scores.ts";

/** Figure 2's recognizers, in its order. */
export const RECOGNIZERS = ["Semi-random", "Top hypothesis", "Bayes nets", "Ceiling"] as const;
export const TURN_KINDS = ["all turns", "without barge-in", "with barge-in"] as const;
/** The act of a prompt over which a caller breaks in. */
export const PLACES = ["1st", "2nd", "3rd", "4th", "5th", "6th or later"] as const;
export const CALLERS = ["Real", "Simulated"] as const;

/** Everything that is tallied. Shares are in per cent. */
export type ScoreName =
  | `${(typeof RECOGNIZERS)[number]}, ${(typeof TURN_KINDS)[number]}`
  | "full context"
  | `divergence ${"with" | "without"} barge-in`
  | `${(typeof CALLERS)[number] | "Arg-max"} barge-ins`
  | `${(typeof CALLERS)[number]} barge-ins over the ${(typeof PLACES)[number]} act`
  | `seconds ${"with" | "without"} barge-in`
  | "seconds if let finish"
  | `error from ${"words" | "acts" | "the mean"}`;

export type Scores = PairedScores<ScoreName>;

/** Adds what it measures on some test dialogues to their tallies. */
export type Scorer = (dialogues: readonly Dialogue[], tallies: BlockSums<ScoreName>) => void;

export function percentOf(isTrue: boolean): number {
  return isTrue ? 100 : 0;
}
