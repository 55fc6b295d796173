import { type Dialogue, type Speaker, shapeOf } from "@turnwise/core-types";
import { fitGraph, inventoryOf, LABEL_MODES, type LabelMode } from "@turnwise/dialogue";
import type { GraphBlock, TableBlock } from "../../report/report.ts";
import type { Job } from "../../study/job.ts";
import { busiestPathsBlock } from "./busiest-paths.ts";
import { halvesOf } from "./halves.ts";
import { PAPER } from "./paper.ts";

const TITLES: Record<LabelMode, string> = {
  values: "Attributes with values (the paper's)",
  names: "Attributes without values",
  confidence: "Attributes with their confidence",
};

const counted = (titles: readonly string[]): TableBlock["columns"] =>
  titles.map((title) => ({ title, unit: "count" }));

/** Table 1. */
export function corpusTable(dialogues: readonly Dialogue[]): TableBlock {
  const sides = (["system", "user"] as Speaker[]).map((side) =>
    dialogues.flatMap(({ turns }) => turns.filter(({ speaker }) => speaker === side)),
  );
  const shapes = sides.map((turns) => new Set(turns.map(({ acts }) => shapeOf(acts))).size);
  return {
    kind: "table",
    name: "corpora",
    title: "The corpora (Table 1)",
    note:
      "Here an act is the shape of a whole turn. The paper's Dihana acts have three levels, and its Let's Go user acts " +
      "are the output of the system's parser on calls of 2005, so neither its graphs nor its figures are on quite our scale.",
    columns: [
      { title: "Corpus" },
      ...counted(["Dialogues", "System turns", "User turns", "System acts", "User acts", "Attributes"]),
    ],
    rows: [
      [
        "This corpus",
        dialogues.length,
        ...sides.map(({ length }) => length),
        ...shapes,
        inventoryOf(dialogues).user.slots.size,
      ],
      ...PAPER.map(({ corpus, counts }) => [`Paper, ${corpus}`, ...counts]),
    ],
  };
}

/** Table 2 and the busiest paths, from the first halving. */
export const sizesJob: Job<null, { readonly sizes: TableBlock; readonly paths?: GraphBlock }> = {
  name: "ipr-graph sizes",
  run(study) {
    const { system, user } = halvesOf(study, 0);
    const graphs = LABEL_MODES.map(
      (labels) => [fitGraph(system, "system", labels), fitGraph(user, "user", labels)] as const,
    );
    const rows = graphs.map((pair, mode) => [
      TITLES[LABEL_MODES[mode]!],
      ...pair.flatMap(({ size }) => [size.nodes, size.edges]),
    ]);
    return {
      sizes: {
        kind: "table",
        name: "graph-sizes",
        title: "Sizes of the graphs (Table 2)",
        note:
          "Each is learned from half of the corpus. A user is sure of what they meant, so confidence adds nothing to their graph. " +
          "Our edges are all of a graph's; the paper gives fewer edges than nodes, so it must count only some.",
        columns: [
          { title: "Node labels" },
          ...counted(["Manager's nodes", "Manager's edges", "User's nodes", "User's edges"]),
        ],
        rows: [...rows, ...PAPER.map(({ corpus, sizes }) => [`Paper, ${corpus}`, ...sizes])],
      },
      // The one graph that the report draws has no values in it.
      paths: busiestPathsBlock(graphs[LABEL_MODES.indexOf("names")]![0]),
    };
  },
};
