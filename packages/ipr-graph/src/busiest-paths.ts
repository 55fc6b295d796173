import FlatQueue from "flatqueue";
import type { IprGraph } from "./graph.ts";
import type { Edge, GraphNode } from "./node.ts";

export interface Path {
  /** From the opening node to a closing one. */
  readonly edges: readonly Edge[];
  /** The chance that a dialogue drawn from the graph takes just this path and ends. */
  readonly probability: number;
}

interface Stretch {
  /** `undefined` once the dialogue has ended. */
  readonly node: GraphNode | undefined;
  readonly edges: readonly Edge[];
  readonly logProbability: number;
}

/** The likeliest whole dialogues that reach a closing node, likeliest first. */
export function busiestPaths(graph: IprGraph, count: number): Path[] {
  const paths: Path[] = [];
  const visits = new Uint32Array(graph.nodes.length);
  const queue = new FlatQueue<Stretch>();
  queue.push({ node: graph.nodes[0], edges: [], logProbability: 0 }, 0);
  while (queue.length > 0 && paths.length < count) {
    const { node, edges, logProbability } = queue.pop()!;
    if (node === undefined) {
      paths.push({ edges, probability: Math.exp(logProbability) });
      continue;
    }
    // Dijkstra's search for k paths: each of the best k begins with one of the best k ways to any node on it.
    if (visits[node.id]!++ >= count) continue;
    const extend = (to: GraphNode | undefined, path: readonly Edge[], weight: number): void => {
      const longer = logProbability + Math.log(weight / node.traffic);
      queue.push({ node: to, edges: path, logProbability: longer }, -longer);
    };
    if (node.closing) extend(undefined, edges, node.ends);
    for (const edge of node.edges) {
      if (edge.to.distanceToClosing < Infinity) extend(edge.to, [...edges, edge], edge.weight);
    }
  }
  return paths;
}
