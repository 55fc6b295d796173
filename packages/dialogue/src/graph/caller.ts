import { type Act, actOf, shapeOf, slotEntries } from "@turnwise/core-types";
import { type GraphData, type GraphNode, IprGraph, type Outlook, type Walk } from "@turnwise/ipr-graph";
import type { Random } from "@turnwise/numerics";
import type { Caller, Forecast, Intent } from "../callers/caller.ts";
import { forecastOf } from "../callers/forecast.ts";
import { userRole } from "../domain/domain.ts";
import { derived } from "../tracker/derived.ts";
import type { MeantReply } from "../tracker/seats.ts";
import type { UserState } from "../tracker/state.ts";
import type { Method } from "../training/method.ts";
import { lacksActs } from "../training/needs.ts";
import { shapeLabelOf } from "../training/shape-labels.ts";
import { type BreakInCounts, breakInChance, countBreakIns } from "./break-ins.ts";
import { fitGraph } from "./fit-graph.ts";
import { MUST_SPEAK, SPEAKS_OR_LEAVES } from "./limits.ts";
import { graphSpeller, skeletonsOf, stepOf, valueAt } from "./node-labels.ts";
import { callerSettings, type GraphCallerOptions, type GraphCallerSettings } from "./options.ts";

interface GraphCallerData {
  readonly settings: GraphCallerSettings;
  readonly graph: GraphData;
  readonly breakIns: BreakInCounts;
}

/** A walk, with what the user could say there once that has been asked for. */
class Place {
  readonly walk: Walk;
  #outlook: Outlook | undefined;

  constructor(walk: Walk) {
    this.walk = walk;
  }

  get outlook(): Outlook {
    this.#outlook ??= this.walk.outlook("user", MUST_SPEAK)!;
    return this.#outlook;
  }
}

function withValuesAt(node: GraphNode, act: Act, { domain, frame }: UserState): Act {
  if (userRole(domain, act) !== "inform") return act;
  const meant = (slot: string): string => (slot === domain.askedSlot ? (frame.asked[0] ?? slot) : slot);
  return actOf(
    act.type,
    slotEntries(act).map(([slot]) => [slot, valueAt(node, meant(slot))]),
  );
}

/** The paper's simulated user: P(d | d′, h) is read off the edges of its own graph, and loops are avoided. */
export class GraphCaller implements Caller {
  readonly graph: IprGraph;
  readonly settings: GraphCallerSettings;
  readonly #breakIns: BreakInCounts;
  readonly #breakInChance: (begun: readonly Act[]) => number;
  readonly #placeOf: (state: UserState) => Place;
  readonly #skeletons: ReadonlyMap<string, readonly Act[] | undefined>;
  /** The label of each shape that a forecast covers. */
  readonly #labels: ReadonlyMap<string, string>;

  /** `graph` is of the user's seat, with the labels that the options name. */
  constructor(graph: IprGraph, breakIns: BreakInCounts, options: GraphCallerOptions = {}) {
    this.graph = graph;
    this.settings = callerSettings(options);
    this.#breakIns = breakIns;
    this.#breakInChance = breakInChance(breakIns);
    this.#skeletons = skeletonsOf(graph, "user");
    const forecast = [...this.#skeletons.values(), [], undefined];
    this.#labels = new Map(forecast.map((acts) => [shapeOf(acts), shapeLabelOf(acts)]));

    const spell = graphSpeller(this.settings.labels, graph);
    const start = new Place(graph.start({ sameAct: this.settings.sameAct }));
    this.#placeOf = derived<MeantReply, Place>(
      () => start,
      (place, state) => {
        const { walk } = place;
        const step = stepOf(state, spell);
        return new Place(step.speaker === "user" ? walk.afterOwn(step, place.outlook) : walk.after(step));
      },
    );
  }

  /** The node that the next reply is chosen at, how it was reached, and its choices. */
  outlook(state: UserState): Outlook {
    return this.#placeOf(state).outlook;
  }

  forecast(state: UserState): Forecast {
    return forecastOf(
      state,
      (heard) => this.#breakInChance(heard.prompt!.acts),
      (heard) => this.#smoothedShapes(heard),
    );
  }

  breaksIn(state: UserState, random: Random): boolean {
    return random.chance(this.#breakInChance(state.prompt!.acts));
  }

  /** How often callers hung up at this node. A simulated call leaves that to the habits, which all callers share. */
  chanceOfLeaving(state: UserState): number {
    const { choices } = this.#placeOf(state).walk.outlook("user", SPEAKS_OR_LEAVES)!;
    return choices.find(({ kind }) => kind === "end")?.probability ?? 0;
  }

  /** Eq. 4, Eq. 5 or a draw. Where nodes have values, the edge taken gives them, as in the paper. */
  reply(state: UserState, _isBargeIn: boolean, random: Random): Intent {
    const { edge } = this.#placeOf(state).walk.choose("user", {
      ...MUST_SPEAK,
      rule: this.settings.rule,
      random,
    })!;
    const acts = this.#skeletons.get(edge!.act);
    return {
      acts: this.settings.labels === "values" ? acts?.map((act) => withValuesAt(edge!.to, act, state)) : acts,
    };
  }

  toData(): GraphCallerData {
    return { settings: this.settings, graph: this.graph.toData(), breakIns: this.#breakIns };
  }

  /** Real callers do repeat themselves and do say new things, so a forecast takes P(d | h′), not the outlook. */
  #smoothedShapes(state: UserState): Map<string, number> {
    const { walk } = this.#placeOf(state);
    const shapes = Array.from(
      this.#labels,
      ([shape, label]) => [shape, walk.userActProbability(label)] as const,
    );
    const total = shapes.reduce((sum, [, probability]) => sum + probability, 0);
    return new Map(shapes.map(([shape, probability]) => [shape, probability / total]));
  }
}

/** The options are saved with the graph, so every variant loads as the method `graph`. */
export function graphCaller(options: GraphCallerOptions = {}): Method<GraphCaller> {
  const settings = callerSettings(options);
  return {
    lacks: ({ dialogues }) => lacksActs(dialogues, "user"),
    train: (set) =>
      new GraphCaller(fitGraph(set, "user", settings.labels), countBreakIns(set.dialogues), settings),
    load(data) {
      const stored = data as GraphCallerData;
      return new GraphCaller(IprGraph.fromData(stored.graph), stored.breakIns, stored.settings);
    },
  };
}
