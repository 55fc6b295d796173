import { atPlace, InputError } from "@turnwise/core-types";
import {
  type Case,
  Encoding,
  type LayerWeights,
  Network,
  Random,
  rowsOf,
  TrainingSet,
  Workspace,
} from "@turnwise/numerics";
import { Backpropagation, type Task } from "./backpropagation.ts";
import {
  DEFAULT_SEED,
  type MlpOptions,
  type MlpRankerOptions,
  type Settings,
  settingsFor,
} from "./options.ts";

/** Errors are mean losses: log loss, or half the summed squared error of sigmoid outputs. */
export interface TrainingHistory {
  /** One for each epoch that was run. */
  readonly trainingErrors: readonly number[];
  /** Empty if there was no validation part. */
  readonly validationErrors: readonly number[];
  /** The index of the epoch whose weights the model has. */
  readonly bestEpoch: number;
}

export interface Problem {
  readonly cases: readonly Case[];
  /** A share of `cases` to hold out, or cases apart. */
  readonly validation: number | readonly Case[];
  readonly outputs: number;
  readonly loss: number;
}

/** Far past where any unit saturates. Sigmoid units bound the loss, so only their weights show divergence. */
const LARGEST_WEIGHT = 1e4;
const LARGEST_LOSS_GROWTH = 50;

/** Cases keep their places, with a weight of 0 in the other part, so that messages give the caller's row numbers. */
function split({ cases, validation }: Problem, seed: number): [readonly Case[], readonly Case[]] {
  if (typeof validation !== "number") return [cases, validation];
  if (validation === 0) return [cases, []];
  const counted = cases.filter(({ weight }) => weight > 0);
  const size = Math.floor(validation * counted.length);
  const held = new Set(Random.fromSeed(seed).fork("validation").shuffle(counted).slice(0, size));
  const part = (isHeld: boolean): Case[] =>
    cases.map((one) => (held.has(one) === isHeld ? one : { ...one, weight: 0 }));
  return [part(false), part(true)];
}

function runEpochs(task: Task, settings: Settings): { layers: LayerWeights[]; history: TrainingHistory } {
  const { training, validation } = task;
  const { kernels } = training.workspace;
  const network = new Backpropagation(task, settings);
  const copyLayers = (): LayerWeights[] => network.layers.map((layer) => layer.copyWeights());
  const largestError =
    LARGEST_LOSS_GROWTH * Math.max(1, network.error(training, Math.min(256, training.count)));
  const trainingErrors: number[] = [];
  const validationErrors: number[] = [];
  let bestEpoch = 0;
  let best: LayerWeights[] | undefined;
  for (let epoch = 0; epoch < settings.epochs && epoch <= bestEpoch + settings.patience; epoch++) {
    const error = network.trainEpoch(epoch);
    const sizes = network.layers.map(({ weights }) => kernels.largestSize(weights.address, weights.length));
    if (!(error <= largestError && Math.max(...sizes) <= LARGEST_WEIGHT)) {
      throw new InputError(
        `training diverged in epoch ${epoch + 1}: use a learningRate below ${settings.learningRate}, or smaller features`,
      );
    }
    trainingErrors.push(error);
    if (validation) validationErrors.push(network.error(validation));
    if (validation && epoch > 0 && !(validationErrors[epoch]! < validationErrors[bestEpoch]!)) continue;
    bestEpoch = epoch;
    if (validation) best = copyLayers();
  }
  return { layers: best ?? copyLayers(), history: { trainingErrors, validationErrors, bestEpoch } };
}

/** Trains a network on checked cases and options, stopping early if there is a validation part. */
export function train(
  problem: Problem,
  options: MlpOptions | MlpRankerOptions,
): { network: Network; training: TrainingHistory } {
  const [cases, held] = split(problem, options.seed ?? DEFAULT_SEED);
  const encoding = Encoding.fit(rowsOf(cases));
  const workspace = new Workspace();
  const training = new TrainingSet(workspace, encoding, cases);
  const validation = held.some(({ weight }) => weight > 0)
    ? atPlace("validation", () => new TrainingSet(workspace, encoding, held))
    : undefined;
  const settings = settingsFor(
    options,
    training.count,
    training.entryCount / training.rowCount / (encoding.size + 1),
  );
  const { outputs, loss } = problem;
  const { layers, history } = runEpochs(
    { inputs: encoding.size, outputs, loss, training, validation },
    settings,
  );
  return { network: new Network(encoding, layers, settings.activation), training: history };
}
