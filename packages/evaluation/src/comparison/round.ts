import type { Random } from "@turnwise/numerics";
import { DISTANCE_NAMES, DISTANCES, type DistanceName, type Pairing } from "../measures/distances.ts";
import { FEWEST_JUDGED } from "../measures/judge.ts";
import type { Estimate } from "../report/report.ts";
import { mean } from "../statistics/index.ts";

/** The distances between two samples: all of two sets, or one split's share of them. */
export type Round = Readonly<Partial<Record<DistanceName, Estimate | null>>>;

/** Samples that are too small to judge give no distance at all. */
export function roundOf(
  pairing: Pairing,
  random: Random,
  names: readonly DistanceName[] = DISTANCE_NAMES,
): Round {
  if ([pairing.first, pairing.second].some(({ dialogues }) => dialogues.length < FEWEST_JUDGED)) return {};
  return Object.fromEntries(
    names.map((name) => [name, DISTANCES[name].estimate(pairing, random.fork(name))]),
  );
}

/**
 * Each distance's mean over rounds. Its interval narrows with the root of `independent`: how many rounds' worth of
 * different real dialogues they hold, which is all of them for folds and fewer for splits that overlap.
 */
export function meanRound(rounds: readonly Round[], independent: number): Round {
  const meanDistance = (name: DistanceName): Estimate | null => {
    const estimates = rounds.flatMap((round) => round[name] ?? []);
    if (estimates.length === 0) return null;
    const of = (field: keyof Estimate): number => mean(estimates.map((estimate) => estimate[field]));
    const value = of("value");
    const narrowed = (bound: number): number =>
      value + (bound - value) / Math.sqrt(Math.min(independent, estimates.length));
    return { value, low: narrowed(of("low")), high: narrowed(of("high")) };
  };
  return Object.fromEntries(DISTANCE_NAMES.map((name) => [name, meanDistance(name)]));
}
