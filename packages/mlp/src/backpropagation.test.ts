import { Encoding, Loss, Random, TrainingSet, Workspace } from "@turnwise/numerics";
import { describe, expect, it } from "vitest";
import { Backpropagation } from "./backpropagation.ts";
import { settingsFor } from "./options.ts";
import { plainTraining } from "./testing/plain-network.ts";

const INPUTS = 7;

/** How far training moved any weight, and how far any ends from where the plain twin puts it. */
function againstTwin(loss, options) {
  const random = Random.fromSeed(1);
  const row = () => Float32Array.from({ length: INPUTS }, () => (random.chance(0.3) ? random.normal() : 0));
  const cases = Array.from({ length: 10 }, (_, index) => ({
    weight: index % 2 ? 1.5 : 0.5,
    ...(loss === Loss.Choice
      ? { rows: [row(), row(), row()], targets: [1, index % 2, 0] }
      : { rows: [row()], targets: [index % 3] }),
  }));
  const outputs = loss === Loss.Choice ? 1 : 3;
  const settings = settingsFor({ epochs: 2, hiddenDropout: 0, ...options }, cases.length, 1);
  const training = new TrainingSet(new Workspace(), Encoding.fromData(INPUTS), cases);
  const network = new Backpropagation(
    { inputs: INPUTS, outputs, loss, training, validation: undefined },
    settings,
  );
  // Biases of 0 would put an empty row on ReLU's corner, where a numeric gradient is half the slope.
  for (const { weights, inputs, width, units } of network.layers)
    weights.view.fill(0.1, inputs * width, inputs * width + units);
  const weights = () => network.layers.flatMap((layer) => [...layer.copyWeights().weights]);
  const start = weights();
  const batches = [];
  for (let epoch = 0; epoch < settings.epochs; epoch++) {
    network.trainEpoch(epoch);
    const order = Array.from(training.order.view, (index) => cases[index]);
    while (order.length > 0) batches.push(order.splice(0, settings.batchSize));
  }
  const gapTo = (others) => Math.max(...weights().map((weight, at) => Math.abs(weight - others[at])));
  return {
    moved: gapTo(start),
    gap: gapTo(plainTraining(start, [INPUTS, ...settings.hidden, outputs], loss, batches, settings)),
  };
}

describe.each(["Softmax", "Squared", "Choice"])("with the %s loss", (loss) => {
  it.each([
    { activation: "sigmoid", hidden: [5] },
    { activation: "relu", hidden: [6, 3] },
    { activation: "sigmoid", hidden: [1, 2] },
    { activation: "relu", hidden: [] },
  ])("incremental backpropagation follows the numeric gradient: %j", (topology) => {
    const { moved, gap } = againstTwin(Loss[loss], { ...topology, optimizer: "backprop", learningRate: 0.3 });
    expect(gap / moved).toBeLessThan(1e-3);
  });
});

it.each([
  { optimizer: "backprop", learningRate: 0.1, momentum: 0.8 },
  { optimizer: "backprop", learningRate: 0.1, weightDecay: 0.2, schedule: "linear-decay" },
  { optimizer: "adam", learningRate: 0.02, weightDecay: 0, batchSize: 1, schedule: "constant" },
  { optimizer: "adam", learningRate: 0.02, weightDecay: 0.01, batchSize: 3 },
])("skipping idle rows gives the weights that visiting them all would: %j", (options) => {
  const { moved, gap } = againstTwin(Loss.Softmax, { ...options, activation: "relu", hidden: [5] });
  expect(gap / moved).toBeLessThan(1e-3);
});
