import { bayesRecognizer } from "../barge-in/algorithm-1-recognizer.ts";
import { bayesCaller } from "../barge-in/algorithm-2-caller.ts";
import type { Caller } from "../callers/caller.ts";
import { defaultCaller } from "../callers/default/default-caller.ts";
import { type Habits, learnedHabits } from "../callers/habits/habits.ts";
import { lastPromptCaller } from "../callers/last-prompt.ts";
import { type Channel, learnedChannel } from "../channel/channel.ts";
import { type Filler, learnedFiller } from "../filling/filler.ts";
import { graphCaller, graphManager, PAPER_GRAPH_CALLER, PAPER_GRAPH_MANAGER } from "../graph/index.ts";
import { defaultManager } from "../managers/default/manager.ts";
import { lastExchangeManager } from "../managers/last-exchange.ts";
import type { Manager } from "../managers/manager.ts";
import { learnedPrompts, type Prompts } from "../prompts/prompts.ts";
import { defaultRecognizer } from "../recognizers/default/default-recognizer.ts";
import type { Recognizer } from "../recognizers/recognizer.ts";
import { topHypothesisRecognizer } from "../recognizers/top-hypothesis.ts";
import { type Durations, linearDurations } from "../timing/durations.ts";
import type { Method } from "../training/method.ts";
import { maxentCaller, maxentRecognizer, userAdaptedManager } from "../user-adapted/index.ts";
import { minedWording, type Wording } from "../wording/wording.ts";

/** The parts that a model can have. Each learns on its own, so they can be trained side by side. */
export interface Parts {
  readonly recognizer: Recognizer;
  readonly caller: Caller;
  readonly habits: Habits;
  readonly manager: Manager;
  readonly durations: Durations;
  readonly filler: Filler;
  readonly channel: Channel;
  readonly wording: Wording;
  readonly prompts: Prompts;
}

export type PartName = keyof Parts;

/** The ways to learn each part, by name. Every part has one called `default`. */
export const METHODS: { readonly [Name in PartName]: Readonly<Record<string, Method<Parts[Name]>>> } = {
  recognizer: {
    default: defaultRecognizer,
    bayes: bayesRecognizer,
    maxent: maxentRecognizer(),
    "top-hypothesis": topHypothesisRecognizer,
  },
  caller: {
    default: defaultCaller,
    graph: graphCaller(),
    "paper-graph": graphCaller(PAPER_GRAPH_CALLER),
    bayes: bayesCaller(),
    maxent: maxentCaller(),
    "last-prompt": lastPromptCaller,
  },
  manager: {
    default: defaultManager,
    mlp: userAdaptedManager(),
    "one-mlp": userAdaptedManager({ subtask: false }),
    "no-user-model": userAdaptedManager({ act: false, subtask: false }),
    "mlp-next-turn": userAdaptedManager({ nextTurn: true }),
    graph: graphManager(),
    "paper-graph": graphManager(PAPER_GRAPH_MANAGER),
    "last-exchange": lastExchangeManager,
  },
  habits: { default: learnedHabits },
  filler: { default: learnedFiller },
  channel: { default: learnedChannel },
  wording: { default: minedWording },
  prompts: { default: learnedPrompts },
  durations: { default: linearDurations },
};

const TITLES: Readonly<Record<PartName, string>> = {
  recognizer: "recognizer",
  caller: "caller",
  manager: "manager",
  habits: "picture of callers' goals and habits",
  filler: "way to give the system's acts their values",
  channel: "channel for recognition errors",
  wording: "way to put acts into words",
  prompts: "way to read a system's words",
  durations: "way to time a turn",
};

/** Follows "the model has". */
export function missingPart(name: PartName, lacks?: string): string {
  return `no ${TITLES[name]}${lacks === undefined ? "" : `: learning one needs ${lacks}`}`;
}

export const PART_NAMES = Object.keys(METHODS) as PartName[];
