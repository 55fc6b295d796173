import { busiestPaths, type GraphNode, type IprGraph } from "@turnwise/ipr-graph";
import type { GraphBlock } from "../../report/report.ts";

const PATHS = 5;

function labelOf({ speaker, systemAct, userAct, attributes }: GraphNode): string {
  if (speaker === null) return "start";
  const act = speaker === "system" ? systemAct : userAct || "silence";
  return attributes.length === 0 ? `${speaker}: ${act}` : `${speaker}: ${act} [${attributes.join(", ")}]`;
}

/** Absent where no dialogue reaches a closing node. */
export function busiestPathsBlock(graph: IprGraph): GraphBlock | undefined {
  const edges = [...new Set(busiestPaths(graph, PATHS).flatMap((path) => path.edges))];
  if (edges.length === 0) return undefined;
  const nodes = new Set(edges.flatMap(({ from, to }) => [from, to]));
  return {
    kind: "graph",
    name: "busiest-paths",
    title: "The busiest paths through the manager's graph",
    note: "The likeliest ways to a closing node, which is highlighted. A node shows the last turn and the attributes given so far, without their values; an edge, how often it was taken.",
    nodes: Array.from(nodes, (node) => ({
      id: String(node.id),
      label: labelOf(node),
      highlighted: node.closing,
    })),
    edges: edges.map(({ from, to, weight }) => ({ from: String(from.id), to: String(to.id), weight })),
  };
}
