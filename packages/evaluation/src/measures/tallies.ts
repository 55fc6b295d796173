import type { Random } from "@turnwise/numerics";
import type { Estimate } from "../report/report.ts";
import { pairedTest, ratioInterval } from "../statistics/index.ts";

/** One test dialogue's part of a figure that is Σ numerators / Σ denominators, such as right turns over turns. */
export interface Tally {
  readonly dialogue: string;
  readonly numerator: number;
  readonly denominator: number;
}

export interface Comparison {
  /** First minus second. */
  readonly difference: Estimate;
  readonly p: number;
}

export const SIGNIFICANCE = 0.05;

export function tallyOf(dialogue: string, outcomes: readonly boolean[]): Tally {
  return { dialogue, numerator: outcomes.filter(Boolean).length, denominator: outcomes.length };
}

/** Random splits test a dialogue several times, and its results are not independent, so it counts once. */
function pooled(tallies: readonly Tally[], scale: number): { numerators: number[]; denominators: number[] } {
  const sums = new Map<string, [numerator: number, denominator: number]>();
  for (const { dialogue, numerator, denominator } of tallies) {
    const [above, below] = sums.get(dialogue) ?? [0, 0];
    if (denominator > 0) sums.set(dialogue, [above + scale * numerator, below + denominator]);
  }
  const pairs = [...sums.values()];
  return { numerators: pairs.map(([above]) => above), denominators: pairs.map(([, below]) => below) };
}

/** The figure, in per cent unless another `scale` is given, with a bootstrap interval over dialogues. */
export function estimateOf(tallies: readonly Tally[], random: Random, scale = 100): Estimate | null {
  const { numerators, denominators } = pooled(tallies, scale);
  return numerators.length === 0 ? null : ratioInterval(numerators, denominators, { random });
}

/** A paired test of two methods' tallies on the same turns, in the same order. */
export function compareTallies(
  first: readonly Tally[],
  second: readonly Tally[],
  random: Random,
  scale = 100,
): Comparison | null {
  const { numerators, denominators: sizes } = pooled(first, scale);
  return sizes.length === 0
    ? null
    : pairedTest(numerators, pooled(second, scale).numerators, { random, sizes });
}
