// A slow, plain twin of training: dense weights in one list, numeric gradients, and every weight moved at every step.
import { Loss } from "@turnwise/numerics";
import { choiceLoss, LOSSES, numericGradient, sigmoid, sum } from "@turnwise/numerics/testing";

const ACTIVATIONS = { sigmoid, relu: (x) => Math.max(0, x) };

function scoresOf(weights, sizes, activation, features) {
  let values = [...features];
  let offset = 0;
  sizes.slice(1).forEach((units, layer) => {
    const inputs = [...(layer === 0 ? values : values.map(ACTIVATIONS[activation])), 1];
    values = Array.from({ length: units }, (_, unit) =>
      sum(inputs.map((value, row) => value * weights[offset + row * units + unit])),
    );
    offset += inputs.length * units;
  });
  return values;
}

function lossOf(loss, rows, targets) {
  if (loss !== Loss.Choice)
    return (loss === Loss.Softmax ? LOSSES.Softmax : LOSSES.Squared)(rows[0], targets[0]);
  return choiceLoss(
    rows.flat(),
    [...targets.keys()].filter((row) => targets[row]),
  );
}

export function plainTraining(start, sizes, loss, batches, settings) {
  const { activation, optimizer, learningRate, momentum, weightDecay, schedule, batchSize } = settings;
  const isBias = sizes
    .slice(1)
    .flatMap((units, layer) =>
      Array.from({ length: (sizes[layer] + 1) * units }, (_, at) => at >= sizes[layer] * units),
    );
  const [first, second] = [start.map(() => 0), start.map(() => 0)];
  return batches.reduce((weights, batch, step) => {
    const caseLoss = (point, { rows, targets, weight }) =>
      weight *
      lossOf(
        loss,
        rows.map((row) => scoresOf(point, sizes, activation, row)),
        targets,
      );
    const gradient = numericGradient(
      (point) => sum(batch.map((one) => caseLoss(point, one))) / batchSize,
      weights,
    );
    const rate = learningRate * (schedule === "constant" ? 1 : 1 - step / batches.length);
    return weights.map((weight, at) => {
      first[at] = momentum * first[at] + (optimizer === "adam" ? 1 - momentum : 1) * gradient[at];
      second[at] = 0.999 * second[at] + 0.001 * gradient[at] ** 2;
      const spread = Math.sqrt(second[at] / (1 - 0.999 ** (step + 1))) + 3e-8;
      const direction = optimizer === "adam" ? first[at] / (1 - momentum ** (step + 1)) / spread : first[at];
      return weight - rate * (direction + (isBias[at] ? 0 : weightDecay * weight));
    });
  }, start);
}
