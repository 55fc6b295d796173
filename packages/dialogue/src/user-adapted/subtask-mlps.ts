import { type MlpData, mlp } from "@turnwise/mlp";
import type { Example, Features, Random } from "@turnwise/numerics";
import { chooserOf } from "../managers/decisions.ts";
import type { Scored } from "../tracker/seats.ts";
import { commonLabels } from "../training/common-labels.ts";

/** The paper's best setting. Training stops at the best epoch on the validation part. */
const NETWORK = {
  hidden: [32],
  activation: "sigmoid",
  output: "sigmoid",
  optimizer: "backprop",
  learningRate: 0.3,
  epochs: 100,
  patience: 12,
} as const;

const VALIDATION_SHARE = 0.2;
/** With fewer examples, a validation part would say little and be sorely missed. */
const FEWEST_TO_VALIDATE = 50;
const EPOCHS_FOR_FEW = 200;
/** An MLP whose weight is less cannot sway the choice, so it is not asked. */
const LEAST_WEIGHT = 0.001;

export interface SubtaskExample extends Example {
  readonly subtask: string;
}

export type SubtaskMlpsData = readonly (readonly [subtask: string, network: MlpData])[];

/** Trains an MLP on each subtask's examples, with a fifth of the dialogues set apart to stop it. */
export function fitSubtaskMlps(
  examplesByDialogue: readonly (readonly SubtaskExample[])[],
  random: Random,
): SubtaskMlpsData {
  const shuffled = random.fork("validation").shuffled(examplesByDialogue);
  const held = Math.round(VALIDATION_SHARE * shuffled.length);
  const [validationPart, trainingPart] = [shuffled.slice(0, held).flat(), shuffled.slice(held).flat()];
  const subtasks = new Set(examplesByDialogue.flat().map(({ subtask }) => subtask));
  return [...subtasks].sort().map((subtask) => {
    const own = (example: SubtaskExample): boolean => example.subtask === subtask;
    const [validation, training] = [validationPart.filter(own), trainingPart.filter(own)];
    const canStop = training.length >= FEWEST_TO_VALIDATE && validation.length > 0;
    const examples = canStop ? training : [...training, ...validation];
    const common = commonLabels(examples.map(({ label }) => label));
    const network = mlp.fit(
      examples.filter(({ label }) => common.has(label)),
      {
        ...NETWORK,
        ...(canStop ? { validation } : { epochs: EPOCHS_FOR_FEW }),
        seed: random.fork("network", subtask).seed(),
      },
    );
    return [subtask, network.toData()] as const;
  });
}

/** The system's answers, from the MLPs' outputs weighted by the probability of each one's subtask. */
export type Combiner = (input: Features, weights: ReadonlyMap<string, number>) => Scored[];

export function combinerOf(data: SubtaskMlpsData): Combiner {
  const networks = data.map(([subtask, network]) => ({ subtask, network: mlp.fromData(network) }));
  const labels = [...new Set(networks.flatMap(({ network }) => network.labels))].sort();
  const experts = networks.map((each) => ({
    ...each,
    places: each.network.labels.map((label) => labels.indexOf(label)),
  }));
  const choose = chooserOf(labels);
  return (input, weights) => {
    const named = experts
      .map(({ subtask }) => weights.get(subtask) ?? 0)
      .map((weight) => (weight < LEAST_WEIGHT ? 0 : weight));
    // Where no likely subtask has an MLP, all of them count alike.
    const shares = named.some((weight) => weight > 0) ? named : named.map(() => 1);
    const total = shares.reduce((sum, share) => sum + share);
    const combined = new Float64Array(labels.length);
    experts.forEach(({ network, places }, expert) => {
      if (shares[expert] === 0) return;
      network.probabilities(input).forEach((probability, output) => {
        combined[places[output]!]! += (probability * shares[expert]!) / total;
      });
    });
    return choose(combined);
  };
}
