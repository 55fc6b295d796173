import { InputError } from "@turnwise/core-types";
import type { Random } from "@turnwise/numerics";
import { sum } from "simple-statistics";
import { CONFIDENCE, type Interval } from "./interval.ts";
import { checkPaired, checkSample } from "./samples.ts";
import { quantiles } from "./summary.ts";

export interface ResamplingOptions {
  readonly random: Random;
  /** Default: 1,000 for an interval, and 9,999 for a test. */
  readonly resamples?: number;
}

const RESAMPLES = 1000;

/** A resample on which the statistic is undefined, such as an AUC with one class, is left out. */
function percentileInterval(
  value: number,
  resample: () => number | undefined,
  resamples = RESAMPLES,
): Interval {
  const draws = Array.from({ length: resamples }, resample).filter((draw): draw is number =>
    Number.isFinite(draw),
  );
  if (draws.length === 0) return { value, low: value, high: value };
  const [low, high] = quantiles(draws, [(1 - CONFIDENCE) / 2, (1 + CONFIDENCE) / 2]);
  // A biased statistic, such as a divergence near 0, can fall outside its own resamples.
  return { value, low: Math.min(low!, value), high: Math.max(high!, value) };
}

/**
 * The percentile bootstrap of any statistic. It resamples whole clusters, as the turns of one dialogue
 * are not independent.
 */
export function bootstrapInterval<Cluster>(
  clusters: readonly Cluster[],
  statistic: (clusters: readonly Cluster[]) => number | undefined,
  { random, resamples }: ResamplingOptions,
): Interval {
  if (clusters.length === 0) throw new InputError("a bootstrap needs at least one cluster, got none");
  const value = statistic(clusters);
  if (value === undefined || !Number.isFinite(value)) {
    throw new InputError(`the statistic of all clusters must be a finite number, got ${value}`);
  }
  return percentileInterval(value, () => statistic(clusters.map(() => random.pick(clusters))), resamples);
}

/**
 * `bootstrapInterval` for Σ numerators / Σ denominators, without building the resamples.
 *
 * @example ratioInterval(rightTurnsOfEachDialogue, turnsOfEachDialogue, { random })
 */
export function ratioInterval(
  numerators: readonly number[],
  denominators: readonly number[],
  { random, resamples }: ResamplingOptions,
): Interval {
  checkPaired(numerators, denominators);
  checkSample(numerators, "numerators");
  checkSample(denominators, "denominators");
  const total = sum(denominators);
  if (total === 0) throw new InputError("the denominators of a ratio must not sum to 0");
  const resample = (): number => {
    let above = 0;
    let below = 0;
    for (let draw = 0; draw < numerators.length; draw++) {
      const cluster = random.int(numerators.length);
      above += numerators[cluster]!;
      below += denominators[cluster]!;
    }
    return above / below;
  };
  return percentileInterval(sum(numerators) / total, resample, resamples);
}
