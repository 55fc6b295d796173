import { type MlpOptions, mlp } from "@turnwise/mlp";
import { argMax, type Example } from "@turnwise/numerics";
import type { MlpInput, Predictions } from "../benchmarks/mlp.ts";
import { examplesOf, type Matrix } from "../inputs/matrix.ts";
import { inputText, serve } from "./serve.ts";

const { train, test, training, isDense }: MlpInput = JSON.parse(inputText());

function examplesIn(matrix: Matrix): Example[] {
  return examplesOf(matrix).map(({ features, label }) => ({
    label,
    features: isDense ? features.values : features,
  }));
}

const examples = examplesIn(train);
const options: MlpOptions = {
  ...training,
  hidden: [training.hidden],
  schedule: "constant",
  weightDecay: 0,
  inputDropout: 0,
  hiddenDropout: 0,
};

await serve({
  run: () => mlp.fit(examples, options),
  answer: (classifier): Predictions =>
    examplesIn(test).map(({ features }) => argMax(classifier.probabilities(features))),
});
