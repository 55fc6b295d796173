import { Network } from "../network/network.ts";
import { product, statesAt } from "../network/table.ts";

// pyAgrum's BIF refuses a variable with one state, which is what a constant column gives. So BIF is written with
// a second state of probability 0, and a property that has our reader drop it again.

export const PADDING_PROPERTY = 'turnwise_padding = "1"';

/** The same distribution, with states added to or dropped from the ends of the variables' lists. */
function withStates(network: Network, states: readonly (readonly string[])[]): Network {
  const sizes = states.map(({ length }) => length);
  if (sizes.every((size, index) => size === network.sizes[index])) return network;
  const definitions = network.variables.map(({ name, parents, table }, index) => {
    const family = [...parents, index];
    const resized = Array.from({ length: product(family, sizes) }, (_, entry) => {
      const at = statesAt(entry, family, sizes);
      if (at.at(-1)! >= network.sizes[index]!) return 0;
      const oldSizes = family.map((member) => network.sizes[member]!);
      return table[oldSizes.reduce((old, size, member) => old * size + (at[member]! % size), 0)]!;
    });
    const parentNames = parents.map((parent) => network.variables[parent]!.name);
    return { name, states: states[index]!, parents: parentNames, table: resized };
  });
  return new Network(definitions, network.name);
}

export function padded(network: Network): Network {
  return withStates(
    network,
    network.variables.map(({ states }) => (states.length === 1 ? [...states, `not_${states[0]}`] : states)),
  );
}

/** Takes each variable's properties. */
export function unpadded(network: Network, properties: readonly (readonly string[])[]): Network {
  return withStates(
    network,
    network.variables.map(({ states }, index) =>
      properties[index]!.includes(PADDING_PROPERTY) ? states.slice(0, 1) : states,
    ),
  );
}
