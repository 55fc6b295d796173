import { type Floats, Loss, Random, type Scoring, type TrainingSet } from "@turnwise/numerics";
import type { LinearObjective } from "./linear-objective.ts";

/** One for each pass of AdaGrad. */
const RATES = [0.3, 0.15];

/** The biases of the best model without features, with half an example added to each label. */
function priorBiases(set: TrainingSet, { loss, outputs }: Scoring): Float64Array {
  const half = set.totalWeight / set.count / 2;
  const total = set.totalWeight + 2 * half;
  const counts = new Float64Array(outputs).fill(half);
  for (let row = 0; row < set.count; row++) counts[set.targets.view[row]!]! += set.weights.view[row]!;
  return counts.map((count) => Math.log(count / (loss === Loss.Logistic ? total - count : total / outputs)));
}

function descendByExample({ set, scoring }: LinearObjective, point: Floats): void {
  const { workspace, rows } = set;
  const { width } = scoring;
  const [residuals, waiting] = [workspace.floats(width), workspace.floats(width)];
  const squares = workspace.floats(point.length);
  // The order only changes the way to the one optimum, so it needs no seed from the caller.
  const order = Random.fromSeed("maxent").shuffle(set.order.view.slice());
  for (const rate of RATES) {
    for (const row of order) {
      rows.multiply(1, point, width, residuals, row);
      set.lossAndResiduals(scoring, residuals, row, 1, set.count / set.totalWeight);
      workspace.kernels.stepAdagrad(
        rows.starts.address,
        rows.indices.address,
        rows.values.address,
        row,
        residuals.address,
        waiting.address,
        width,
        point.address,
        squares.address,
        rate,
      );
    }
  }
}

/**
 * Where a classifier's search begins. Two passes of AdaGrad get about as far as twenty iterations of L-BFGS.
 * They ignore the penalty and the features' sizes, so they are kept only if they beat the labels' priors alone.
 */
export function startingPoint(objective: LinearObjective): Floats {
  const { set, scoring, size } = objective;
  const priors = set.workspace.floats(size);
  const rough = set.workspace.floats(size);
  const biases = priorBiases(set, scoring);
  for (const point of [priors, rough]) point.view.set(biases, size - scoring.width);
  descendByExample(objective, rough);
  return objective.valueAt(rough) < objective.valueAt(priors) ? rough : priors;
}
