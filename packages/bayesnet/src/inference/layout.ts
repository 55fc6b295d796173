import { type Clique, type CliqueForest, NO_PARENT } from "./cliques.ts";
import { indexMap } from "./index-map.ts";
import type { Blocks, Storage } from "./storage.ts";

// Tables are named by where they begin in `blocks.doubles`, and index maps by where they do in `blocks.integers`.

/** A clique with its tables. */
export interface Node extends Clique {
  /** P(clique | separator). */
  readonly table: number;
  /** Over the separator: the message to the parent, and the one from it. */
  readonly up: number;
  readonly down: number;
  /** The maps to the separator from this clique and from its parent. */
  readonly ownMap: number;
  readonly parentMap: number;
  readonly children: number[];
  /** The variables whose evidence enters here, and those whose posterior is read here. */
  readonly entered: number[];
  readonly read: number[];
}

/** Where a variable's evidence enters and its posterior is read: the smallest tables that hold it. */
export interface Port {
  readonly entry: number;
  readonly entryMap: number;
  readonly likelihoods: number;
  readonly exit: number;
  /** Whether the posterior comes from the exit's separator, not its clique. */
  readonly fromSeparator: boolean;
  readonly exitMap: number;
  readonly posterior: number;
}

/** Lays a forest's tables and index maps out in one workspace. */
export class Layout {
  readonly nodes: readonly Node[];
  readonly ports = new Map<number, Port>();
  /** For each of the given scopes, the clique that holds it and the map from that clique. */
  readonly homes: readonly { readonly node: number; readonly map: number }[];
  /** As large as the largest clique. */
  readonly scratch: number;
  readonly blocks: Blocks;
  readonly #sizes: readonly number[];
  readonly #maps: number[] = [];
  #doublesLength = 0;

  constructor(
    forest: CliqueForest,
    sizes: readonly number[],
    scopes: readonly (readonly number[])[],
    storage: Storage,
  ) {
    const { cliques } = forest;
    this.#sizes = sizes;
    this.nodes = cliques.map(({ scope, size, parent, separator, separatorSize }) => ({
      scope,
      size,
      parent,
      separator,
      separatorSize,
      table: this.#table(size),
      up: this.#table(separatorSize),
      down: this.#table(separatorSize),
      ownMap: this.#map(scope, separator),
      parentMap: this.#map(cliques[parent]?.scope ?? [], separator),
      children: [],
      entered: [],
      read: [],
    }));
    this.nodes.forEach(({ scope, separator, parent }, index) => {
      if (parent !== NO_PARENT) this.nodes[parent]!.children.push(index);
      for (const variable of scope.slice(0, scope.length - separator.length)) this.#addPort(forest, variable);
    });
    this.homes = scopes.map((scope) => {
      const node = forest.smallestHolding(scope);
      return { node, map: this.#map(cliques[node]!.scope, scope) };
    });
    this.scratch = this.#table(cliques.reduce((largest, { size }) => Math.max(largest, size), 1));

    this.blocks = storage.reserve(this.#doublesLength, this.#maps.length);
    this.blocks.integers.view.set(this.#maps.splice(0));
  }

  #addPort(forest: CliqueForest, variable: number): void {
    const entry = forest.smallestHolding([variable]);
    const entryMap = this.#map(this.nodes[entry]!.scope, [variable]);
    let best = { exit: entry, fromSeparator: false, size: this.nodes[entry]!.size };
    // Each clique after a variable's first has it in its separator.
    for (const exit of forest.cliquesHolding(variable).slice(1)) {
      const size = this.nodes[exit]!.separatorSize;
      if (size < best.size) best = { exit, fromSeparator: true, size };
    }
    const { exit, fromSeparator } = best;
    const exitMap = fromSeparator ? this.#map(this.nodes[exit]!.separator, [variable]) : entryMap;
    const likelihoods = this.#table(this.#sizes[variable]!);
    const posterior = this.#table(this.#sizes[variable]!);
    this.ports.set(variable, { entry, entryMap, likelihoods, exit, fromSeparator, exitMap, posterior });
    this.nodes[entry]!.entered.push(variable);
    this.nodes[exit]!.read.push(variable);
  }

  /** Starts on an even index, so that pairs of doubles do not straddle cache lines. */
  #table(length: number): number {
    const start = this.#doublesLength;
    this.#doublesLength += length + (length % 2);
    return start;
  }

  #map(from: readonly number[], to: readonly number[]): number {
    const start = this.#maps.length;
    for (const integer of indexMap(from, to, this.#sizes)) this.#maps.push(integer);
    return start;
  }
}
