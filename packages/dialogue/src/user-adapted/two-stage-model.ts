import type { Dialogue } from "@turnwise/core-types";
import { type MaxentData, maxent } from "@turnwise/maxent";
import {
  argMax,
  type Classifier,
  type Example,
  SparseVector,
  Vocabulary,
  type VocabularyData,
} from "@turnwise/numerics";
import type { Domain } from "../domain/domain.ts";
import { subtaskOf } from "../domain/subtasks.ts";
import { commonLabels } from "../training/common-labels.ts";
import { encodeBags } from "../training/encode-bags.ts";
import type { FeatureBag } from "../training/feature-bag.ts";
import { lazily } from "../training/lazily.ts";
import { shapeLabelOf } from "../training/shape-labels.ts";
import type { TrainingSet } from "../training/training-set.ts";

/** What the two stages should say of a user turn. */
export interface Tags {
  /** Its shape label. */
  readonly act: string;
  /** That of the system turn that answers it, if one does. */
  readonly subtask?: string;
}

export interface TaggedTurn<Features = FeatureBag> extends Tags {
  readonly features: Features;
}

/** The user's intention in one turn: the two verdicts, and the distributions behind them. */
export interface Intention extends Tags {
  readonly acts: ReadonlyMap<string, number>;
  readonly subtasks: ReadonlyMap<string, number>;
}

export interface TwoStageData {
  readonly vocabulary: VocabularyData;
  readonly acts: MaxentData;
  readonly subtasks?: MaxentData;
}

const FEWEST_USES = 5;

/** The verdicts settle long before the last digits of the weights do. */
export const TOLERANCE = 0.01;

export function tagsOf({ turns }: Dialogue, index: number, domain: Domain): Tags {
  const answer = turns[index + 1];
  const isAnswered = answer?.speaker === "system" && answer.acts !== undefined;
  return {
    act: shapeLabelOf(turns[index]!.acts),
    subtask: isAnswered ? subtaskOf(domain, answer) : undefined,
  };
}

type Encoded<Turn> = Omit<Turn, "features"> & { readonly features: SparseVector };

/** Numbers the features of each dialogue's turns once, so that several models can learn from them. */
export function encodeTurns<Turn extends { readonly features: FeatureBag }>(
  { dialogues, privacy }: TrainingSet,
  turnsOf: (dialogue: Dialogue) => readonly Turn[],
): { vocabulary: Vocabulary; encoded: Encoded<Turn>[][] } {
  const { vocabulary, cases } = encodeBags(
    lazily(dialogues, turnsOf),
    ({ features, ...target }: Turn) => ({ bags: [features], target }),
    privacy,
    Number.POSITIVE_INFINITY,
    Math.min(FEWEST_USES, Math.ceil(dialogues.length / 50)),
  );
  const encoded = dialogues.map((): Encoded<Turn>[] => []);
  for (const { vectors, target, dialogue } of cases)
    encoded[dialogue]!.push({ ...target, features: vectors[0]! });
  return { vocabulary, encoded };
}

/** One binary classifier for each common label (Eq. 4). */
export function fitStage(examples: readonly Example[]): Classifier<MaxentData> {
  const common = commonLabels(examples.map(({ label }) => label));
  return maxent.fit(
    examples.filter(({ label }) => common.has(label)),
    { form: "one-versus-other", tolerance: TOLERANCE },
  );
}

function withFlag({ indices, values }: SparseVector, index: number): SparseVector {
  const flagged = new SparseVector(new Int32Array(indices.length + 1), new Float32Array(values.length + 1));
  flagged.indices.set(indices);
  flagged.values.set(values);
  flagged.indices[indices.length] = index;
  flagged.values[values.length] = 1;
  return flagged;
}

function byLabel({ labels }: Classifier, probabilities: Float64Array): Map<string, number> {
  return new Map(labels.map((label, index) => [label, probabilities[index]!]));
}

/** The paper's user model: first the dialogue act (Eq. 1), then the subtask given that act (Eq. 2). */
export class TwoStageModel {
  readonly vocabulary: Vocabulary;
  readonly #acts: Classifier<MaxentData>;
  readonly #subtasks: Classifier<MaxentData> | undefined;

  private constructor(
    vocabulary: Vocabulary,
    acts: Classifier<MaxentData>,
    subtasks?: Classifier<MaxentData>,
  ) {
    this.vocabulary = vocabulary;
    this.#acts = acts;
    this.#subtasks = subtasks;
  }

  static fit(vocabulary: Vocabulary, turns: readonly TaggedTurn<SparseVector>[]): TwoStageModel {
    const acts = fitStage(turns.map(({ features, act }) => ({ features, label: act })));
    // The second stage learns from the first one's verdicts, as those are all that it will get.
    const answered = turns.flatMap(({ features, subtask }) =>
      subtask === undefined
        ? []
        : {
            features: withFlag(features, vocabulary.size + argMax(acts.probabilities(features))),
            label: subtask,
          },
    );
    return new TwoStageModel(vocabulary, acts, answered.length > 0 ? fitStage(answered) : undefined);
  }

  static fromData({ vocabulary, acts, subtasks }: TwoStageData): TwoStageModel {
    return new TwoStageModel(
      Vocabulary.fromData(vocabulary),
      maxent.fromData(acts),
      subtasks && maxent.fromData(subtasks),
    );
  }

  intentionOf(features: SparseVector): Intention {
    const acts = this.#acts.probabilities(features);
    const best = argMax(acts);
    const first = { act: this.#acts.labels[best]!, acts: byLabel(this.#acts, acts) };
    const stage = this.#subtasks;
    if (stage === undefined) return { ...first, subtasks: new Map() };
    const subtasks = stage.probabilities(withFlag(features, this.vocabulary.size + best));
    return { ...first, subtask: stage.labels[argMax(subtasks)], subtasks: byLabel(stage, subtasks) };
  }

  toData(): TwoStageData {
    return {
      vocabulary: this.vocabulary.toData(),
      acts: this.#acts.toData(),
      subtasks: this.#subtasks?.toData(),
    };
  }
}
