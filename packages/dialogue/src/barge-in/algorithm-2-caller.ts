import type { BayesnetOptions } from "@turnwise/bayesnet";
import { type Act, actOf, slotEntries } from "@turnwise/core-types";
import { checked, type Random } from "@turnwise/numerics";
import * as z from "zod";
import type { Caller, Forecast, Intent } from "../callers/caller.ts";
import { forecastOf } from "../callers/forecast.ts";
import type { UserState } from "../tracker/state.ts";
import type { Method } from "../training/method.ts";
import { lacksActs } from "../training/needs.ts";
import { type Privacy, RARE_VALUE } from "../training/privacy.ts";
import { actsOfShapeLabel, shapeReader } from "../training/shape-labels.ts";
import type { Case, Query } from "./evidence.ts";
import { ATTRIBUTES, type Labels, TYPES, typesLabelOf, USER_SPEAKS, valueNetworkName } from "./labels.ts";
import { Networks, type NetworksData } from "./networks.ts";
import {
  type Listening,
  listeningOf,
  type SimulationExample,
  simulationExamplesOf,
} from "./simulation-examples.ts";
import { FeatureTable } from "./table-3-features.ts";

export interface BayesCallerOptions {
  /** ε: how often a value comes from the goal, not from its network. Default 0.9. */
  readonly epsilon?: number;
  /** Line 7 takes the likelier answer (`arg-max`), which loses many barge-ins. Default `sample`. */
  readonly turnTaking?: "sample" | "arg-max";
}

interface BayesCallerData extends NetworksData {
  readonly options: BayesCallerOptions;
}

const optionsSchema = z.strictObject({
  epsilon: z.number().min(0).max(1).default(0.9),
  turnTaking: z.enum(["sample", "arg-max"]).default("sample"),
});

/** Barge-ins are too rare for K2 to choose the class as a parent, so here it is one from the start. */
const TIMING_SEARCH: BayesnetOptions = { maxParents: 3 };
/** With the class a parent of every feature, these networks would be too sure of themselves to sample from. */
const CONTENT_SEARCH: BayesnetOptions = { maxParents: 2, startFromNaiveBayes: false };

const SPEAKS: Labels = new Map([[USER_SPEAKS, "true"]]);
const LISTENS: Labels = new Map([[USER_SPEAKS, "false"]]);

function timingQueryOf(moment: Listening, table: FeatureTable): Query {
  return { moment, categories: table.categoriesOf(moment), previous: moment.previous };
}

function contentQueryOf(moment: Listening, isBargeIn: boolean, table: FeatureTable): Query {
  const categories = table.categoriesOf(moment);
  categories[USER_SPEAKS] = String(isBargeIn);
  return { moment, categories, previous: moment.previous };
}

/** A case for each act that the user heard begin. */
function timingCasesOf({ moments, afterActs }: SimulationExample, table: FeatureTable): Case[] {
  return moments.slice(1, (afterActs ?? moments.length) + 1).map((moment, index) => ({
    query: timingQueryOf(moment, table),
    labels: index + 1 === afterActs ? SPEAKS : LISTENS,
  }));
}

function contentCaseOf({ moments, afterActs, labels }: SimulationExample, table: FeatureTable): Case {
  return { query: contentQueryOf(moments.at(afterActs ?? -1)!, afterActs !== undefined, table), labels };
}

/** Algorithm 2: after each partial system act, whether the user speaks and, if so, what they say. */
export class BayesCaller implements Caller {
  readonly networks: Networks;
  readonly #options: Required<BayesCallerOptions>;
  /** The labels of λ^att that go with each label of λ^dat. */
  readonly #attributesOf = new Map<string, string[]>();
  readonly #shapeOfLabel = shapeReader();

  constructor(networks: Networks, options: BayesCallerOptions = {}) {
    this.networks = networks;
    this.#options = checked(optionsSchema, options, "the bayes caller");
    for (const label of networks.labelsOf(ATTRIBUTES)) {
      const types = typesLabelOf(actsOfShapeLabel(label));
      this.#attributesOf.set(types, [...(this.#attributesOf.get(types) ?? []), label]);
    }
  }

  static fit(
    examples: readonly SimulationExample[],
    table: FeatureTable,
    privacy: Privacy,
    options?: BayesCallerOptions,
  ): BayesCaller {
    const hasBargeIns = examples.some(({ afterActs }) => afterActs !== undefined);
    const cases = [
      ...(hasBargeIns ? examples.flatMap((example) => timingCasesOf(example, table)) : []),
      ...examples.map((example) => contentCaseOf(example, table)),
    ];
    return new BayesCaller(
      Networks.fit(cases, table, privacy, (name) => (name === USER_SPEAKS ? TIMING_SEARCH : CONTENT_SEARCH)),
      options,
    );
  }

  breaksIn(state: UserState, random: Random): boolean {
    return random.chance(this.chanceOfSpeaking(listeningOf(state)));
  }

  reply(state: UserState, isBargeIn: boolean, random: Random): Intent {
    return this.replyAt(listeningOf(state), isBargeIn, random);
  }

  forecast(state: UserState): Forecast {
    return forecastOf(
      state,
      (heard) => this.chanceOfSpeaking(listeningOf(heard)),
      (heard, isBargeIn) =>
        this.#shapes(contentQueryOf(listeningOf(heard), isBargeIn, this.networks.table)).map(
          ([label, probability]) => [this.#shapeOfLabel(label), probability] as const,
        ),
    );
  }

  /** Line 7. */
  chanceOfSpeaking(moment: Listening): number {
    const probability = this.networks.posterior(
      USER_SPEAKS,
      timingQueryOf(moment, this.networks.table),
    )("true");
    return this.#options.turnTaking === "sample" ? probability : Math.round(probability);
  }

  /** Lines 9 to 15. */
  replyAt(moment: Listening, isBargeIn: boolean, random: Random): Intent {
    const query = contentQueryOf(moment, isBargeIn, this.networks.table);
    const shapes = this.#shapes(query);
    const [label] = shapes[random.weighted(shapes.map(([, probability]) => probability))]!;
    return { acts: actsOfShapeLabel(label)?.map((act) => this.#withValues(act, query, random)) };
  }

  toData(): BayesCallerData {
    return { ...this.networks.toData(), options: this.#options };
  }

  /** Lines 9 and 10: P(dat) × P(att), with the attributes limited to those that fit the act types. */
  #shapes(query: Query): [label: string, probability: number][] {
    const ofTypes = this.networks.posterior(TYPES, query);
    const ofAttributes = this.networks.posterior(ATTRIBUTES, query);
    return this.networks.labelsOf(TYPES).flatMap((types): [string, number][] => {
      const fitting = this.#attributesOf.get(types);
      if (fitting === undefined) return [[types, ofTypes(types)]];
      const total = fitting.reduce((sum, label) => sum + ofAttributes(label), 0);
      return fitting.map((label) => [label, (ofTypes(types) * ofAttributes(label)) / total]);
    });
  }

  /** Lines 12 and 13. A value left `null` comes from the goal, as does one that is too rare to quote. */
  #withValues(act: Act, query: Query, random: Random): Act {
    const valueOfSlot = (slot: string): string | null => {
      const network = valueNetworkName(act.type, slot);
      const values = this.networks.labelsOf(network);
      if (values.length === 0 || random.chance(this.#options.epsilon)) return null;
      const value = values[random.weighted(values.map(this.networks.posterior(network, query)))]!;
      return value === RARE_VALUE ? null : value;
    };
    return actOf(
      act.type,
      slotEntries(act).map(([slot]) => [slot, valueOfSlot(slot)]),
    );
  }
}

/** @example bayesCaller({ turnTaking: "arg-max", epsilon: 0.5 }).train(set, random) */
export function bayesCaller(options: BayesCallerOptions = {}): Method<BayesCaller> {
  return {
    lacks: ({ dialogues }) => lacksActs(dialogues, "user"),
    train(set) {
      const examples = set.dialogues.flatMap((dialogue) => simulationExamplesOf(dialogue, set.domain));
      return BayesCaller.fit(examples, FeatureTable.of(set), set.privacy, options);
    },
    load(data) {
      const stored = data as BayesCallerData;
      return new BayesCaller(Networks.fromData(stored), stored.options);
    },
  };
}
