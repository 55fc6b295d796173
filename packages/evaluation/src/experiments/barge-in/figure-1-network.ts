import { type BayesCaller, USER_SPEAKS } from "@turnwise/dialogue";
import type { GraphBlock } from "../../report/report.ts";

/** The class's Markov blanket: with every feature known, nothing else bears on whether the user speaks. */
export function networkFigure({ networks }: BayesCaller): GraphBlock | undefined {
  const variables = networks.classifiers.get(USER_SPEAKS)?.network.variables;
  if (variables === undefined) return undefined;
  const edges = variables.flatMap(({ parents }, child) =>
    parents.includes(0) ? parents.map((parent) => ({ from: String(parent), to: String(child) })) : [],
  );
  const shown = new Set(["0", ...edges.flatMap(({ from, to }) => [from, to])]);
  return {
    kind: "graph",
    name: "when-the-user-speaks",
    title: "The network for when the user speaks (Figure 1)",
    note: `As K2 learned it on the first split. Of its ${variables.length} variables, these bear on the answer when every feature is known.`,
    nodes: variables
      .map(({ name }, index) => ({
        id: String(index),
        label: index === 0 ? USER_SPEAKS : name,
        highlighted: index === 0,
      }))
      .filter(({ id }) => shown.has(id)),
    edges,
  };
}
