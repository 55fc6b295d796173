import { InputError } from "@turnwise/core-types";
import type { Example } from "@turnwise/numerics";
import { type FittedMlp, mlp } from "./mlp.ts";
import type { MlpOptions } from "./options.ts";

export interface TopologySearchOptions extends Omit<MlpOptions, "hidden"> {
  /** The hidden layers to try. Default: the paper's series, from one layer of 2 units to one of 64. */
  readonly topologies?: readonly (readonly number[])[];
}

export interface TopologyTrial {
  readonly hidden: readonly number[];
  readonly validationError: number;
}

/** The best trial with its model, and all the trials in the order given. */
export interface TopologySearch extends TopologyTrial {
  readonly classifier: FittedMlp;
  readonly trials: readonly TopologyTrial[];
}

const TOPOLOGIES = [[2], [2, 2], [4, 2], [4], [8], [16], [32], [64]];

/** Trains each topology against the same validation part, a fifth by default. Of several that tie, the first wins. */
export function searchTopology(
  examples: readonly Example[],
  options: TopologySearchOptions = {},
): TopologySearch {
  const { topologies = TOPOLOGIES, validation = 0.2, ...rest } = options;
  const trials: TopologyTrial[] = [];
  let best: Omit<TopologySearch, "trials"> | undefined;
  for (const hidden of topologies) {
    const classifier = mlp.fit(examples, { ...rest, hidden, validation });
    const validationError = classifier.training.validationErrors[classifier.training.bestEpoch];
    if (validationError === undefined) {
      throw new InputError(
        "a topology search needs at least one validation example with a label seen in training",
      );
    }
    trials.push({ hidden, validationError });
    if (best === undefined || validationError < best.validationError)
      best = { hidden, validationError, classifier };
  }
  if (best === undefined) throw new InputError("topologies must list at least one topology");
  return { ...best, trials };
}
