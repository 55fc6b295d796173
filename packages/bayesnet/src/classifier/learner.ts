import { checkExamples, checked, type Example, type Learner, labelsOf } from "@turnwise/numerics";
import * as z from "zod";
import type { Bins } from "../learning/binning.ts";
import { Counter } from "../learning/counter.ts";
import type { Column } from "../learning/dataset.ts";
import { discretise } from "../learning/discretise.ts";
import { k2 } from "../learning/k2.ts";
import { countFamilies } from "../learning/parameters.ts";
import { rawColumnsOf } from "../learning/raw-columns.ts";
import { CLASS } from "./class-posterior.ts";
import { BayesnetClassifier } from "./classifier.ts";
import { type BayesnetData, dataSchema } from "./data.ts";

/** The defaults are those of Weka's K2, and give naive Bayes. */
export interface BayesnetOptions {
  /** The most parents that a feature may have, the class among them. Default 1. */
  readonly maxParents?: number | undefined;
  /** Makes the class a parent of every feature before the search. Default true. */
  readonly startFromNaiveBayes?: boolean | undefined;
  /** Added to every count. Default 0.5. */
  readonly pseudoCount?: number | undefined;
  /** How numeric features are cut up. Default "mdl". */
  readonly bins?: Bins | undefined;
}

export interface BayesnetLearner extends Learner<BayesnetOptions, BayesnetData> {
  fit(examples: readonly Example[], options?: BayesnetOptions): BayesnetClassifier;
  fromData(data: BayesnetData): BayesnetClassifier;
}

const optionsSchema = z.strictObject({
  maxParents: z.int().min(1).default(1),
  startFromNaiveBayes: z.boolean().default(true),
  pseudoCount: z.number().min(0).default(0.5),
  bins: z.union([z.int().min(2), z.literal("mdl")], 'must be "mdl" or a whole number from 2').default("mdl"),
});

function classColumn(examples: readonly Example[], featureNames: readonly string[]): Column {
  const states = labelsOf(examples);
  const indices = new Map(states.map((label, index) => [label, index]));
  let name = "class";
  while (featureNames.includes(name)) name += "_";
  return { name, states, values: new Int32Array(examples.map(({ label }) => indices.get(label)!)) };
}

function fit(examples: readonly Example[], options: BayesnetOptions = {}): BayesnetClassifier {
  const { maxParents, startFromNaiveBayes, pseudoCount, bins } = checked(optionsSchema, options, "bayesnet");
  checkExamples(examples);
  const counted = examples.filter(({ weight }) => weight !== 0);
  const isWeighted = counted.some(({ weight = 1 }) => weight !== 1);
  const weights = isWeighted ? Float64Array.from(counted, ({ weight = 1 }) => weight) : undefined;
  const raw = rawColumnsOf(counted.map(({ features }) => features));
  const labels = classColumn(
    counted,
    raw.map(({ name }) => name),
  );
  const features = raw
    .map((column) => discretise(column, { bins, labels: labels.values, weights }))
    .filter(({ states }) => states.length > 1);
  const counter = new Counter({ columns: [labels, ...features], weights });
  const start = [[], ...features.map(() => (startFromNaiveBayes ? [CLASS] : []))];
  return new BayesnetClassifier({
    families: countFamilies(counter, k2(counter, maxParents, start)),
    codings: features.map(({ coding }) => coding),
    pseudoCount,
  });
}

/**
 * A Bayesian network classifier: K2 over the class and then the features, in the order in which they first appear.
 *
 * @example bayesnet.fit(examples, { maxParents: 2 }).probabilities({ outlook: "sunny", windy: false })
 */
export const bayesnet: BayesnetLearner = {
  fit,
  fromData: (data) => new BayesnetClassifier(checked(dataSchema, data, "bayesnet model")),
};
