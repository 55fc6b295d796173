import type { Speaker } from "@turnwise/core-types";
import { type Edge, type GraphNode, totalWeight } from "./node.ts";

/**
 * What a party can do at a node: say an act, wait because the other side speaks next, or end the
 * dialogue. For the user, to end is to hang up.
 */
export type Option =
  | { readonly kind: "speak"; readonly act: string }
  | { readonly kind: "wait" | "end"; readonly act?: undefined };

export type Choice = Option & {
  readonly probability: number;
  /** The edges that say the act, heaviest first. They differ in the attributes that they lead to. */
  readonly edges: readonly Edge[];
};

const likeliestFirst = (a: Choice, b: Choice): number => b.probability - a.probability;

/** The maximum-likelihood distribution over a party's options at a node, likeliest first. */
export function choicesAt(node: GraphNode, speaker: Speaker): Choice[] {
  const edgesOfAct = new Map<string, Edge[]>();
  let waits = 0;
  for (const edge of node.edges) {
    if (edge.speaker !== speaker) waits += edge.weight;
    else if (edgesOfAct.has(edge.act)) edgesOfAct.get(edge.act)!.push(edge);
    else edgesOfAct.set(edge.act, [edge]);
  }
  const choices: Choice[] = [];
  for (const [act, edges] of edgesOfAct) {
    choices.push({ kind: "speak", act, probability: totalWeight(edges) / node.traffic, edges });
  }
  if (waits > 0) choices.push({ kind: "wait", act: undefined, probability: waits / node.traffic, edges: [] });
  if (node.ends > 0) {
    choices.push({ kind: "end", act: undefined, probability: node.ends / node.traffic, edges: [] });
  }
  return choices.sort(likeliestFirst);
}

function totalProbability(choices: readonly Choice[]): number {
  return choices.reduce((total, { probability }) => total + probability, 0);
}

function scaled(choices: readonly Choice[], factor: number): Choice[] {
  return choices.map((choice) => ({ ...choice, probability: choice.probability * factor }));
}

/** The choices that pass a test, with probabilities that sum to 1 again. */
export function choicesWhere(
  choices: readonly Choice[],
  passes: (choice: Choice) => boolean,
): readonly Choice[] {
  const kept = choices.filter(passes);
  return kept.length === choices.length ? choices : scaled(kept, 1 / totalProbability(kept));
}

/** Replaces what may be said, and leaves the chances of speaking, waiting and ending as they were. */
export function withActsOf(choices: readonly Choice[], acts: readonly Choice[]): Choice[] {
  const silent = choices.filter(({ kind }) => kind !== "speak");
  return [...scaled(acts, 1 - totalProbability(silent)), ...silent].sort(likeliestFirst);
}
