import { Random } from "@turnwise/numerics";
import { product } from "../network/table.ts";

/** One step of an elimination: the variable, and the neighbours that it still had. */
export interface Elimination {
  readonly variable: number;
  readonly neighbours: readonly number[];
}

export interface Triangulation {
  /** Undefined if a clique grew past all hope, and then `entries` is only that clique's size. */
  readonly steps?: readonly Elimination[];
  /** The summed size of the steps' cliques. */
  readonly entries: number;
}

type Graph = Map<number, Set<number>>;

/** What eliminating a variable costs, from the links that it adds, their weight, and its clique's size. */
type Heuristic = (fill: number, weightedFill: number, size: number) => number;

const HOPELESS = 2 ** 40;
const HEURISTICS: readonly Heuristic[] = [
  (_, weightedFill, size) => weightedFill * (1 + Math.log(size) / 1000),
  (fill, _, size) => fill * (1 + Math.log(size) / 1000),
  (fill, _, size) => (fill > 0 ? size : 0),
  (fill, _, size) => fill * Math.log(size),
];
/** No better order will bring so many entries within any memory. */
const OUT_OF_REACH = 2 ** 34;
/** The search ends after so many attempts in a row that gain nothing. */
const PATIENCE = 12;
/** Later attempts scale each cost by a random factor up to 1 + this. */
const JITTER = 0.5;

function moralGraph(scopes: readonly (readonly number[])[]): Graph {
  const graph: Graph = new Map();
  for (const scope of scopes) {
    for (const variable of scope) {
      const neighbours = graph.get(variable) ?? new Set();
      for (const other of scope) if (other !== variable) neighbours.add(other);
      graph.set(variable, neighbours);
    }
  }
  return graph;
}

function costOf(graph: Graph, variable: number, sizes: readonly number[], heuristic: Heuristic): number {
  let size = sizes[variable]!;
  for (const neighbour of graph.get(variable)!) {
    size *= sizes[neighbour]!;
    if (size > HOPELESS) return Number.MAX_VALUE;
  }
  const neighbours = [...graph.get(variable)!];
  let fill = 0;
  let weightedFill = 0;
  for (let first = 1; first < neighbours.length; first++) {
    const linked = graph.get(neighbours[first]!)!;
    for (let second = 0; second < first; second++) {
      if (linked.has(neighbours[second]!)) continue;
      fill++;
      weightedFill += sizes[neighbours[first]!]! * sizes[neighbours[second]!]!;
    }
  }
  return heuristic(fill, weightedFill, size);
}

/** Removes a variable and links its neighbours. Returns the variables whose cost that changes. */
function eliminate(graph: Graph, { variable, neighbours }: Elimination): Set<number> {
  const changed = new Set(neighbours);
  graph.delete(variable);
  for (const neighbour of neighbours) graph.get(neighbour)!.delete(variable);
  for (const first of neighbours) {
    const linked = graph.get(first)!;
    for (const second of neighbours) {
      if (second <= first || linked.has(second)) continue;
      const others = graph.get(second)!;
      for (const common of linked) if (others.has(common)) changed.add(common);
      linked.add(second);
      others.add(first);
    }
  }
  return changed;
}

function greedy(graph: Graph, sizes: readonly number[], heuristic: Heuristic): Triangulation {
  const costs = new Map<number, number>();
  // Variables that add no link are always safe to take, and are most of a typical network.
  const free = new Set<number>();
  function rate(variable: number): void {
    const cost = costOf(graph, variable, sizes, heuristic);
    costs.set(variable, cost);
    if (cost === 0) free.add(variable);
  }
  function cheapest(): number {
    let best = -1;
    let least = Number.POSITIVE_INFINITY;
    costs.forEach((cost, variable) => {
      if (cost < least) [best, least] = [variable, cost];
    });
    return best;
  }

  for (const variable of graph.keys()) rate(variable);
  const steps: Elimination[] = [];
  let entries = 0;
  while (graph.size > 0) {
    const variable = free.values().next().value ?? cheapest();
    const step = { variable, neighbours: [...graph.get(variable)!] };
    const size = sizes[variable]! * product(step.neighbours, sizes);
    if (size > HOPELESS) return { entries: size };
    steps.push(step);
    entries += size;
    free.delete(variable);
    costs.delete(variable);
    for (const changed of eliminate(graph, step)) if (!free.has(changed)) rate(changed);
  }
  return { steps, entries };
}

/**
 * The best of several greedy elimination orders for the graph that links the variables of each scope.
 * It tries once more for every `entriesPerAttempt` that the best order so far has for each variable.
 */
export function triangulate(
  scopes: readonly (readonly number[])[],
  sizes: readonly number[],
  entriesPerAttempt: number,
): Triangulation {
  let best = greedy(moralGraph(scopes), sizes, HEURISTICS[0]!);
  for (let attempt = 1, lastGain = 0; attempt <= lastGain + PATIENCE; attempt++) {
    if (best.steps === undefined || best.entries <= attempt * entriesPerAttempt * best.steps.length) break;
    if (best.entries > OUT_OF_REACH && attempt >= HEURISTICS.length) break;
    // A fixed stream: the order must depend on the graph alone.
    const random = Random.fromSeed(attempt);
    const jitter = attempt < HEURISTICS.length ? 0 : JITTER;
    const heuristic = HEURISTICS[attempt % HEURISTICS.length]!;
    const next = greedy(
      moralGraph(scopes),
      sizes,
      (fill, weightedFill, size) => heuristic(fill, weightedFill, size) * (1 + jitter * random.float()),
    );
    if (next.steps !== undefined && next.entries < best.entries) [best, lastGain] = [next, attempt];
  }
  return best;
}
