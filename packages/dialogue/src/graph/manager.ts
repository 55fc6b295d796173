import type { Act } from "@turnwise/core-types";
import { type GraphData, type GraphNode, IprGraph, type Outlook, type Walk } from "@turnwise/ipr-graph";
import type { Manager } from "../managers/manager.ts";
import type { Scored } from "../tracker/seats.ts";
import type { SystemState } from "../tracker/state.ts";
import type { Method } from "../training/method.ts";
import { lacksActs } from "../training/needs.ts";
import { fitGraph } from "./fit-graph.ts";
import { MUST_SPEAK } from "./limits.ts";
import { nBestWalk } from "./n-best-walk.ts";
import { graphSpeller, skeletonsOf } from "./node-labels.ts";
import { type GraphManagerOptions, type GraphManagerSettings, managerSettings } from "./options.ts";
import { reserveActs } from "./reserve-acts.ts";

/** The score of the first reserve. Each later one has half as much, so they never outrank an edge. */
const RESERVE_SCORE = 1e-6;

interface GraphManagerData {
  readonly settings: GraphManagerSettings;
  readonly graph: GraphData;
}

/** The paper's dialogue manager: P(h | d, h′) is read off the edges of the node that the dialogue has reached. */
export class GraphManager implements Manager {
  readonly graph: IprGraph;
  readonly settings: GraphManagerSettings;
  readonly #walkOf: (state: SystemState) => Walk;
  readonly #skeletons: ReadonlyMap<string, readonly Act[] | undefined>;
  readonly #reservesAfter: (userAct: string | null) => string[];
  readonly #choicesAt = new Map<GraphNode, readonly Scored[]>();

  /** `graph` is of the system's seat, with the labels that the options name. */
  constructor(graph: IprGraph, options: GraphManagerOptions = {}) {
    this.graph = graph;
    this.settings = managerSettings(options);
    const { labels, sameAct, decoding } = this.settings;
    this.#walkOf = nBestWalk(graph.start({ sameAct }), graphSpeller(labels, graph), decoding);
    this.#skeletons = skeletonsOf(graph, "system");
    this.#reservesAfter = reserveActs(graph);
  }

  /** The node that the next turn is chosen at, how it was reached, and its edges. */
  outlook(state: SystemState): Outlook {
    return this.#walkOf(state).outlook("system", MUST_SPEAK)!;
  }

  choices(state: SystemState): Scored[] {
    const outlook = this.outlook(state);
    if (!this.#choicesAt.has(outlook.node)) this.#choicesAt.set(outlook.node, this.#scored(outlook));
    return [...this.#choicesAt.get(outlook.node)!];
  }

  toData(): GraphManagerData {
    return { settings: this.settings, graph: this.graph.toData() };
  }

  #scored({ node, choices }: Outlook): Scored[] {
    const scores = new Map(choices.map(({ act, probability }) => [act!, probability]));
    for (const [rank, act] of this.#reservesAfter(node.userAct).entries()) {
      if (!scores.has(act)) scores.set(act, RESERVE_SCORE / 2 ** rank);
    }
    return Array.from(scores, ([act, score]) => ({ acts: this.#skeletons.get(act) ?? [], score }));
  }
}

/** The options are saved with the graph, so every variant loads as the method `graph`. */
export function graphManager(options: GraphManagerOptions = {}): Method<GraphManager> {
  const settings = managerSettings(options);
  return {
    lacks: ({ dialogues }) => lacksActs(dialogues, "system"),
    train: (set) => new GraphManager(fitGraph(set, "system", settings.labels), settings),
    update: ({ graph, settings: own }, set) =>
      new GraphManager(fitGraph(set, "system", own.labels, graph), own),
    load(data) {
      const stored = data as GraphManagerData;
      return new GraphManager(IprGraph.fromData(stored.graph), stored.settings);
    },
  };
}
