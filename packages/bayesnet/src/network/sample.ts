import type { Random } from "@turnwise/numerics";
import type { Network } from "./network.ts";

/** One draw from the joint distribution, parents first: a state for each variable, by name. */
export function sample(network: Network, random: Random): Record<string, string> {
  const states = new Int32Array(network.variables.length);
  for (const variable of network.order) {
    const start = network.rowOffset(variable, states);
    const row = network.variables[variable]!.table.subarray(start, start + network.sizes[variable]!);
    states[variable] = random.weighted(row);
  }
  return network.named(states);
}
