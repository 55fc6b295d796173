import {
  type Floats,
  type Objective,
  type Scoring,
  type SparseRows,
  type TrainingSet,
  Transposer,
} from "@turnwise/numerics";

/**
 * A diagonal overstates the curvature where features move together, as n-grams do, so a preconditioner adds only
 * this share of it to the penalty's own.
 */
export const CURVATURE_SHARE = 0.1;

/** The penalised loss of a linear model, whose weights have a row for each feature and then one for the bias. */
export abstract class LinearObjective implements Objective {
  readonly size: number;
  readonly set: TrainingSet;
  protected readonly features: number;
  readonly scoring: Scoring;
  protected readonly l2: number;
  /** The training rows transposed, so that the gradient is the same kind of product as the scores. */
  protected readonly columns: SparseRows;
  /** The loss's gradient in each score, at the point evaluated last. */
  protected readonly residuals: Floats;
  /** How many weights, from the first, the penalty covers. */
  readonly #penalised: number;

  constructor(set: TrainingSet, features: number, scoring: Scoring, l2: number, penaliseBias = false) {
    const transposer = new Transposer(set.workspace, features + 1, set.entryCount);
    transposer.transpose(set.rows, set.rowCount, true);
    this.size = (features + 1) * scoring.width;
    this.set = set;
    this.features = features;
    this.scoring = scoring;
    this.l2 = l2;
    this.#penalised = penaliseBias ? this.size : features * scoring.width;
    this.columns = transposer.result;
    this.residuals = set.workspace.floats(set.rowCount * scoring.width);
  }

  valueAt(point: Floats): number {
    const { set, scoring, residuals } = this;
    set.rows.multiply(set.rowCount, point, scoring.width, residuals);
    const squares = set.workspace.kernels.dot(point.address, point.address, this.#penalised);
    return set.lossAndResiduals(scoring, residuals) + (this.l2 / 2) * squares;
  }

  gradientAt(point: Floats, gradient: Floats): void {
    const { features, l2 } = this;
    const { width } = this.scoring;
    this.columns.multiply(features + 1, this.residuals, width, gradient);
    const { kernels } = this.set.workspace;
    kernels.combine(gradient.address, 1, gradient.address, l2, point.address, point.address, this.#penalised);
  }

  /** The least curvature that a preconditioner assumes, which must be positive even with no penalty. */
  protected get ridge(): number {
    return this.l2 || 1e-3;
  }

  abstract measureCurvature(): void;

  abstract precondition(source: Floats, target: Floats): void;
}
