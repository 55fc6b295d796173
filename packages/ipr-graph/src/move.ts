import { argMax, type Random } from "@turnwise/numerics";
import type { Choice, Option } from "./choices.ts";
import type { Edge } from "./node.ts";
import type { Arrival } from "./node-finder.ts";

/**
 * - `likeliest`: Eq. 3 for the system, Eq. 4 for the user.
 * - `uniform`: Eq. 5, any choice of non-zero probability with equal chance.
 * - `proportional`: a draw from the distribution itself.
 */
export type ChoiceRule =
  | { readonly rule?: "likeliest"; readonly random?: Random }
  | { readonly rule: "uniform" | "proportional"; readonly random: Random };

/** A party's distribution, with the node that it comes from and how that node was reached. */
export interface Outlook extends Arrival {
  /** Likeliest first. Their probabilities sum to 1. */
  readonly choices: readonly Choice[];
}

export type Move = Option &
  Arrival & {
    readonly probability: number;
    /** The edge taken when speaking. `edge.to.attributes` holds what had been given there in training. */
    readonly edge: Edge | undefined;
  };

function select<Item>(items: readonly Item[], weightOf: (item: Item) => number, how: ChoiceRule): Item {
  if (items.length === 1) return items[0]!;
  if (how.rule === "uniform") return how.random.pick(items);
  const weights = items.map(weightOf);
  return items[how.rule === "proportional" ? how.random.weighted(weights) : argMax(weights)]!;
}

/** Picks a choice, then one of its open edges. */
export function pickMove(outlook: Outlook, how: ChoiceRule, isOpen: (edge: Edge) => boolean): Move {
  const { node, smoothing } = outlook;
  const choice = select(outlook.choices, ({ probability }) => probability, how);
  const { probability } = choice;
  if (choice.kind !== "speak") {
    return { kind: choice.kind, act: undefined, probability, edge: undefined, node, smoothing };
  }
  const open = choice.edges.filter(isOpen);
  const edge = select(open.length > 0 ? open : choice.edges, ({ weight }) => weight, how);
  return { kind: "speak", act: choice.act, probability, edge, node, smoothing };
}
