import { InputError } from "@turnwise/core-types";
import { type ActivationName, type Choice, checked, type Example, type OutputName } from "@turnwise/numerics";
import * as z from "zod";

export type OptimizerName = "backprop" | "quickprop" | "adam";

/** How to build and train a network. What is left out depends on the optimizer and the data: see the README. */
export interface Settings {
  /** The units in each hidden layer; `[]` gives a linear model. */
  readonly hidden: readonly number[];
  readonly activation: ActivationName;
  /** `backprop` is incremental, `quickprop` takes all examples at once, and `adam` is AdamW on batches. */
  readonly optimizer: OptimizerName;
  readonly learningRate: number;
  /** For `backprop`, the share of the last step that is added to the next; for `adam`, β₁. */
  readonly momentum: number;
  readonly batchSize: number;
  readonly epochs: number;
  /** Each step shrinks the weights, biases aside, by this times the learning rate. */
  readonly weightDecay: number;
  readonly inputDropout: number;
  readonly hiddenDropout: number;
  readonly schedule: "constant" | "linear-decay";
  /** With `validation`, stops after this many epochs with no new best. */
  readonly patience: number;
  readonly seed: number;
}

type ChosenSettings = { readonly [Name in keyof Settings]?: Settings[Name] | undefined };

export interface MlpOptions extends ChosenSettings {
  /** `softmax` with log loss (the default), or `sigmoid` units with squared error, normalised to probabilities. */
  readonly output?: OutputName | undefined;
  /** A share of the examples to hold out, or examples apart. The model is then that of the best epoch on them. */
  readonly validation?: number | readonly Example[] | undefined;
}

export interface MlpRankerOptions extends ChosenSettings {
  readonly validation?: number | readonly Choice[] | undefined;
}

const share = z.number().min(0).lt(1);
const count = z.int().min(1);

const rankerSchema = z
  .strictObject({
    hidden: z.array(count),
    activation: z.enum(["relu", "sigmoid"]),
    optimizer: z.enum(["adam", "backprop", "quickprop"]),
    learningRate: z.number().positive(),
    momentum: share,
    batchSize: count,
    epochs: count,
    weightDecay: z.number().min(0),
    inputDropout: share,
    hiddenDropout: share,
    schedule: z.enum(["constant", "linear-decay"]),
    validation: z.union([share, z.array(z.unknown())], { error: "must be a share below 1, or a list" }),
    patience: count,
    seed: z.number(),
  })
  .partial();

const classifierSchema = rankerSchema.extend({ output: z.enum(["softmax", "sigmoid"]).optional() });

export function checkOptions(options: MlpOptions | MlpRankerOptions, model: "classifier" | "ranker"): void {
  checked(model === "ranker" ? rankerSchema : classifierSchema, options, "mlp options");
  if (options.optimizer === "quickprop" && (options.batchSize !== undefined || options.momentum)) {
    throw new InputError(
      "mlp options: quickprop takes no batchSize or momentum, as it fits each step to all examples",
    );
  }
}

export const DEFAULT_SEED = 1;

function clamp(value: number, lowest: number, highest: number): number {
  return Math.min(highest, Math.max(lowest, Math.ceil(value)));
}

const OPTIMIZER_DEFAULTS = {
  adam: {
    learningRate: 0.006,
    momentum: 0.9,
    weightDecay: 0.01,
    hiddenDropout: 0.3,
    schedule: "linear-decay",
  },
  backprop: { learningRate: 0.3, momentum: 0, weightDecay: 0, hiddenDropout: 0, schedule: "constant" },
  quickprop: { learningRate: 0.3, momentum: 0, weightDecay: 1e-4, hiddenDropout: 0, schedule: "constant" },
} as const;

/** Fills in what was not chosen, for `examples` examples in which `density` of the inputs are non-zero. */
export function settingsFor(
  options: MlpOptions | MlpRankerOptions,
  examples: number,
  density: number,
): Settings {
  const { optimizer = "adam" } = options;
  const isAdam = optimizer === "adam";
  const batchSizes = { adam: clamp(examples / 32, 16, 256), backprop: 1, quickprop: examples };
  const batchSize = Math.min(examples, options.batchSize ?? batchSizes[optimizer]);
  const isSparse = density < 0.1;
  // Few examples need more passes to make enough steps, while sparse ones are soon learned by heart.
  const adamEpochs = clamp(((isSparse ? 500 : 2000) * batchSize) / examples, 10, 200);
  const activation = options.activation ?? (isAdam ? "relu" : "sigmoid");
  const isPaperNetwork = activation === "sigmoid" && "output" in options && options.output === "sigmoid";
  const defaults: Omit<Settings, "batchSize"> = {
    ...OPTIMIZER_DEFAULTS[optimizer],
    // Other units have steeper gradients than the paper's, for which its rate is too high.
    ...(optimizer === "backprop" && !isPaperNetwork && { learningRate: 0.02 }),
    optimizer,
    activation,
    hidden: isAdam ? [96] : [32],
    epochs: { adam: adamEpochs, backprop: 100, quickprop: 300 }[optimizer],
    inputDropout: isAdam && isSparse ? 0.2 : 0,
    patience: optimizer === "quickprop" ? 50 : 10,
    seed: DEFAULT_SEED,
  };
  const chosen = Object.entries(options).filter(([, value]) => value !== undefined);
  return { ...defaults, ...Object.fromEntries(chosen), batchSize };
}
