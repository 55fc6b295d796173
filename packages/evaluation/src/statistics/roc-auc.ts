import { sum } from "simple-statistics";
import { averageRanks } from "./ranks.ts";
import { checkPaired, checkSample } from "./samples.ts";

/** The chance that a positive outscores a negative, with ties as half. `undefined` unless both occur. */
export function rocAuc(scores: readonly number[], isPositive: readonly boolean[]): number | undefined {
  checkPaired(scores, isPositive);
  const positives = isPositive.filter(Boolean).length;
  const negatives = scores.length - positives;
  if (positives === 0 || negatives === 0) return undefined;
  checkSample(scores, "scores");
  const rankSum = sum(averageRanks(scores).filter((_, index) => isPositive[index]));
  return (rankSum - (positives * (positives + 1)) / 2) / (positives * negatives);
}
