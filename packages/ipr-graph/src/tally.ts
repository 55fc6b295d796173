import { keyOf, OPENING_STATE, type State, type Step, stateAfter } from "./state.ts";

export interface NodeCounts {
  readonly state: State;
  /** The weight of the edge to each node, by its id. */
  readonly edges: Map<number, number>;
  ends: number;
  closing: boolean;
}

/** The counts of a graph in the making. Nodes are numbered as they are first met, so ids never change. */
export class Tally {
  readonly nodes: NodeCounts[] = [];
  readonly ids = new Map<string, number>();

  constructor() {
    this.idOf(OPENING_STATE);
  }

  /** Adds the node if it is new. */
  idOf(state: State): number {
    const key = keyOf(state);
    const known = this.ids.get(key);
    if (known !== undefined) return known;
    this.ids.set(key, this.nodes.length);
    return this.nodes.push({ state, edges: new Map(), ends: 0, closing: false }) - 1;
  }

  addEdge(from: number, to: number, weight: number): void {
    const { edges } = this.nodes[from]!;
    if (weight > 0) edges.set(to, (edges.get(to) ?? 0) + weight);
  }

  /** Returns the id of the node that the step leads to. */
  addStep(from: number, step: Step, weight: number): number {
    const to = this.idOf(stateAfter(this.nodes[from]!.state, step));
    this.addEdge(from, to, weight);
    return to;
  }

  addEnds(id: number, ends: number, closing: boolean): void {
    const node = this.nodes[id]!;
    node.ends += ends;
    node.closing ||= closing;
  }
}
