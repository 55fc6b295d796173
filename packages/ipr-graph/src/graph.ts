import { InputError } from "@turnwise/core-types";
import { checked } from "@turnwise/numerics";
import * as z from "zod";
import { type GraphData, readGraphData, writeGraphData } from "./graph-data.ts";
import { Lookup } from "./lookup.ts";
import { type Edge, type GraphNode, linkNodes } from "./node.ts";
import type { SameActRule } from "./node-finder.ts";
import type { Step } from "./state.ts";
import { Tally } from "./tally.ts";
import { Walk } from "./walk.ts";

export interface FitOptions {
  /** Whether a dialogue came to a proper close, making its last node a closing node. By default all did. */
  readonly closes?: (steps: readonly Step[], index: number) => boolean;
}

export interface WalkOptions {
  /** Default: `closing`, the paper's rule. */
  readonly sameAct?: SameActRule;
}

export interface NewEdge {
  /** A node's id. */
  readonly from: number;
  readonly step: Step;
  readonly weight: number;
}

/** For the paper's Table 2. */
export interface GraphSize {
  readonly nodes: number;
  readonly closingNodes: number;
  readonly edges: number;
  readonly systemEdges: number;
  readonly userEdges: number;
}

const sameActSchema = z.enum(["closing", "similar"]);
const stepSchema = z.object({
  speaker: z.enum(["system", "user"]),
  act: z.string(),
  attributes: z.array(z.string()),
});

function checkedWeight(weight: number, place: string): number {
  if (weight >= 0 && weight < Infinity) return weight;
  throw new InputError(`${place}: the weight must be a finite number from 0 up, got ${weight}`);
}

function addDialogues(tally: Tally, dialogues: Iterable<readonly Step[]>, { closes }: FitOptions): Tally {
  let index = 0;
  for (const steps of dialogues) {
    let id = 0;
    for (const [at, step] of steps.entries()) {
      id = tally.addStep(id, checked(stepSchema, step, `dialogue ${index}, step ${at}`), 1);
    }
    if (steps.length > 0) tally.addEnds(id, 1, closes?.(steps, index) ?? true);
    index++;
  }
  return tally;
}

/**
 * An immutable graph of dialogue states, which plays either the system or the user.
 *
 * @example IprGraph.fit(dialogues).start().choose("system")?.act
 */
export class IprGraph {
  /** Node 0 is where every dialogue opens. */
  readonly nodes: readonly GraphNode[];
  readonly #lookup: Lookup;

  private constructor(tally: Tally) {
    this.nodes = linkNodes(tally);
    this.#lookup = new Lookup(this.nodes, tally.ids);
    if (this.nodes.length === 1)
      throw new InputError("a graph needs a dialogue with at least one step, got none");
  }

  /** Nodes, edges and their probabilities by maximum likelihood. */
  static fit(dialogues: Iterable<readonly Step[]>, options: FitOptions = {}): IprGraph {
    return new IprGraph(addDialogues(new Tally(), dialogues, options));
  }

  static fromData(data: unknown): IprGraph {
    return new IprGraph(readGraphData(data));
  }

  toData(): GraphData {
    return writeGraphData(this.nodes);
  }

  get size(): GraphSize {
    const edges = this.nodes.flatMap((node) => node.edges);
    const systemEdges = edges.filter(({ speaker }) => speaker === "system").length;
    return {
      nodes: this.nodes.length,
      closingNodes: this.nodes.filter(({ closing }) => closing).length,
      edges: edges.length,
      systemEdges,
      userEdges: edges.length - systemEdges,
    };
  }

  /** A dialogue in which nobody has spoken yet. */
  start({ sameAct = "closing" }: WalkOptions = {}): Walk {
    checked(sameActSchema, sameAct, "sameAct");
    return Walk.open({ lookup: this.#lookup, sameAct }, this.nodes[0]!);
  }

  /** The graph that the old and the new dialogues would give together. */
  withDialogues(dialogues: Iterable<readonly Step[]>, options: FitOptions = {}): IprGraph {
    return new IprGraph(addDialogues(this.#tally(), dialogues, options));
  }

  /** Adds weight to edges. An edge that is new is made, and so is the node that it leads to. */
  withEdges(edges: readonly NewEdge[]): IprGraph {
    const tally = this.#tally();
    for (const [at, { from, step, weight }] of edges.entries()) {
      const place = `edge ${at}`;
      if (this.nodes[from] === undefined) {
        throw new InputError(`${place}: the node must be from 0 to ${this.nodes.length - 1}, got ${from}`);
      }
      if (checkedWeight(weight, place) > 0) tally.addStep(from, checked(stepSchema, step, place), weight);
    }
    return new IprGraph(tally);
  }

  /** Gives every edge a new weight. A weight of 0 removes the edge. */
  reweighted(weightOf: (edge: Edge) => number): IprGraph {
    return new IprGraph(
      this.#tally((edge) => checkedWeight(weightOf(edge), `edge from node ${edge.from.id} to ${edge.to.id}`)),
    );
  }

  #tally(weightOf = (edge: Edge): number => edge.weight): Tally {
    const tally = new Tally();
    for (const node of this.nodes) {
      tally.addEnds(tally.idOf(node), node.ends, node.closing);
      for (const edge of node.edges) tally.addEdge(node.id, edge.to.id, weightOf(edge));
    }
    return tally;
  }
}
