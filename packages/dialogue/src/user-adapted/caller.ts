import type { Dialogue } from "@turnwise/core-types";
import { type MaxentData, maxent } from "@turnwise/maxent";
import { type Classifier, type Random, Vocabulary, type VocabularyData } from "@turnwise/numerics";
import type { Caller, Forecast, Intent } from "../callers/caller.ts";
import { forecastOf } from "../callers/forecast.ts";
import { userStates } from "../tracker/replay.ts";
import { interrupted, type UserState } from "../tracker/state.ts";
import type { FeatureBag } from "../training/feature-bag.ts";
import type { Method } from "../training/method.ts";
import { lacksActs, someTurn } from "../training/needs.ts";
import { actsOfShapeLabel, shapeLabelOf, shapeReader } from "../training/shape-labels.ts";
import type { TrainingSet } from "../training/training-set.ts";
import { featuresOf, type UserModelOptions } from "./turn-features.ts";
import {
  encodeTurns,
  type Intention,
  type TaggedTurn,
  TOLERANCE,
  type TwoStageData,
  TwoStageModel,
  tagsOf,
} from "./two-stage-model.ts";

const SPEAKS = "speaks";
const LISTENS = "listens";

/** Whether the caller speaks over the act that has just begun. The paper has no barge-in. */
interface BreakInData {
  readonly vocabulary: VocabularyData;
  readonly classifier: MaxentData;
}

interface CallerData {
  readonly model: TwoStageData;
  readonly breakIn?: BreakInData;
}

function historyOf(state: UserState, isBargeIn: boolean, options: UserModelOptions): FeatureBag {
  const bag = featuresOf(state, ({ reply }) => shapeLabelOf(reply?.acts), options);
  if (isBargeIn) bag.add("barging in");
  return bag;
}

/** The state as each act of the prompt begins. */
function partialStates(state: UserState): UserState[] {
  const { turn } = state;
  return turn?.speaker === "system" ? turn.acts.map((_, index) => interrupted(state, index + 1)) : [];
}

function repliesOf(dialogue: Dialogue, set: TrainingSet, options: UserModelOptions): TaggedTurn[] {
  const states = userStates(dialogue, set.domain);
  return dialogue.turns.flatMap(({ speaker, bargeIn }, index) => {
    if (speaker !== "user") return [];
    // The state behind the reply has the prompt only as far as it was heard.
    const features = historyOf(states[index + 1]!.previous!, bargeIn !== undefined, options);
    return { features, ...tagsOf(dialogue, index, set.domain) };
  });
}

function fitBreakIn(set: TrainingSet, options: UserModelOptions): BreakInData | undefined {
  if (!someTurn(set.dialogues, "user", ({ bargeIn }) => bargeIn !== undefined)) return undefined;
  const { vocabulary, encoded } = encodeTurns(set, (dialogue) => {
    const states = userStates(dialogue, set.domain);
    return dialogue.turns.flatMap(({ speaker, bargeIn }, index) => {
      if (speaker !== "user") return [];
      const heard = partialStates(states[index]!).slice(0, Math.max(1, bargeIn?.afterActs ?? Infinity));
      return heard.map((state, at) => ({
        features: historyOf(state, false, options),
        label: bargeIn !== undefined && at === heard.length - 1 ? SPEAKS : LISTENS,
      }));
    });
  });
  if (encoded.every(({ length }) => length === 0)) return undefined;
  return {
    vocabulary: vocabulary.toData(),
    classifier: maxent.fit(encoded.flat(), { tolerance: TOLERANCE }).toData(),
  };
}

/** The two stages on the history alone, which predict the user's next turn. */
export class MaxentCaller implements Caller {
  readonly #data: CallerData;
  readonly #options: UserModelOptions;
  readonly #model: TwoStageModel;
  readonly #shapeOfLabel = shapeReader();
  readonly #breakIn: { vocabulary: Vocabulary; classifier: Classifier } | undefined;

  constructor(data: CallerData, options: UserModelOptions) {
    this.#data = data;
    this.#options = options;
    this.#model = TwoStageModel.fromData(data.model);
    this.#breakIn = data.breakIn && {
      vocabulary: Vocabulary.fromData(data.breakIn.vocabulary),
      classifier: maxent.fromData(data.breakIn.classifier),
    };
  }

  /** The act and the subtask of the reply to the prompt as far as it was heard. */
  intention(state: UserState, isBargeIn: boolean): Intention {
    return this.#model.intentionOf(this.#model.vocabulary.encode(historyOf(state, isBargeIn, this.#options)));
  }

  forecast(state: UserState): Forecast {
    return forecastOf(
      state,
      (heard) => this.#chanceOfSpeaking(heard),
      (heard, isBargeIn) =>
        Array.from(
          this.intention(heard, isBargeIn).acts,
          ([label, probability]) => [this.#shapeOfLabel(label), probability] as const,
        ),
    );
  }

  breaksIn(state: UserState, random: Random): boolean {
    return random.chance(this.#chanceOfSpeaking(state));
  }

  reply(state: UserState, isBargeIn: boolean, random: Random): Intent {
    const { acts } = this.intention(state, isBargeIn);
    return { acts: actsOfShapeLabel([...acts.keys()][random.weighted([...acts.values()])]!) };
  }

  toData(): CallerData {
    return this.#data;
  }

  #chanceOfSpeaking(state: UserState): number {
    if (this.#breakIn === undefined) return 0;
    const { vocabulary, classifier } = this.#breakIn;
    const probabilities = classifier.probabilities(vocabulary.encode(historyOf(state, false, this.#options)));
    return probabilities[classifier.labels.indexOf(SPEAKS)] ?? 0;
  }
}

export function maxentCaller(options: UserModelOptions = {}): Method<MaxentCaller> {
  return {
    lacks: ({ dialogues }) => lacksActs(dialogues, "user"),
    train(set) {
      const { vocabulary, encoded } = encodeTurns(set, (dialogue) => repliesOf(dialogue, set, options));
      const model = TwoStageModel.fit(vocabulary, encoded.flat()).toData();
      return new MaxentCaller({ model, breakIn: fitBreakIn(set, options) }, options);
    },
    load: (data) => new MaxentCaller(data as CallerData, options),
  };
}
