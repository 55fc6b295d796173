import { InputError } from "@turnwise/core-types";
import { sum } from "simple-statistics";

function smoothedShares<Key>(
  counts: ReadonlyMap<Key, number>,
  keys: readonly Key[],
  pseudoCount: number,
): number[] {
  const smoothed = keys.map((key) => {
    const count = counts.get(key) ?? 0;
    if (count >= 0 && count < Infinity) return count + pseudoCount;
    throw new InputError(`count of ${String(key)}: expected a finite number from 0 up, got ${count}`);
  });
  const total = sum(smoothed);
  return smoothed.map((count) => count / total);
}

/**
 * KL(real ‖ model) in bits. Both tables get the pseudo-count for every key that either has, which keeps the
 * divergence finite. To compare several models on the same keys, list those keys in `real`, with 0 if need be.
 */
export function klDivergence<Key>(
  real: ReadonlyMap<Key, number>,
  model: ReadonlyMap<Key, number>,
  pseudoCount = 0.5,
): number {
  if (!(pseudoCount > 0)) throw new InputError(`the pseudo-count must be above 0, got ${pseudoCount}`);
  const keys = [...new Set([...real.keys(), ...model.keys()])];
  const modelShares = smoothedShares(model, keys, pseudoCount);
  const terms = smoothedShares(real, keys, pseudoCount).map(
    (share, at) => share * Math.log2(share / modelShares[at]!),
  );
  return Math.max(0, sum(terms));
}
