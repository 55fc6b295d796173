import { sum } from "simple-statistics";
import { normalTwoTailed } from "./normal-tail.ts";
import { averageRanks } from "./ranks.ts";
import { pairedDifferences } from "./samples.ts";

export interface WilcoxonResult {
  /** The smaller of the two rank sums. */
  readonly statistic: number;
  /** Two-tailed. */
  readonly p: number;
  /** How many pairs differ. */
  readonly pairs: number;
  /** `no-difference` when none does; `p` is then 1. */
  readonly method: "exact" | "normal" | "no-difference";
}

/** The most pairs, equal ones included, for which SciPy 1.18 gives an exact value. */
const MOST_EXACT = 50;
const MOST_EXACT_WITH_TIES = 13;

/** The distribution of a rank sum under random signs. Ranks are doubled, as ties leave halves. */
function exactP(ranks: readonly number[], statistic: number): number {
  const ways = new Array<number>(2 * statistic + 1).fill(0);
  ways[0] = 1;
  for (const rank of ranks) {
    for (let total = ways.length - 1; total >= 2 * rank; total--) ways[total]! += ways[total - 2 * rank]!;
  }
  return Math.min(1, (2 * sum(ways)) / 2 ** ranks.length);
}

/** The variance Σr²/4 has the correction for ties built in. There is no continuity correction. */
function normalP(ranks: readonly number[], statistic: number): number {
  const deviation = Math.sqrt(sum(ranks.map((rank) => rank ** 2))) / 2;
  return normalTwoTailed((statistic - sum(ranks) / 2) / deviation);
}

/**
 * The Wilcoxon signed-rank test on paired samples, as `scipy.stats.wilcoxon` does it by default.
 *
 * @example wilcoxon([5, 6, 7, 8, 9, 10], [4, 4, 4, 4, 4, 4]).p // 0.03125
 */
export function wilcoxon(first: readonly number[], second: readonly number[]): WilcoxonResult {
  const differences = pairedDifferences(first, second).filter((difference) => difference !== 0);
  const pairs = differences.length;
  if (pairs === 0) return { statistic: 0, p: 1, pairs, method: "no-difference" };
  const ranks = averageRanks(differences.map(Math.abs));
  const positive = sum(ranks.filter((_, index) => differences[index]! > 0));
  const statistic = Math.min(positive, sum(ranks) - positive);
  const hasTiesOrZeros = new Set(ranks).size < first.length;
  return first.length <= (hasTiesOrZeros ? MOST_EXACT_WITH_TIES : MOST_EXACT)
    ? { statistic, p: exactP(ranks, statistic), pairs, method: "exact" }
    : { statistic, p: normalP(ranks, statistic), pairs, method: "normal" };
}
