import { summarize } from "../summary.ts";
import { meanGaps, type Point } from "./points.ts";

export const LEAST_DIMENSIONS = 2;

/**
 * FindDimensions: shares out dimensions to the medoids whose neighbours lie unusually close along them,
 * by the z-score of the mean gap. Each medoid gets two at least.
 */
export function findDimensions(
  medoids: readonly Point[],
  neighbours: readonly (readonly Point[])[],
  averageDimensions: number,
): number[][] {
  const ranked = medoids.map((point, medoid) => {
    const gaps = meanGaps(neighbours[medoid]!, point);
    const { mean, deviation } = summarize(gaps);
    return gaps
      .map((gap, dimension) => ({ medoid, dimension, score: deviation > 0 ? (gap - mean) / deviation : 0 }))
      .sort((a, b) => a.score - b.score);
  });
  const chosen = ranked.map((entries) =>
    entries.slice(0, LEAST_DIMENSIONS).map(({ dimension }) => dimension),
  );
  const spare = Math.round(medoids.length * (averageDimensions - LEAST_DIMENSIONS));
  const others = ranked
    .flatMap((entries) => entries.slice(LEAST_DIMENSIONS))
    .sort((a, b) => a.score - b.score);
  for (const { medoid, dimension } of others.slice(0, spare)) chosen[medoid]!.push(dimension);
  return chosen.map((dimensions) => dimensions.sort((a, b) => a - b));
}
