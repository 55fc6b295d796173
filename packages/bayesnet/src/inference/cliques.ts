import { product } from "../network/table.ts";
import type { Elimination } from "./triangulation.ts";

export const NO_PARENT = -1;

/** Every scope lists its variables in the order of their elimination, so that tables line up in long runs. */
export interface Clique {
  readonly scope: readonly number[];
  readonly size: number;
  /** An earlier clique, or `NO_PARENT` for the root of an unconnected part. */
  readonly parent: number;
  /** The variables shared with the parent, which end the scope. */
  readonly separator: readonly number[];
  readonly separatorSize: number;
}

/** How many of a variable's cliques a search looks at beside the first, so that a hub costs linear time. */
const CANDIDATES = 64;

/** The maximal cliques of an elimination, joined so that those holding any one variable are connected. */
export class CliqueForest {
  /** Parents come before their children. */
  readonly cliques: Clique[] = [];
  readonly #holding = new Map<number, number[]>();
  readonly #position = new Map<number, number>();

  constructor(steps: readonly Elimination[], sizes: readonly number[]) {
    for (const { variable } of steps) this.#position.set(variable, this.#position.size);
    // Backwards, each variable either grows the clique that is just its neighbours, or starts a new one.
    for (const { variable, neighbours } of steps.toReversed()) {
      const separator = this.#sorted(neighbours);
      const scope = [variable, ...separator];
      const size = product(scope, sizes);
      const host = separator.length > 0 ? this.smallestHolding(separator) : NO_PARENT;
      if (this.cliques[host]?.scope.length === separator.length) {
        this.cliques[host] = { ...this.cliques[host], scope, size };
        this.#holding.set(variable, [host]);
      } else {
        const index = this.cliques.length;
        this.cliques.push({ scope, size, parent: host, separator, separatorSize: product(separator, sizes) });
        this.#holding.set(variable, [index]);
        for (const shared of separator) this.#holding.get(shared)!.push(index);
      }
    }
  }

  cliquesHolding(variable: number): readonly number[] {
    return this.#holding.get(variable)!;
  }

  /** A small clique with all of some variables that are linked to each other. */
  smallestHolding(variables: readonly number[]): number {
    // The first clique of the variable that is eliminated first holds all of its later neighbours.
    const holding = this.cliquesHolding(this.#sorted(variables)[0]!);
    let best = holding[0]!;
    for (const index of holding.slice(-CANDIDATES)) {
      const { scope, size } = this.cliques[index]!;
      if (size < this.cliques[best]!.size && variables.every((one) => scope.includes(one))) best = index;
    }
    return best;
  }

  #sorted(variables: readonly number[]): number[] {
    return variables.toSorted((a, b) => this.#position.get(a)! - this.#position.get(b)!);
  }
}
