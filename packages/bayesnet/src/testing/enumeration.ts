import type { Observed } from "../inference/evidence.ts";
import type { Network } from "../network/network.ts";

export interface World {
  readonly states: Record<string, string>;
  /** The probability of the states, times the evidence's likelihood under them. */
  readonly weight: number;
}

function likelihood(observed: Observed, state: string): number {
  if (observed == null) return 1;
  return typeof observed === "string" ? Number(observed === state) : (observed[state] ?? 0);
}

/** Every combination of states: the slow, plain twin of the junction tree. */
export function enumerate(network: Network, given: ReadonlyMap<string, Observed>): World[] {
  let combinations: number[][] = [[]];
  for (const { states } of network.variables) {
    combinations = combinations.flatMap((head) => states.map((_, state) => [...head, state]));
  }
  return combinations.map((combination) => {
    let weight = 1;
    network.variables.forEach(({ name, states, table }, index) => {
      const state = combination[index]!;
      weight *=
        table[network.rowOffset(index, combination) + state]! * likelihood(given.get(name), states[state]!);
    });
    return { states: network.named(combination), weight };
  });
}

export function massOf(worlds: readonly World[]): number {
  return worlds.reduce((sum, { weight }) => sum + weight, 0);
}
