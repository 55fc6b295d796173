import type { GraphNode } from "./node.ts";

class ActCounts {
  readonly weights = new Map<string, number>();
  #total = 0;

  addUserEdges(node: GraphNode): this {
    for (const { speaker, act, weight } of node.edges) {
      if (speaker !== "user") continue;
      this.weights.set(act, (this.weights.get(act) ?? 0) + weight);
      this.#total += weight;
    }
    return this;
  }

  /** Witten–Bell: the more kinds of act were seen here, the more is left for the wider context. */
  interpolate(act: string, wider: number): number {
    const kinds = this.weights.size;
    return kinds === 0 ? wider : ((this.weights.get(act) ?? 0) + kinds * wider) / (this.#total + kinds);
  }
}

/** P(d | h′) of Eqs. 1–2, backed off from the node to its system act, to all nodes, to equal chances. */
export class UserActPrior {
  readonly #overall = new ActCounts();
  readonly #bySystemAct = new Map<string | null, ActCounts>();
  readonly #byNode = new Map<GraphNode, ActCounts>();

  constructor(nodes: readonly GraphNode[]) {
    for (const node of nodes) {
      this.#overall.addUserEdges(node);
      const counts = this.#bySystemAct.get(node.systemAct) ?? new ActCounts();
      this.#bySystemAct.set(node.systemAct, counts.addUserEdges(node));
    }
  }

  /** P(d), whatever the context. */
  overall(act: string): number {
    return this.#overall.interpolate(act, 1 / (this.#overall.weights.size + 1));
  }

  /** Sums to 1 over the known acts and one more, which stands for any unseen act. */
  probability(node: GraphNode, act: string): number {
    const afterSystemAct = this.#bySystemAct.get(node.systemAct)!.interpolate(act, this.overall(act));
    if (!this.#byNode.has(node)) this.#byNode.set(node, new ActCounts().addUserEdges(node));
    return this.#byNode.get(node)!.interpolate(act, afterSystemAct);
  }
}
