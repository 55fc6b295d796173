import {
  type Classifier,
  type Convergence,
  casesOfExamples,
  checkExamples,
  checked,
  copyColumns,
  Encoding,
  type Example,
  type Learner,
  Loss,
  labelsOf,
  minimize,
  Network,
  type NetworkClassifierData,
  networkClassifier,
  networkClassifierFromData,
  padded,
  rowsOf,
  TrainingSet,
  Workspace,
} from "@turnwise/numerics";
import { LabelObjective } from "./label-objective.ts";
import { type MaxentOptions, optionsSchema } from "./options.ts";
import { startingPoint } from "./starting-point.ts";

export type MaxentData = NetworkClassifierData;

export interface FittedMaxent extends Classifier<MaxentData> {
  readonly training: Convergence;
}

const FORMS = {
  // Eq. 3: P(label | φ) ∝ exp(λ_label · φ)
  multinomial: { loss: Loss.Softmax, output: "softmax" },
  // Eq. 4: P(label | φ) = 1 / (1 + exp(−λ_label · φ))
  "one-versus-other": { loss: Loss.Logistic, output: "sigmoid" },
} as const;

function fit(examples: readonly Example[], options: MaxentOptions = {}): FittedMaxent {
  const settings = checked(optionsSchema, options, "maxent options");
  checkExamples(examples);
  const { loss, output } = FORMS[settings.form];
  const labels = labelsOf(examples);
  const cases = casesOfExamples(examples, labels);
  const encoding = Encoding.fit(rowsOf(cases));
  const workspace = new Workspace();
  const set = new TrainingSet(workspace, encoding, cases);
  const units = labels.length;
  const width = padded(units);
  const scoring = { loss, outputs: units, width };
  const objective = new LabelObjective(set, encoding.size, scoring, settings.l2, settings.penaliseBias);
  const point = startingPoint(objective);
  const training = minimize(workspace, objective, point, settings);

  const weights = new Float32Array((encoding.size + 1) * units);
  copyColumns(point.view, width, weights, units, units);
  return { ...networkClassifier(new Network(encoding, [{ units, weights }]), labels, output), training };
}

/** A maximum-entropy classifier, also known as logistic regression. */
export const maxent = { fit, fromData: networkClassifierFromData } satisfies Learner<
  MaxentOptions,
  MaxentData
>;
