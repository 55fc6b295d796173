import type { Dialogue } from "@turnwise/core-types";
import type { Random } from "@turnwise/numerics";
import type { Figure } from "../report/report.ts";
import { mean, meanInterval, ratioInterval, sum, wilcoxon } from "../statistics/index.ts";
import { TEST_SHARE } from "../study/splits.ts";

/** Named sums, each with the count that it runs over, for one split or one block of a split's test dialogues. */
export type BlockSums<Name extends string> = Partial<Record<Name, [sum: number, count: number]>>;

export interface RankComparison {
  /** The first score less the second. */
  readonly difference: number;
  /** Wilcoxon's, two-tailed; `null` where there is too little data for any result to be significant. */
  readonly p: number | null;
}

const BLOCKS = 20;
/** With fewer, even pairs that all agree give a two-tailed p above 0.05. */
const FEWEST_PAIRS = 6;
/** Many splits of fewer dialogues only repeat each other. */
export const FEWEST_DIALOGUES_TO_TEST = 20;

export function addTo<Name extends string>(tallies: BlockSums<Name>, name: Name, amount: number): void {
  const [total, count] = tallies[name] ?? [0, 0];
  tallies[name] = [total + amount, count + 1];
}

/** What methods are paired over: a whole test part where there are several, else blocks of the only one. */
export function pairingBlocks(test: readonly Dialogue[], splits: number): (readonly Dialogue[])[] {
  const length = splits > 1 ? 1 : Math.min(BLOCKS, test.length);
  return Array.from({ length }, (_, block) => test.filter((_, index) => index % length === block));
}

/** Turns the tallies of each split's blocks into estimates and paired tests. No score is below 0. */
export class PairedScores<Name extends string> {
  /** Whether the dialogues are enough for intervals and tests. */
  readonly canTest: boolean;
  readonly #blocks: readonly BlockSums<Name>[];
  readonly #isOneSplit: boolean;
  readonly #random: Random;

  /** `dialogues` is how many different ones were tested on. */
  constructor(bySplit: readonly (readonly BlockSums<Name>[])[], dialogues: number, random: Random) {
    this.canTest = dialogues >= FEWEST_DIALOGUES_TO_TEST;
    this.#blocks = bySplit.flat();
    this.#isOneSplit = bySplit.length === 1;
    this.#random = random;
  }

  /** The mean over splits, or the pooled figure of the only split. */
  value(name: Name): number | undefined {
    const { sums, counts, means } = this.#columns(name);
    if (means.length === 0) return undefined;
    return this.#isOneSplit ? sum(sums) / sum(counts) : mean(means);
  }

  figure(name: Name, most = Infinity): Figure {
    const { sums, counts, means } = this.#columns(name);
    if (!this.canTest || means.length < 2) return this.value(name) ?? null;
    const { value, low, high } = this.#isOneSplit
      ? ratioInterval(sums, counts, { random: this.#random.fork(name) })
      : meanInterval(means, { testToTrainRatio: TEST_SHARE / (1 - TEST_SHARE) });
    return { value, low: Math.max(0, low), high: Math.min(most, high) };
  }

  compare(first: Name, second: Name): RankComparison | undefined {
    const [firstValue, secondValue] = [this.value(first), this.value(second)];
    if (firstValue === undefined || secondValue === undefined) return undefined;
    const paired = this.#blocks.filter((block) => block[first] && block[second]);
    const isEnough = this.canTest && paired.length >= FEWEST_PAIRS;
    return {
      difference: firstValue - secondValue,
      p: isEnough
        ? wilcoxon(this.#columns(first, paired).means, this.#columns(second, paired).means).p
        : null,
    };
  }

  #columns(name: Name, blocks = this.#blocks): Record<"sums" | "counts" | "means", number[]> {
    const tallies = blocks.map((block) => block[name]).filter((tally) => tally !== undefined);
    return {
      sums: tallies.map(([total]) => total),
      counts: tallies.map(([, count]) => count),
      means: tallies.map(([total, count]) => total / count),
    };
  }
}
