import type { Random } from "@turnwise/numerics";
import { openingGoals } from "../../goals/opening-goals.ts";
import type { UserState } from "../../tracker/state.ts";
import {
  type ClassifierEnsemble,
  type ClassifierEnsembleData,
  type EnsembleOptions,
  fitClassifierEnsemble,
  loadClassifierEnsemble,
} from "../../training/ensemble.ts";
import { FeatureBag } from "../../training/feature-bag.ts";
import { lazily } from "../../training/lazily.ts";
import type { TrainingSet } from "../../training/training-set.ts";
import type { Intent } from "../caller.ts";
import { situationFeatures } from "../situation/features.ts";
import { momentsOf } from "../situation/moments.ts";
import { type Situation, situationOf } from "../situation/situation.ts";
import { type Kind, kindLabelOf, kindOfLabel } from "./kinds.ts";
import { type Replies, SlotChoice, type SlotChoiceData } from "./slot-choice.ts";

export interface SpeakerData {
  readonly kinds: ClassifierEnsembleData;
  readonly slots: SlotChoiceData;
}

const ENSEMBLE: EnsembleOptions = { networks: 1, units: 64, l2: 4, inputDropout: 0.2, mostFeatures: 1200 };

function featuresOf(situation: Situation, isBargeIn: boolean): FeatureBag {
  const bag = situationFeatures(situation);
  if (!isBargeIn) return bag;
  const marked = new FeatureBag(bag);
  marked.add("barges in");
  marked.add(`barges in on ${situation.prompt.shape}`);
  marked.add(`barges in after ${situation.memory.exchanges[0]?.kind}`);
  return marked;
}

/** The side of the default caller that takes part in a call: it hears a prompt up to where it breaks in, and always has a goal. */
export class Speaker {
  readonly #data: SpeakerData;
  readonly #ensemble: ClassifierEnsemble;
  readonly #kinds: readonly Kind[];
  readonly #slots: SlotChoice;

  constructor(data: SpeakerData) {
    this.#data = data;
    this.#ensemble = loadClassifierEnsemble(data.kinds);
    this.#kinds = this.#ensemble.labels.map(kindOfLabel);
    this.#slots = new SlotChoice(data.slots);
  }

  static learn({ dialogues, domain, privacy }: TrainingSet, random: Random): Speaker {
    const goals = openingGoals(dialogues, domain, random.fork("goals"));
    const replies = dialogues.map(
      (dialogue, index): Replies => ({
        turns: dialogue.turns.filter(({ speaker }) => speaker === "user"),
        situations: () =>
          momentsOf(dialogue, domain, goals[index]).flatMap(({ heard, reply }) =>
            reply ? situationOf(heard) : [],
          ),
      }),
    );
    const examples = lazily(replies, ({ turns, situations }) =>
      situations().map((situation, at) => ({
        features: featuresOf(situation, turns[at]!.bargeIn !== undefined),
        label: kindLabelOf(turns[at]!.acts),
      })),
    );
    return new Speaker({
      kinds: fitClassifierEnsemble(examples, privacy, random.fork("kinds"), ENSEMBLE).toData(),
      slots: SlotChoice.learn(replies, privacy).toData(),
    });
  }

  reply(state: UserState, isBargeIn: boolean, random: Random): Intent {
    const situation = situationOf(state);
    const { name, types } =
      this.#kinds[random.weighted(this.#ensemble.probabilities(featuresOf(situation, isBargeIn)))]!;
    const acts = types?.map((type) => {
      const { acts, probabilities } = this.#slots.weigh({ situation, type, kind: name });
      return acts[random.weighted(probabilities)]!;
    });
    return { acts, followsGoal: true };
  }

  toData(): SpeakerData {
    return this.#data;
  }
}
