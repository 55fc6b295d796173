import type { Network } from "../network/network.ts";
import { statesAt } from "../network/table.ts";
import { Arithmetic, type SemiringKind } from "./arithmetic.ts";
import { NO_PARENT } from "./cliques.ts";
import type { Finding } from "./evidence.ts";
import { Layout, type Node } from "./layout.ts";
import type { Plan } from "./plan.ts";
import { type Factor, factorOf } from "./pruning.ts";
import type { Storage } from "./storage.ts";

/** What a query wants of a clique. */
const [NOTHING, SEPARATOR, BELIEF] = [0, 1, 2];

/**
 * Hugin propagation over cliques that hold P(clique | separator). In that form a branch with no evidence sends
 * a message of ones, so a query touches only the paths from its evidence and to what it asks.
 */
export class Propagation {
  readonly #sizes: readonly number[];
  readonly #layout: Layout;
  readonly #factors: readonly Factor[];
  /** The log of the product of the tables that the fixed states cut down to one number. */
  readonly #logConstant: number;
  readonly #roots: readonly number[];
  /** For each clique: the log of its mass, if a root; whether evidence lies at or below it; what is wanted of it. */
  readonly #logMass: Float64Array;
  readonly #informed: Uint8Array;
  readonly #wanted: Uint8Array;
  /** For each variable. */
  readonly #observed: Uint8Array;
  readonly #asked: Uint8Array;
  /** Whether `distribute` is the tree's last use, so that beliefs may overwrite its tables and spare the cache. */
  readonly #isSingleUse: boolean;
  #semiring: SemiringKind | undefined;
  #arithmetic!: Arithmetic;

  constructor(network: Network, { variables, fixed, forest }: Plan, storage: Storage, isSingleUse: boolean) {
    const factors = variables.map((variable) => factorOf(network, variable, fixed));
    const constants = factors.filter(({ scope }) => scope.length === 0);
    this.#sizes = network.sizes;
    this.#isSingleUse = isSingleUse;
    this.#logConstant = constants.reduce((sum, { values }) => sum + Math.log(values[0]!), 0);
    this.#factors = factors.filter(({ scope }) => scope.length > 0);
    const scopes = this.#factors.map(({ scope }) => scope);
    this.#layout = new Layout(forest!, network.sizes, scopes, storage);
    const { nodes } = this.#layout;
    this.#roots = [...nodes.keys()].filter((index) => nodes[index]!.parent === NO_PARENT);
    this.#logMass = new Float64Array(nodes.length);
    this.#informed = new Uint8Array(nodes.length);
    this.#wanted = new Uint8Array(nodes.length);
    this.#observed = new Uint8Array(network.sizes.length);
    this.#asked = new Uint8Array(network.sizes.length);
  }

  /**
   * Passes the evidence up to the roots. Returns the log of its probability (or of the best explanation's), and
   * of the least probable unconnected part's share. Findings on the plan's fixed variables are in it already.
   */
  collect(semiring: SemiringKind, findings: readonly Finding[]): { total: number; least: number } {
    if (semiring !== this.#semiring) this.#load(semiring);
    const { nodes, ports } = this.#layout;
    const informed = this.#informed.fill(0);
    this.#observed.fill(0);
    let total = this.#logConstant;
    for (const { variable, likelihoods, logScale } of findings) {
      const port = ports.get(variable);
      if (port === undefined) continue;
      this.#arithmetic.write(port.likelihoods, likelihoods);
      this.#observed[variable] = 1;
      informed[port.entry] = 1;
      total += logScale;
    }
    for (let index = nodes.length - 1; index >= 0; index--) {
      if (!informed[index]) continue;
      const node = nodes[index]!;
      this.#arithmetic.marginalise(node.up, node.separatorSize, this.#absorb(node, node.table), node.ownMap);
      if (node.parent !== NO_PARENT) informed[node.parent] = 1;
    }
    let least = 0;
    for (const root of this.#roots) {
      const part = this.#logMass[root]! + (informed[root] ? this.#arithmetic.logAt(nodes[root]!.up) : 0);
      total += part;
      least = Math.min(least, part);
    }
    return { total, least };
  }

  /** After `collect`: passes beliefs down as far as the variables asked, and returns their posteriors. */
  distribute(variables: readonly number[]): ArrayLike<number>[] {
    const { nodes, ports } = this.#layout;
    const wanted = this.#wanted.fill(NOTHING);
    this.#asked.fill(0);
    for (const variable of variables) {
      const { exit, fromSeparator } = ports.get(variable)!;
      this.#asked[variable] = 1;
      wanted[exit] = Math.max(wanted[exit]!, fromSeparator ? SEPARATOR : BELIEF);
    }
    for (let index = nodes.length - 1; index > 0; index--) {
      if (wanted[index] && nodes[index]!.parent !== NO_PARENT) wanted[nodes[index]!.parent] = BELIEF;
    }
    for (let index = 0; index < nodes.length; index++) {
      if (wanted[index] === NOTHING) continue;
      const node = nodes[index]!;
      this.#read(node, node.down, true);
      if (wanted[index] === SEPARATOR) continue;
      const belief = this.#belief(index);
      this.#read(node, belief, false);
      for (const child of node.children) {
        const { down, separatorSize, parentMap } = nodes[child]!;
        if (wanted[child]) this.#arithmetic.marginalise(down, separatorSize, belief, parentMap);
      }
    }
    return variables.map((variable) =>
      this.#arithmetic.normalised(ports.get(variable)!.posterior, this.#sizes[variable]!),
    );
  }

  /** After `collect` with maxima: sets each clique's variables to their best states, given its separator's. */
  decode(states: Int32Array): void {
    for (const node of this.#layout.nodes) {
      const table = this.#absorb(node, node.table);
      const first = node.separator.reduce((entry, one) => entry * this.#sizes[one]! + states[one]!, 0);
      let best = first;
      for (let entry = first; entry < node.size; entry += node.separatorSize) {
        if (this.#arithmetic.logAt(table + entry) > this.#arithmetic.logAt(table + best)) best = entry;
      }
      statesAt(best, node.scope, this.#sizes).forEach((state, at) => {
        states[node.scope[at]!] = state;
      });
    }
  }

  /** Multiplies the factors into the cliques, then moves each clique's marginal on to its parent. */
  #load(semiring: SemiringKind): void {
    const { nodes, homes, scratch } = this.#layout;
    const arithmetic = new Arithmetic(this.#layout.blocks, semiring);
    for (const { table, size } of nodes) arithmetic.fillWithOnes(table, size);
    homes.forEach(({ node, map }, index) => {
      arithmetic.write(scratch, this.#factors[index]!.values);
      arithmetic.multiply(nodes[node]!.table, nodes[node]!.table, scratch, map);
    });
    for (let index = nodes.length - 1; index >= 0; index--) {
      const { table, up, separatorSize, ownMap, parent, parentMap } = nodes[index]!;
      arithmetic.marginalise(up, separatorSize, table, ownMap);
      arithmetic.fillWithOnes(scratch, separatorSize);
      arithmetic.divide(scratch, separatorSize, up);
      arithmetic.multiply(table, table, scratch, ownMap);
      if (parent === NO_PARENT) this.#logMass[index] = arithmetic.logAt(up);
      else arithmetic.multiply(nodes[parent]!.table, nodes[parent]!.table, up, parentMap);
    }
    this.#semiring = semiring;
    this.#arithmetic = arithmetic;
  }

  /** A table times the clique's evidence and its children's messages. Returns where the product lies. */
  #absorb(node: Node, table: number): number {
    const { nodes, ports, scratch } = this.#layout;
    let product = table;
    for (const variable of node.entered) {
      if (!this.#observed[variable]) continue;
      const { likelihoods, entryMap } = ports.get(variable)!;
      this.#arithmetic.multiply(scratch, product, likelihoods, entryMap);
      product = scratch;
    }
    for (const child of node.children) {
      if (!this.#informed[child]) continue;
      this.#arithmetic.multiply(scratch, product, nodes[child]!.up, nodes[child]!.parentMap);
      product = scratch;
    }
    return product;
  }

  /** P(clique, evidence), up to a constant. */
  #belief(index: number): number {
    const { nodes, scratch } = this.#layout;
    const node = nodes[index]!;
    if (node.parent === NO_PARENT) return this.#absorb(node, node.table);
    if (this.#informed[index]) this.#arithmetic.divide(node.down, node.separatorSize, node.up);
    const product = this.#isSingleUse ? node.table : scratch;
    this.#arithmetic.multiply(product, node.table, node.down, node.ownMap);
    return this.#absorb(node, product);
  }

  #read(node: Node, table: number, isSeparator: boolean): void {
    for (const variable of node.read) {
      if (!this.#asked[variable]) continue;
      const { fromSeparator, posterior, exitMap } = this.#layout.ports.get(variable)!;
      if (fromSeparator !== isSeparator) continue;
      this.#arithmetic.marginalise(posterior, this.#sizes[variable]!, table, exitMap);
    }
  }
}
