import type { Speaker } from "@turnwise/core-types";
import { NearestIndex } from "./nearest/nearest-index.ts";
import type { GraphNode } from "./node.ts";
import { labelOf, lastAct, type State } from "./state.ts";

/**
 * How a node was reached, for the paper's Table 4. All but `none` count as smoothing.
 * - `none`: along an edge.
 * - `existing-node`: the very node exists, but no edge led to it.
 * - `same-act`: a node with the same last act stands in.
 * - `nearest-node`: the node with the nearest label stands in.
 */
export type Smoothing = "none" | "existing-node" | "same-act" | "nearest-node";

/** Among nodes with the same last act: the one nearest to a closing node, as in the paper, or the most alike. */
export type SameActRule = "closing" | "similar";

export interface Arrival {
  readonly node: GraphNode;
  readonly smoothing: Smoothing;
}

type NodeTest = (node: GraphNode) => boolean;

/** Nodes that may stand in for one another. Each order is prepared when it is first needed. */
class NodeGroup {
  readonly nodes: GraphNode[] = [];
  #byClosing: GraphNode[] | undefined;
  #byLabel: NearestIndex | undefined;

  nearestToClosing(accepts: NodeTest): GraphNode | undefined {
    // Infinity − Infinity is NaN, which falls through to the traffic as a tie should.
    this.#byClosing ??= this.nodes.toSorted(
      (a, b) => a.distanceToClosing - b.distanceToClosing || b.traffic - a.traffic,
    );
    return this.#byClosing.find(accepts);
  }

  mostSimilar(state: State, accepts: NodeTest): GraphNode | undefined {
    this.#byLabel ??= new NearestIndex(this.nodes.map(labelOf));
    const match = this.#byLabel.nearest(labelOf(state), (index) => accepts(this.nodes[index]!));
    return match && this.nodes[match.index];
  }
}

interface Side {
  readonly all: NodeGroup;
  readonly byAct: Map<string | null, NodeGroup>;
}

/** The second and third smoothing strategies of the paper's section 3.1. */
export class NodeFinder {
  readonly #sides = new Map<Speaker | null, Side>();
  readonly #everyNode = new NodeGroup();

  constructor(nodes: readonly GraphNode[]) {
    for (const node of nodes) {
      const side = this.#sides.get(node.speaker) ?? { all: new NodeGroup(), byAct: new Map() };
      const sameAct = side.byAct.get(lastAct(node)) ?? new NodeGroup();
      this.#sides.set(node.speaker, side);
      side.byAct.set(lastAct(node), sameAct);
      for (const group of [sameAct, side.all, this.#everyNode]) group.nodes.push(node);
    }
  }

  /** A node to stand in for a state. One where the other side spoke last is the last resort. */
  standIn(state: State, rule: SameActRule, accepts: NodeTest): Arrival | undefined {
    const side = this.#sides.get(state.speaker);
    const group = side?.byAct.get(lastAct(state));
    const sameAct =
      rule === "closing" ? group?.nearestToClosing(accepts) : group?.mostSimilar(state, accepts);
    if (sameAct !== undefined) return { node: sameAct, smoothing: "same-act" };
    const nearest = side?.all.mostSimilar(state, accepts) ?? this.#everyNode.mostSimilar(state, accepts);
    return nearest && { node: nearest, smoothing: "nearest-node" };
  }
}
