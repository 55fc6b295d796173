import type { Speaker } from "@turnwise/core-types";
import { lastAct, type State } from "./state.ts";
import type { Tally } from "./tally.ts";

export interface GraphNode extends State {
  /** The node's place in `graph.nodes`. It is the same in every graph derived from this one. */
  readonly id: number;
  /** Heaviest first. */
  readonly edges: readonly Edge[];
  /** How many dialogues ended here. */
  readonly ends: number;
  /** The weights of the edges and the ends together. */
  readonly traffic: number;
  readonly closing: boolean;
  /** The fewest turns to a closing node, or `Infinity`. */
  readonly distanceToClosing: number;
}

export interface Edge {
  readonly from: GraphNode;
  readonly to: GraphNode;
  readonly speaker: Speaker;
  readonly act: string;
  /** How often it was taken, unless it has been reweighted. */
  readonly weight: number;
}

/** Breadth first, backwards from the closing nodes. */
function distancesToClosing({ nodes }: Tally): number[] {
  const sources = nodes.map((): number[] => []);
  for (const [from, { edges }] of nodes.entries()) for (const to of edges.keys()) sources[to]!.push(from);
  const distances = nodes.map(({ closing }) => (closing ? 0 : Infinity));
  const queue = [...nodes.keys()].filter((id) => distances[id] === 0);
  for (const id of queue) {
    for (const source of sources[id]!) {
      if (distances[source] !== Infinity) continue;
      distances[source] = distances[id]! + 1;
      queue.push(source);
    }
  }
  return distances;
}

export function totalWeight(items: readonly { readonly weight: number }[]): number {
  return items.reduce((total, { weight }) => total + weight, 0);
}

/** Turns counts into nodes that point to each other. */
export function linkNodes(tally: Tally): GraphNode[] {
  const distances = distancesToClosing(tally);
  const nodes = tally.nodes.map(({ state, ends, closing }, id) => ({
    id,
    speaker: state.speaker,
    systemAct: state.systemAct,
    userAct: state.userAct,
    attributes: state.attributes,
    edges: [] as Edge[],
    ends,
    traffic: 0,
    closing,
    distanceToClosing: distances[id]!,
  }));
  for (const from of nodes) {
    for (const [id, weight] of tally.nodes[from.id]!.edges) {
      const to = nodes[id]!;
      from.edges.push({ from, to, speaker: to.speaker!, act: lastAct(to)!, weight });
    }
    from.edges.sort((a, b) => b.weight - a.weight || a.to.id - b.to.id);
    from.traffic = from.ends + totalWeight(from.edges);
  }
  return nodes;
}
