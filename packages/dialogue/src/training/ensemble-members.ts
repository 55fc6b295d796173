import type { MaxentRankerOptions } from "@turnwise/maxent";
import type { MlpRankerOptions } from "@turnwise/mlp";
import type { Random, VocabularyData } from "@turnwise/numerics";
import { type BagCase, type EncodedCase, encodeBags } from "./encode-bags.ts";
import type { Privacy } from "./privacy.ts";

export interface EnsembleOptions {
  /** How many MLPs join the linear model. 0 leaves it alone, which is much quicker. Default 5. */
  readonly networks?: number;
  /** Hidden units in each MLP. Default 96. */
  readonly units?: number;
  /** Passes over a large corpus; a small one gets more. Default 8. */
  readonly epochs?: number;
  /** Default 0.3. */
  readonly inputDropout?: number;
  /** The linear model's penalty. Default 1. */
  readonly l2?: number;
  /** Only the most used features are kept, which bounds the model's size. Default 6000. */
  readonly mostFeatures?: number;
  /** Each MLP leaves out a share of the dialogues, so that `without` can predict them as if they were new. */
  readonly crossFitted?: boolean;
}

const DEFAULT_OPTIONS: Required<EnsembleOptions> = {
  networks: 5,
  units: 96,
  epochs: 8,
  inputDropout: 0.3,
  l2: 1,
  mostFeatures: 6000,
  crossFitted: false,
};

const LINEAR_SHARE = 0.3;
/** Predictions settle long before the weights do. */
const LINEAR_TOLERANCE = 0.02;
const FEWEST_FOLDS = 3;
const BATCH_SIZES = { least: 8, most: 256, perEpoch: 48 };
const FEWEST_STEPS = 300;
const MOST_EPOCHS = 60;

type NetworkOptions = Omit<MlpRankerOptions, "validation">;

/** A model and its share of the average. */
export interface Member<Model> {
  readonly share: number;
  readonly model: Model;
}

/** All that differs between classifying and ranking. A `Model` is plain data. */
export interface Learners<Item, Target, Model, Ensemble> {
  caseOf(item: Item): BagCase<Target>;
  linear(cases: readonly EncodedCase<Target>[], options: MaxentRankerOptions): Model;
  network(cases: readonly EncodedCase<Target>[], options: NetworkOptions): Model;
  load(data: { vocabulary: VocabularyData; members: Member<Model>[] }): Ensemble;
}

export type Fitted<Ensemble> = Ensemble & {
  /**
   * If `crossFitted`, models that never saw the training dialogue with this index, unless there is nothing
   * else to learn from. Otherwise the whole ensemble.
   */
  without(dialogue: number): Ensemble;
};

function networkOptions(count: number, options: Required<EnsembleOptions>, seed: number): NetworkOptions {
  const { least, most, perEpoch } = BATCH_SIZES;
  const batchSize = Math.min(most, Math.max(least, Math.ceil(count / perEpoch)));
  const epochsForSteps = Math.min(MOST_EPOCHS, Math.ceil((FEWEST_STEPS * batchSize) / count));
  return {
    hidden: [options.units],
    activation: "relu",
    optimizer: "adam",
    learningRate: 0.006,
    schedule: "linear-decay",
    weightDecay: 0.01,
    inputDropout: options.inputDropout,
    hiddenDropout: 0.3,
    batchSize,
    epochs: Math.max(options.epochs, epochsForSteps),
    seed,
  };
}

function weighted<Model>(linear: Model, networks: readonly Model[]): Member<Model>[] {
  return [
    { share: networks.length === 0 ? 1 : LINEAR_SHARE, model: linear },
    ...networks.map((model) => ({ share: (1 - LINEAR_SHARE) / networks.length, model })),
  ];
}

/** Fits the linear model and the MLPs. With no items there are no members. */
export function fitEnsemble<Item, Target, Model, Ensemble>(
  learners: Learners<Item, Target, Model, Ensemble>,
  itemsByDialogue: Iterable<Iterable<Item>>,
  privacy: Privacy,
  random: Random,
  chosen: EnsembleOptions,
): Fitted<Ensemble> {
  const options = { ...DEFAULT_OPTIONS, ...chosen };
  const encoded = encodeBags(itemsByDialogue, learners.caseOf, privacy, options.mostFeatures);
  const { cases } = encoded;
  const vocabulary = encoded.vocabulary.toData();
  const folds = Math.max(FEWEST_FOLDS, options.networks);
  const casesOutside = (fold: number): EncodedCase<Target>[] => {
    const outside = options.crossFitted ? cases.filter(({ dialogue }) => dialogue % folds !== fold) : cases;
    return outside.length > 0 ? outside : cases;
  };
  const networks = Array.from({ length: cases.length === 0 ? 0 : options.networks }, (_, index) => {
    const some = casesOutside(index);
    return learners.network(some, networkOptions(some.length, options, random.fork(index).seed()));
  });
  const ensembleOf = (some: readonly EncodedCase<Target>[], partners: readonly Model[]): Ensemble => {
    if (some.length === 0) return learners.load({ vocabulary, members: [] });
    const linear = learners.linear(some, { l2: options.l2, tolerance: LINEAR_TOLERANCE });
    return learners.load({ vocabulary, members: weighted(linear, partners) });
  };
  const whole = ensembleOf(cases, networks);
  const byFold: Ensemble[] = [];
  return {
    ...whole,
    without(dialogue) {
      if (!options.crossFitted) return whole;
      const fold = dialogue % folds;
      byFold[fold] ??= ensembleOf(casesOutside(fold), networks.slice(fold, fold + 1));
      return byFold[fold];
    },
  };
}
