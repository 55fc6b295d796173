/**
 * A number is an amount, a boolean is 0 or 1, a string is a category, and `null` or `undefined` is missing.
 * A feature that an example leaves out is 0 if it is a number or a boolean elsewhere, and missing if a category.
 */
export type FeatureValue = number | boolean | string | null | undefined;

export type NamedFeatures = Readonly<Record<string, FeatureValue>> | ReadonlyMap<string, FeatureValue>;

/** Numbered features, in any order. An index may repeat, and its values then add up. */
export class SparseVector {
  readonly indices: Int32Array;
  readonly values: Float32Array;

  constructor(indices: Int32Array, values: Float32Array) {
    this.indices = indices;
    this.values = values;
  }
}

/** Named, or already numbered (sparse or dense) so that several models can share one encoding. */
export type Features = NamedFeatures | SparseVector | Float32Array;

export interface Example {
  readonly features: Features;
  readonly label: string;
  /** How many examples this one counts as. Default 1. */
  readonly weight?: number;
}

/** Immutable. `Data` is plain JSON, from which the learner rebuilds it bit for bit. */
export interface Classifier<Data = unknown> {
  /** Sorted by code unit. */
  readonly labels: readonly string[];
  /** One probability for each of `labels`. Features and categories that training never saw are ignored. */
  probabilities(features: Features): Float64Array;
  toData(): Data;
}

export interface Learner<Options = unknown, Data = unknown> {
  fit(examples: readonly Example[], options?: Options): Classifier<Data>;
  fromData(data: Data): Classifier<Data>;
}

/** A choice among candidates that differ from one example to the next, such as an N-best list. */
export interface Choice {
  readonly candidates: readonly Features[];
  /** The indices of the right candidates; at least one. */
  readonly correct: readonly number[];
  readonly weight?: number;
}

/** Scores every candidate with the same weights, so it can choose one that it has never seen. */
export interface Ranker<Data = unknown> {
  /** One probability for each candidate. */
  probabilities(candidates: readonly Features[]): Float64Array;
  toData(): Data;
}

export interface RankLearner<Options = unknown, Data = unknown> {
  fit(choices: readonly Choice[], options?: Options): Ranker<Data>;
  fromData(data: Data): Ranker<Data>;
}
