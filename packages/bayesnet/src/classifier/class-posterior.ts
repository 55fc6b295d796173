import { softmax } from "@turnwise/numerics";
import { MISSING } from "../learning/dataset.ts";
import type { Network } from "../network/network.ts";
import { stridesOf } from "../network/table.ts";

/** The class is a classifier's first variable, so it has no parents, and is the first parent of its children. */
export const CLASS = 0;

interface Child {
  readonly variable: number;
  /** The child's other parents, then the child, with how far each moves the index of `logs`. */
  readonly scope: readonly number[];
  readonly strides: readonly number[];
  /** The logs of its table, turned so that the class runs fastest. */
  readonly logs: Float64Array;
}

function childOf(network: Network, variable: number): Child {
  const { parents, table } = network.variables[variable]!;
  const scope = [...parents.slice(1), variable];
  const labels = network.sizes[CLASS]!;
  const width = table.length / labels;
  const logs = new Float64Array(table.length);
  for (let label = 0; label < labels; label++) {
    for (let at = 0; at < width; at++) logs[at * labels + label] = Math.log(table[label * width + at]!);
  }
  return { variable, scope, strides: stridesOf([...scope, CLASS], network.sizes), logs };
}

/** P(class | features), read off the tables of the class's Markov blanket where that is exact. */
export class ClassPosterior {
  readonly #network: Network;
  readonly #logPrior: Float64Array;
  readonly #children: readonly Child[];
  /** The features that depend on other features. */
  readonly #dependents: readonly number[];

  constructor(network: Network) {
    const { variables, order } = network;
    this.#network = network;
    this.#logPrior = variables[CLASS]!.table.map(Math.log);
    this.#children = order
      .filter((variable) => variables[variable]!.parents[0] === CLASS)
      .map((variable) => childOf(network, variable));
    this.#dependents = order.filter((variable) =>
      variables[variable]!.parents.some((parent) => parent !== CLASS),
    );
  }

  /** Undefined when the features are impossible together, which takes a pseudo-count of 0. */
  given(states: Int32Array): Float64Array | undefined {
    const scores = this.#logPrior.slice();
    for (const { variable, scope, strides, logs } of this.#children) {
      if (states[variable] === MISSING) continue;
      let offset = 0;
      for (let at = 0; at < scope.length; at++) offset += states[scope[at]!]! * strides[at]!;
      for (let label = 0; label < scores.length; label++) scores[label]! += logs[offset + label]!;
    }
    return scores.some(Number.isFinite) ? softmax(scores) : undefined;
  }

  /** A missing feature sums out to 1, unless a known one depends on it. */
  isExact(states: Int32Array): boolean {
    return this.#dependents.every(
      (variable) =>
        states[variable] === MISSING ||
        this.#network.variables[variable]!.parents.every(
          (parent) => parent === CLASS || states[parent] !== MISSING,
        ),
    );
  }
}
