import type { Network } from "../network/network.ts";
import { CliqueForest } from "./cliques.ts";
import { familyOf } from "./pruning.ts";
import { triangulate } from "./triangulation.ts";

/** A junction tree for part of a network, before any of its tables exists. */
export interface Plan {
  /** The variables whose tables take part. */
  readonly variables: readonly number[];
  /** States that are cut out of those tables. */
  readonly fixed: ReadonlyMap<number, number>;
  /** Undefined if the cliques are too large to list, and then `bytes` is a lower bound. */
  readonly forest: CliqueForest | undefined;
  readonly bytes: number;
}

/**
 * How hard to look for small cliques, as the entries for each variable that justify one more attempt.
 * An attempt takes about as long as one query over two thousand entries for each variable, and mostly gains little.
 */
export const Effort = { least: Number.POSITIVE_INFINITY, oneQuery: 12_000, manyQueries: 30 } as const;

export function planFor(
  network: Network,
  variables: readonly number[],
  fixed: ReadonlyMap<number, number>,
  effort: number,
): Plan {
  const scopes = variables.map((variable) => familyOf(network, variable).filter((one) => !fixed.has(one)));
  const { steps, entries } = triangulate(scopes, network.sizes, effort);
  if (steps === undefined) return { variables, fixed, forest: undefined, bytes: 8 * entries };
  const forest = new CliqueForest(steps, network.sizes);
  let kept = 0;
  let scratch = 0;
  for (const { size, separatorSize } of forest.cliques) {
    kept += size + 2 * separatorSize;
    scratch = Math.max(scratch, size);
  }
  return { variables, fixed, forest, bytes: 8 * (kept + scratch) };
}
