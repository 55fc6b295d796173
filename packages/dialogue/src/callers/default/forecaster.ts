import { type Act, shapeOf, UNKNOWN } from "@turnwise/core-types";
import type { Random } from "@turnwise/numerics";
import { derived } from "../../tracker/derived.ts";
import type { MeantReply } from "../../tracker/seats.ts";
import { track, type UserState, userStart } from "../../tracker/state.ts";
import {
  type ClassifierEnsemble,
  type ClassifierEnsembleData,
  type EnsembleOptions,
  fitClassifierEnsemble,
  loadClassifierEnsemble,
} from "../../training/ensemble.ts";
import { lazily } from "../../training/lazily.ts";
import type { TrainingSet } from "../../training/training-set.ts";
import type { Forecast } from "../caller.ts";
import { momentsOf } from "../situation/moments.ts";
import { type Situation, situationOf } from "../situation/situation.ts";
import { forecastFeatures } from "./forecast-features.ts";
import { type Kind, kindLabelOf, kindOfLabel } from "./kinds.ts";
import { type Replies, SlotChoice, type SlotChoiceData } from "./slot-choice.ts";

export interface ForecasterData {
  /** Whether any training dialogue had a goal. */
  readonly readsGoals: boolean;
  readonly kinds: ClassifierEnsembleData;
  readonly slots: SlotChoiceData;
}

const ENSEMBLE: EnsembleOptions = { l2: 14, inputDropout: 0.45, epochs: 7, mostFeatures: 1000 };

/** One dialogue in so many is also learned without its goal, for logs that give none. */
const GOALLESS_EVERY = 6;

/** A label is one of these marks and a kind, since when callers speak and what they say go together. */
const BARGES_IN = "!";
const WAITS = ".";

/** Shapes less likely than this are not worth spelling out. */
const NEGLIGIBLE = 1e-6;

const withoutGoal = derived<MeantReply, UserState>(
  ({ domain }) => userStart(domain),
  (earlier, { turn }) => track(earlier, turn!),
);

/** The side of the default caller that foretells a logged turn. It sees the whole prompt, and no goal but the log's. */
export class Forecaster {
  readonly #data: ForecasterData;
  readonly #ensemble: ClassifierEnsemble;
  readonly #kinds = new Map<string, Kind>();
  readonly #slots: SlotChoice;

  constructor(data: ForecasterData) {
    this.#data = data;
    this.#ensemble = loadClassifierEnsemble(data.kinds);
    for (const label of this.#ensemble.labels) this.#kinds.set(label.slice(1), kindOfLabel(label.slice(1)));
    this.#slots = new SlotChoice(data.slots);
  }

  static learn({ dialogues, domain, privacy }: TrainingSet, random: Random): Forecaster {
    const replies = dialogues.map((dialogue, index): Replies => {
      const views =
        dialogue.goal && index % GOALLESS_EVERY === 0
          ? [dialogue, { ...dialogue, goal: undefined }]
          : [dialogue];
      return {
        turns: views.flatMap(({ turns }) => turns.filter(({ speaker }) => speaker === "user")),
        situations: () =>
          views
            .flatMap((view) => momentsOf(view, domain))
            .flatMap(({ offered, reply }) => (reply ? situationOf(offered) : [])),
      };
    });
    const examples = lazily(replies, ({ turns, situations }) =>
      situations().map((situation, at) => ({
        features: forecastFeatures(situation),
        label: (turns[at]!.bargeIn === undefined ? WAITS : BARGES_IN) + kindLabelOf(turns[at]!.acts),
      })),
    );
    return new Forecaster({
      readsGoals: dialogues.some(({ goal }) => goal !== undefined),
      kinds: fitClassifierEnsemble(examples, privacy, random, ENSEMBLE).toData(),
      slots: SlotChoice.learn(replies, privacy).toData(),
    });
  }

  forecast(state: UserState): Forecast {
    const situation = situationOf(this.#data.readsGoals || !state.goal ? state : withoutGoal(state));
    const probabilities = this.#ensemble.probabilities(forecastFeatures(situation));
    const byKind = new Map<Kind, number>();
    let bargeIn = 0;
    this.#ensemble.labels.forEach((label, index) => {
      const kind = this.#kinds.get(label.slice(1))!;
      byKind.set(kind, probabilities[index]! + (byKind.get(kind) ?? 0));
      if (label.startsWith(BARGES_IN)) bargeIn += probabilities[index]!;
    });
    const shapes = new Map(
      [...byKind].flatMap(([kind, probability]) => this.#shapesOf(kind, probability, situation)),
    );
    return { bargeIn: Math.min(1, bargeIn), shapes };
  }

  toData(): ForecasterData {
    return this.#data;
  }

  /** Shares out a kind's probability among its shapes. */
  #shapesOf({ name, types }: Kind, probability: number, situation: Situation): [string, number][] {
    if (types === undefined) return [[UNKNOWN, probability]];
    if (probability < NEGLIGIBLE) return [];
    let replies: { acts: Act[]; share: number }[] = [{ acts: [], share: probability }];
    for (const type of types) {
      const { acts: options, probabilities } = this.#slots.weigh({ situation, type, kind: name });
      replies = replies
        .flatMap(({ acts, share }) =>
          options.map((act, index) => ({ acts: [...acts, act], share: share * probabilities[index]! })),
        )
        .filter(({ share }) => share >= NEGLIGIBLE);
    }
    return replies.map(({ acts, share }) => [shapeOf(acts), share]);
  }
}
