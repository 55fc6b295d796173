import type { Random } from "@turnwise/numerics";
import { sum } from "simple-statistics";
import { type ResamplingOptions, ratioInterval } from "./bootstrap.ts";
import type { Interval } from "./interval.ts";
import { pairedDifferences } from "./samples.ts";

export interface PairedTestOptions extends ResamplingOptions {
  /** What each cluster's sums run over, such as its turns. The difference is then per turn, not per cluster. */
  readonly sizes?: readonly number[];
}

export interface PairedTestResult {
  /** First minus second. */
  readonly difference: Interval;
  /** Two-tailed, and 1 where no cluster differs. */
  readonly p: number;
}

const SHUFFLES = 9999;
const SIGNS_PER_DRAW = 30;
/** Sums that differ by rounding alone count as equal. */
const TOLERANCE = 1e-12;

/** The sum with signs taken from the bits of `nextSigns()`. */
function signedSum(values: readonly number[], nextSigns: () => number): number {
  let total = 0;
  let signs = 0;
  for (let at = 0; at < values.length; at++, signs >>= 1) {
    if (at % SIGNS_PER_DRAW === 0) signs = nextSigns();
    total += values[at]! * (1 - 2 * (signs & 1));
  }
  return total;
}

function signFlipP(differences: number[], random: Random, shuffles: number): number {
  const threshold = Math.abs(sum(differences)) - TOLERANCE * sum(differences.map(Math.abs));
  const isExact = 2 ** differences.length <= shuffles;
  const trials = isExact ? 2 ** differences.length : shuffles;
  let extreme = 0;
  for (let trial = 0; trial < trials; trial++) {
    const total = signedSum(differences, () => (isExact ? trial : random.int(2 ** SIGNS_PER_DRAW)));
    if (Math.abs(total) >= threshold) extreme++;
  }
  // Counting the observed signs among the draws keeps p valid, and above 0.
  return isExact ? extreme / trials : (extreme + 1) / (trials + 1);
}

/**
 * A randomisation test of two methods on the same clusters, given each one's sum for each cluster.
 * If the methods were alike, swapping their sums in any dialogue would make no difference.
 */
export function pairedTest(
  first: readonly number[],
  second: readonly number[],
  options: PairedTestOptions,
): PairedTestResult {
  const differences = pairedDifferences(first, second);
  const { random, resamples = SHUFFLES, sizes = first.map(() => 1) } = options;
  const unequal = differences.filter((difference) => difference !== 0);
  return { difference: ratioInterval(differences, sizes, options), p: signFlipP(unequal, random, resamples) };
}
