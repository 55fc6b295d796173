import { atPlace } from "@turnwise/core-types";
import {
  type Choice,
  casesOfChoices,
  checkChoices,
  Loss,
  type NetworkData,
  networkRanker,
  networkRankerFromData,
  type Ranker,
  type RankLearner,
} from "@turnwise/numerics";
import { checkOptions, type MlpRankerOptions } from "./options.ts";
import { type TrainingHistory, train } from "./train.ts";

export type MlpRankerData = NetworkData;

export interface FittedMlpRanker extends Ranker<MlpRankerData> {
  readonly training: TrainingHistory;
}

function fit(choices: readonly Choice[], options: MlpRankerOptions = {}): FittedMlpRanker {
  checkOptions(options, "ranker");
  checkChoices(choices);
  const { validation: held = 0 } = options;
  if (typeof held !== "number" && held.length > 0) atPlace("validation", () => checkChoices(held));
  const validation = typeof held === "number" ? held : casesOfChoices(held);
  const cases = casesOfChoices(choices);
  const { network, training } = train({ cases, validation, outputs: 1, loss: Loss.Choice }, options);
  return { ...networkRanker(network), training };
}

/** A multilayer perceptron with one output, and a softmax over each choice's candidates. */
export const mlpRanker = { fit, fromData: networkRankerFromData } satisfies RankLearner<
  MlpRankerOptions,
  MlpRankerData
>;
