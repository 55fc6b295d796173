import type { IprGraph } from "@turnwise/ipr-graph";

const MOST_RESERVES = 6;

function heaviestFirst(weights: ReadonlyMap<string, number>): string[] {
  return [...weights.keys()].sort((a, b) => weights.get(b)! - weights.get(a)!).slice(0, MOST_RESERVES);
}

/**
 * The system's commonest acts after each user act, then its commonest of all. Most nodes have one edge, and the
 * manager needs something else to say where that would confirm a value it lacks, or offer a row that is not there.
 */
export function reserveActs(graph: IprGraph): (userAct: string | null) => string[] {
  const overall = new Map<string, number>();
  const afterAct = new Map<string | null, Map<string, number>>();
  for (const { userAct, edges } of graph.nodes) {
    const answers = afterAct.get(userAct) ?? new Map<string, number>();
    afterAct.set(userAct, answers);
    for (const { speaker, act, weight } of edges) {
      if (speaker !== "system") continue;
      for (const weights of [answers, overall]) weights.set(act, weight + (weights.get(act) ?? 0));
    }
  }
  const commonest = heaviestFirst(overall);
  return (userAct) => [...new Set([...heaviestFirst(afterAct.get(userAct) ?? new Map()), ...commonest])];
}
