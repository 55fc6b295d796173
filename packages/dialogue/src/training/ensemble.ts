import { maxent, maxentRanker } from "@turnwise/maxent";
import { mlp, mlpRanker } from "@turnwise/mlp";
import {
  type Choice,
  type Example,
  type NetworkClassifierData,
  networkClassifier,
  networkRanker,
  type Random,
  Vocabulary,
  type VocabularyData,
} from "@turnwise/numerics";
import type { EncodedCase } from "./encode-bags.ts";
import {
  type EnsembleOptions,
  type Fitted,
  fitEnsemble,
  type Learners,
  type Member,
} from "./ensemble-members.ts";
import type { FeatureBag } from "./feature-bag.ts";
import type { Privacy } from "./privacy.ts";
import { type RoundedNetwork, restoredNetwork, roundedNetwork } from "./rounded-network.ts";

export type { EnsembleOptions, Fitted } from "./ensemble-members.ts";

export interface BagExample extends Example {
  readonly features: FeatureBag;
}

export interface BagChoice extends Choice {
  readonly candidates: readonly FeatureBag[];
}

/** A regularised linear model averaged with several MLPs: what the default models learn with. */
export interface ClassifierEnsemble {
  /** Sorted by code unit. */
  readonly labels: readonly string[];
  probabilities(features: FeatureBag): Float64Array;
  toData(): ClassifierEnsembleData;
}

/** The same for choosing among candidates. Having learned from no choices, it finds them all equally likely. */
export interface RankerEnsemble {
  probabilities(candidates: readonly FeatureBag[]): Float64Array;
  toData(): RankerEnsembleData;
}

type RoundedClassifier = Omit<NetworkClassifierData, "network"> & { readonly network: RoundedNetwork };

export interface ClassifierEnsembleData {
  readonly vocabulary: VocabularyData;
  readonly members: readonly Member<RoundedClassifier>[];
}

export interface RankerEnsembleData {
  readonly vocabulary: VocabularyData;
  readonly members: readonly Member<RoundedNetwork>[];
}

type LabelTarget = Omit<Example, "features">;
type ChoiceTarget = Omit<Choice, "candidates">;

function examplesOf(cases: readonly EncodedCase<LabelTarget>[]): Example[] {
  return cases.map(({ vectors, target }) => ({ features: vectors[0]!, ...target }));
}

function choicesOf(cases: readonly EncodedCase<ChoiceTarget>[]): Choice[] {
  return cases.map(({ vectors, target }) => ({ candidates: vectors, ...target }));
}

function roundedClassifier(data: NetworkClassifierData): RoundedClassifier {
  return { ...data, network: roundedNetwork(data.network) };
}

export function loadClassifierEnsemble(data: ClassifierEnsembleData): ClassifierEnsemble {
  const vocabulary = Vocabulary.fromData(data.vocabulary);
  const labels = [...new Set(data.members.flatMap(({ model }) => model.labels))].sort();
  const indices = new Map(labels.map((label, index) => [label, index]));
  const members = data.members.map(({ share, model }) => ({
    share,
    classifier: networkClassifier(
      restoredNetwork(model.network, model.labels.length),
      model.labels,
      model.output,
    ),
    // A member that left out some dialogues may lack a label.
    places: Int32Array.from(model.labels, (label) => indices.get(label)!),
  }));
  return {
    labels,
    probabilities(features) {
      const vector = vocabulary.encode(features);
      const average = new Float64Array(labels.length);
      for (const { share, classifier, places } of members) {
        const own = classifier.probabilities(vector);
        for (let at = 0; at < own.length; at++) average[places[at]!]! += share * own[at]!;
      }
      return average;
    },
    toData: () => data,
  };
}

export function loadRankerEnsemble(data: RankerEnsembleData): RankerEnsemble {
  const vocabulary = Vocabulary.fromData(data.vocabulary);
  const members = data.members.map(({ share, model }) => ({
    share,
    ranker: networkRanker(restoredNetwork(model, 1)),
  }));
  return {
    probabilities(candidates) {
      const average = new Float64Array(candidates.length);
      if (members.length === 0 || candidates.length === 1) return average.fill(1 / candidates.length);
      const vectors = candidates.map((features) => vocabulary.encode(features));
      for (const { share, ranker } of members) {
        const own = ranker.probabilities(vectors);
        for (let at = 0; at < own.length; at++) average[at]! += share * own[at]!;
      }
      return average;
    },
    toData: () => data,
  };
}

const CLASSIFIERS: Learners<BagExample, LabelTarget, RoundedClassifier, ClassifierEnsemble> = {
  caseOf: ({ features, label, weight }) => ({ bags: [features], target: { label, weight } }),
  linear: (cases, options) => roundedClassifier(maxent.fit(examplesOf(cases), options).toData()),
  network: (cases, options) => roundedClassifier(mlp.fit(examplesOf(cases), options).toData()),
  load: loadClassifierEnsemble,
};

const RANKERS: Learners<BagChoice, ChoiceTarget, RoundedNetwork, RankerEnsemble> = {
  caseOf: ({ candidates, correct, weight }) => ({ bags: candidates, target: { correct, weight } }),
  linear: (cases, options) => roundedNetwork(maxentRanker.fit(choicesOf(cases), options).toData()),
  network: (cases, options) => roundedNetwork(mlpRanker.fit(choicesOf(cases), options).toData()),
  load: loadRankerEnsemble,
};

/** Amounts are used as they are, so keep them within a few units of 0. A generator saves memory. */
export function fitClassifierEnsemble(
  examplesByDialogue: Iterable<Iterable<BagExample>>,
  privacy: Privacy,
  random: Random,
  options: EnsembleOptions = {},
): Fitted<ClassifierEnsemble> {
  return fitEnsemble(CLASSIFIERS, examplesByDialogue, privacy, random, options);
}

export function fitRankerEnsemble(
  choicesByDialogue: Iterable<Iterable<BagChoice>>,
  privacy: Privacy,
  random: Random,
  options: EnsembleOptions = {},
): Fitted<RankerEnsemble> {
  return fitEnsemble(RANKERS, choicesByDialogue, privacy, random, options);
}
