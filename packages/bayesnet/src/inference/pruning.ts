import type { Network } from "../network/network.ts";
import { offsetsOf, stridesOf } from "../network/table.ts";
import type { Finding } from "./evidence.ts";

/** A table over some variables, the last of which runs fastest. */
export interface Factor {
  readonly scope: readonly number[];
  readonly values: Float64Array;
}

/** The variables with all of their ancestors. Any other variable is barren: its table sums to 1. */
export function ancestorsOf(network: Network, variables: Iterable<number>): Set<number> {
  const ancestors = new Set(variables);
  for (const variable of ancestors) {
    for (const parent of network.variables[variable]!.parents) ancestors.add(parent);
  }
  return ancestors;
}

/** The variables by the length of their longest line of ancestors, longest first. */
export function deepestFirst(network: Network, variables: readonly number[]): number[] {
  const depths = new Int32Array(network.variables.length);
  for (const variable of network.order) {
    const { parents } = network.variables[variable]!;
    depths[variable] = parents.reduce((depth, parent) => Math.max(depth, depths[parent]! + 1), 0);
  }
  return variables.toSorted((a, b) => depths[b]! - depths[a]!);
}

/** The state of each variable that has hard evidence. */
export function fixedStates(findings: readonly Finding[]): Map<number, number> {
  const fixed = new Map<number, number>();
  for (const { variable, state } of findings) if (state !== undefined) fixed.set(variable, state);
  return fixed;
}

export function familyOf(network: Network, variable: number): number[] {
  return [...network.variables[variable]!.parents, variable];
}

/**
 * A variable's table, cut down to the fixed states. That takes the fixed variables out of the graph, so what they
 * d-separate falls apart into unconnected parts.
 */
export function factorOf(network: Network, variable: number, fixed: ReadonlyMap<number, number>): Factor {
  const { table } = network.variables[variable]!;
  const family = familyOf(network, variable);
  const scope = family.filter((member) => !fixed.has(member));
  if (scope.length === family.length) return { scope, values: table };
  const strides = stridesOf(family, network.sizes);
  const start = family.reduce((sum, member, at) => sum + (fixed.get(member) ?? 0) * strides[at]!, 0);
  const freeStrides = strides.filter((_, at) => !fixed.has(family[at]!));
  // In two halves, so that a large table needs few offsets.
  const half = scope.length >>> 1;
  const outers = offsetsOf(scope.slice(0, half), network.sizes, freeStrides);
  const inners = offsetsOf(scope.slice(half), network.sizes, freeStrides.slice(half));
  const values = new Float64Array(outers.length * inners.length);
  let at = 0;
  for (const outer of outers) for (const inner of inners) values[at++] = table[start + outer + inner]!;
  return { scope, values };
}
