import {
  type Choice,
  type Convergence,
  casesOfChoices,
  checkChoices,
  checked,
  Encoding,
  minimize,
  Network,
  type NetworkData,
  networkRanker,
  networkRankerFromData,
  type Ranker,
  type RankLearner,
  rowsOf,
  TrainingSet,
  Workspace,
} from "@turnwise/numerics";
import { ChoiceObjective } from "./choice-objective.ts";
import { type MaxentRankerOptions, rankerOptionsSchema } from "./options.ts";

export type MaxentRankerData = NetworkData;

export interface FittedMaxentRanker extends Ranker<MaxentRankerData> {
  readonly training: Convergence;
}

function fit(choices: readonly Choice[], options: MaxentRankerOptions = {}): FittedMaxentRanker {
  const settings = checked(rankerOptionsSchema, options, "maxent options");
  checkChoices(choices);
  const cases = casesOfChoices(choices);
  const encoding = Encoding.fit(rowsOf(cases));
  const workspace = new Workspace();
  const objective = new ChoiceObjective(
    new TrainingSet(workspace, encoding, cases),
    encoding.size,
    settings.l2,
  );
  const point = workspace.floats(objective.size);
  const training = minimize(workspace, objective, point, settings);
  return { ...networkRanker(new Network(encoding, [{ units: 1, weights: point.view }])), training };
}

/** A conditional logit: it maximises the summed probability of each choice's correct candidates. */
export const maxentRanker = { fit, fromData: networkRankerFromData } satisfies RankLearner<
  MaxentRankerOptions,
  MaxentRankerData
>;
