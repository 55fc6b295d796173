import { logGamma } from "./log-gamma.ts";

/**
 * The log of Cooper and Herskovits's score of one family, Π_j (r − 1)! / (N_j + r − 1)! × Π_k N_jk!,
 * from its non-empty counts N_jk and N_j, in any order. Parent combinations that never occur add nothing.
 */
export function k2Score(cellCounts: Float64Array, parentCounts: Float64Array, childStates: number): number {
  const empty = logGamma(childStates);
  let score = 0;
  for (let at = 0; at < cellCounts.length; at++) {
    if (cellCounts[at]! > 0) score += logGamma(cellCounts[at]! + 1);
  }
  for (let at = 0; at < parentCounts.length; at++) {
    if (parentCounts[at]! > 0) score += empty - logGamma(parentCounts[at]! + childStates);
  }
  return score;
}
