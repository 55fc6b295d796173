import { atPlace, InputError } from "@turnwise/core-types";
import { shown } from "@turnwise/numerics";
import { checkTableSize, normaliseRow, product } from "./table.ts";

export interface VariableDefinition {
  readonly name: string;
  readonly states: readonly string[];
  readonly parents?: readonly string[];
  /** P(state | parents). The variable's own state runs fastest, then its last parent's, and so on. */
  readonly table: ArrayLike<number>;
  /** Where the definition came from, such as "line 12". Errors begin with it. */
  readonly place?: string;
}

export interface Variable {
  readonly name: string;
  readonly states: readonly string[];
  /** Indices into the network's `variables`. */
  readonly parents: readonly number[];
  /** Laid out as in the definition, with each row summing to 1. */
  readonly table: Float64Array;
}

export const UNNAMED = "unnamed";
const NAMES_LISTED = 40;

/** Names as a message lists them. */
export function listed(names: readonly string[]): string {
  const more = names.length > NAMES_LISTED ? ` and ${names.length - NAMES_LISTED} more` : "";
  return names.slice(0, NAMES_LISTED).map(shown).join(", ") + more;
}

/** The position of each name in a list that must not repeat any. */
export function positionsOf(names: readonly string[], kind: string): Map<string, number> {
  const positions = new Map<string, number>();
  names.forEach((name, position) => {
    if (positions.has(name)) throw new InputError(`${kind} ${shown(name)} is listed twice`);
    positions.set(name, position);
  });
  return positions;
}

export function unknownName(kind: string, name: string, allowed: Iterable<string>): InputError {
  return new InputError(`there is no ${kind} ${shown(name)}; the ${kind}s are ${listed([...allowed])}`);
}

function placeOf({ name, place }: VariableDefinition): string {
  return `${place === undefined ? "" : `${place}: `}variable ${shown(name)}`;
}

/**
 * A discrete Bayesian network: an acyclic graph with a conditional probability table for each variable.
 *
 * @example
 * new Network([
 *   { name: "rain", states: ["yes", "no"], table: [0.2, 0.8] },
 *   { name: "grass", states: ["wet", "dry"], parents: ["rain"], table: [0.9, 0.1, 0.3, 0.7] },
 * ])
 */
export class Network {
  readonly name: string;
  readonly variables: readonly Variable[];
  /** The variables' indices, with parents before their children. */
  readonly order: readonly number[];
  /** How many states each variable has. */
  readonly sizes: readonly number[];
  readonly #indices: Map<string, number>;
  readonly #stateIndices: Map<string, number>[] = [];

  constructor(definitions: readonly VariableDefinition[], name: string = UNNAMED) {
    if (definitions.length === 0) throw new InputError("a network needs at least one variable");
    this.name = name;
    this.sizes = definitions.map(({ states }) => states.length);
    this.#indices = positionsOf(
      definitions.map((definition) => definition.name),
      "variable",
    );
    this.variables = definitions.map((definition) =>
      atPlace(placeOf(definition), () => this.#define(definition)),
    );
    this.order = this.#sortedByAncestry(definitions);
  }

  indexOf(name: string): number {
    const index = this.#indices.get(name);
    if (index === undefined) throw unknownName("variable", name, this.#indices.keys());
    return index;
  }

  stateIndexOf(variable: number, state: string): number {
    const index = this.#stateIndices[variable]!.get(state);
    if (index !== undefined) return index;
    const { name, states } = this.variables[variable]!;
    throw new InputError(`variable ${shown(name)}: ${unknownName("state", state, states).message}`);
  }

  /** Where the row for its parents' states begins in a variable's table, given a state for each variable. */
  rowOffset(variable: number, states: ArrayLike<number>): number {
    let row = 0;
    for (const parent of this.variables[variable]!.parents) row = row * this.sizes[parent]! + states[parent]!;
    return row * this.sizes[variable]!;
  }

  /** A state for each variable, by name. */
  named(states: ArrayLike<number>): Record<string, string> {
    return Object.fromEntries(
      this.variables.map((variable, index) => [variable.name, variable.states[states[index]!]!]),
    );
  }

  #define({ name, states, parents: parentNames = [], table: given }: VariableDefinition): Variable {
    if (states.length === 0) throw new InputError("needs at least one state");
    this.#stateIndices.push(positionsOf(states, "state"));
    positionsOf(parentNames, "parent");
    const parents = parentNames.map((parent) => this.indexOf(parent));
    const size = checkTableSize(states.length * product(parents, this.sizes));
    if (given.length !== size) throw new InputError(`its table needs ${size} numbers, got ${given.length}`);
    const table = new Float64Array(given);
    for (let start = 0; start < size; start += states.length) normaliseRow(table, start, states.length);
    return { name, states: [...states], parents, table };
  }

  /** Depth-first, on a stack of its own so that long chains fit. */
  #sortedByAncestry(definitions: readonly VariableDefinition[]): number[] {
    const sorted = new Set<number>();
    for (let start = 0; start < definitions.length; start++) {
      const path = [start];
      const onPath = new Set(path);
      while (path.length > 0) {
        const next = this.variables[path.at(-1)!]!.parents.find((parent) => !sorted.has(parent));
        if (next === undefined) sorted.add(path.pop()!);
        else if (onPath.has(next)) {
          const cycle = [next, ...path.slice(path.indexOf(next)).reverse()];
          const arrows = cycle.map((index) => shown(definitions[index]!.name)).join(" → ");
          throw new InputError(`${placeOf(definitions[next]!)}: lies on a cycle: ${arrows}`);
        } else {
          path.push(next);
          onPath.add(next);
        }
      }
    }
    return [...sorted];
  }
}
