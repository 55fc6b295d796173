import type { Dialogue } from "@turnwise/core-types";
import type { MaxentData } from "@turnwise/maxent";
import { type Classifier, type Example, type SparseVector, topLabel } from "@turnwise/numerics";
import { systemStates } from "../tracker/replay.ts";
import type { TrainingSet } from "../training/training-set.ts";
import { heardTurnsOf, interpreterOf } from "./interpretation.ts";
import type { UserModelOptions } from "./turn-features.ts";
import { encodeTurns, fitStage, type TaggedTurn, TwoStageModel } from "./two-stage-model.ts";

const FOLDS = 2;

/** The next-turn prediction's label for a user who says no more. */
const LEAVES = "";

/** Eq. 1's verdict on a user turn, and what it was drawn from. */
interface Verdict {
  readonly act: string;
  readonly features: SparseVector;
}

/** For each dialogue and each turn, what is predicted just before it: nothing, unless a user has just spoken. */
export type ByTurn<Value> = readonly (readonly (Value | undefined)[])[];

export interface TrainedUserModel {
  readonly model: TwoStageModel;
  readonly turns: readonly (readonly TaggedTurn<SparseVector>[])[];
  readonly verdicts: ByTurn<Verdict>;
}

/**
 * A model of all dialogues, and for each dialogue one that has not seen it. A model is always surer and
 * oftener right on its own training data, so a manager that learned from those verdicts would trust it too much.
 */
function crossFit<Row, Model>(
  rowsByDialogue: readonly (readonly Row[])[],
  fit: (rows: Row[]) => Model,
): { whole: Model; without: (dialogue: number) => Model } {
  const whole = fit(rowsByDialogue.flat());
  const folds = Array.from({ length: FOLDS }, (_, fold) => {
    const rest = rowsByDialogue.filter((_, dialogue) => dialogue % FOLDS !== fold).flat();
    return rest.length > 0 ? fit(rest) : whole;
  });
  return { whole, without: (dialogue) => folds[dialogue % FOLDS]! };
}

function verdictsOn(
  dialogue: Dialogue,
  model: TwoStageModel,
  set: TrainingSet,
  options: UserModelOptions,
): (Verdict | undefined)[] {
  const interpret = interpreterOf(model, options);
  return systemStates(dialogue, set, "manager").map((state) => {
    const found = interpret(state);
    return found && { act: found.act, features: found.features };
  });
}

const trained = new WeakMap<TrainingSet, { options: UserModelOptions; result: TrainedUserModel }>();

/** It draws no random numbers, so the managers that learn from one set share the work. */
export function trainUserModel(set: TrainingSet, options: UserModelOptions): TrainedUserModel {
  const known = trained.get(set);
  if (known?.options === options) return known.result;
  const { vocabulary, encoded: turns } = encodeTurns(set, (dialogue) =>
    heardTurnsOf(dialogue, set, "manager", options),
  );
  const { whole, without } = crossFit(turns, (rows) => TwoStageModel.fit(vocabulary, rows));
  const verdicts = set.dialogues.map((dialogue, index) => verdictsOn(dialogue, without(index), set, options));
  const result = { model: whole, turns, verdicts };
  trained.set(set, { options, result });
  return result;
}

/** Eq. 1's features, put to predicting the user's turn after the one just heard. */
export function trainNextTurn({ turns, verdicts }: TrainedUserModel): {
  classifier: Classifier<MaxentData>;
  predictions: ByTurn<string>;
} {
  const examples = turns.map((heard) =>
    heard.map(({ features }, index): Example => ({ features, label: heard[index + 1]?.act ?? LEAVES })),
  );
  const { whole, without } = crossFit(examples, fitStage);
  const predictions = verdicts.map((byTurn, dialogue) =>
    byTurn.map((verdict) => verdict && topLabel(without(dialogue), verdict.features).label),
  );
  return { classifier: whole, predictions };
}
