import { sum } from "simple-statistics";
import { averageRanks } from "./ranks.ts";
import { checkSample } from "./samples.ts";

/** For each item, what each judge gave it. `null` or `undefined` is a missing rating. */
export type Ratings<Rating> = readonly (readonly (Rating | null | undefined)[])[];

/** Whether ratings are mere names, are ordered, or have meaningful differences. */
export type RatingScale = "nominal" | "ordinal" | "interval";

export interface Agreement {
  /** How many items have two ratings or more. Only those count. */
  readonly items: number;
  /** The share of pairs of ratings of one item that are equal, averaged over items. */
  readonly raw: number;
  /** Krippendorff's alpha: 1 is full agreement and 0 is chance. `undefined` if all ratings are the same. */
  readonly alpha: number | undefined;
}

/** How many ordered pairs of the ratings differ. */
function unequalPairs(ratings: readonly unknown[]): number {
  const counts = new Map<unknown, number>();
  for (const rating of ratings) counts.set(rating, (counts.get(rating) ?? 0) + 1);
  return ratings.length ** 2 - sum([...counts.values()].map((count) => count ** 2));
}

/** Σ (a − b)² over ordered pairs of the ratings. */
function squaredGaps(ratings: readonly number[]): number {
  const mean = sum(ratings) / ratings.length;
  return 2 * ratings.length * sum(ratings.map((rating) => (rating - mean) ** 2));
}

function alphaOf<Rating>(
  items: readonly Rating[][],
  disagreement: (ratings: readonly Rating[]) => number,
): number {
  const all = items.flat();
  const observed = sum(items.map((ratings) => disagreement(ratings) / (ratings.length - 1)));
  return 1 - observed / (disagreement(all) / (all.length - 1));
}

function numericAlpha(items: readonly number[][], scale: RatingScale): number {
  const all = items.flat();
  checkSample(all, "ratings");
  if (scale === "interval") return alphaOf(items, squaredGaps);
  // Krippendorff's ordinal distance is the gap between average ranks.
  const rankOf = new Map(averageRanks(all).map((rank, at) => [all[at]!, rank]));
  return alphaOf(
    items.map((ratings) => ratings.map((rating) => rankOf.get(rating)!)),
    squaredGaps,
  );
}

/** Agreement between any number of judges. `undefined` if no item was rated twice. */
export function agreement(ratings: Ratings<string | number | boolean>): Agreement | undefined;
export function agreement(ratings: Ratings<number>, scale: RatingScale): Agreement | undefined;
export function agreement(ratings: Ratings<unknown>, scale: RatingScale = "nominal"): Agreement | undefined {
  const items = ratings
    .map((given) => given.filter((rating) => rating !== null && rating !== undefined))
    .filter((given) => given.length > 1);
  if (items.length === 0) return undefined;
  const unequalShares = items.map((given) => unequalPairs(given) / (given.length * (given.length - 1)));
  const counts = { items: items.length, raw: 1 - sum(unequalShares) / items.length };
  if (unequalPairs(items.flat()) === 0) return { ...counts, alpha: undefined };
  const alpha = scale === "nominal" ? alphaOf(items, unequalPairs) : numericAlpha(items as number[][], scale);
  return { ...counts, alpha };
}
