import { atPlace } from "@turnwise/core-types";
import {
  type Classifier,
  casesOfExamples,
  checkExamples,
  type Example,
  type Learner,
  Loss,
  labelsOf,
  type NetworkClassifierData,
  networkClassifier,
  networkClassifierFromData,
} from "@turnwise/numerics";
import { checkOptions, type MlpOptions } from "./options.ts";
import { type TrainingHistory, train } from "./train.ts";

export type MlpData = NetworkClassifierData;

export interface FittedMlp extends Classifier<MlpData> {
  readonly training: TrainingHistory;
}

function fit(examples: readonly Example[], options: MlpOptions = {}): FittedMlp {
  checkOptions(options, "classifier");
  checkExamples(examples);
  const { output = "softmax", validation: held = 0 } = options;
  if (typeof held !== "number" && held.length > 0) atPlace("validation", () => checkExamples(held));
  const labels = labelsOf(examples);
  // No epoch can predict a label that training lacks, so such examples have no say in which is best.
  const validation =
    typeof held === "number"
      ? held
      : casesOfExamples(held, labels).map((one) => (one.targets[0]! < 0 ? { ...one, weight: 0 } : one));
  const loss = output === "softmax" ? Loss.Softmax : Loss.Squared;
  const cases = casesOfExamples(examples, labels);
  const { network, training } = train({ cases, validation, outputs: labels.length, loss }, options);
  return { ...networkClassifier(network, labels, output), training };
}

/** A multilayer perceptron with one output for each label. */
export const mlp = { fit, fromData: networkClassifierFromData } satisfies Learner<MlpOptions, MlpData>;
