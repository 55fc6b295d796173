import type { Floats, Scoring, TrainingSet } from "@turnwise/numerics";
import { CURVATURE_SHARE, LinearObjective } from "./linear-objective.ts";

/** A classifier's objective. Its preconditioner centres and scales each feature, for each label apart. */
export class LabelObjective extends LinearObjective {
  readonly #squares: Floats;
  readonly #means: Floats;
  readonly #inverses: Floats;

  constructor(set: TrainingSet, features: number, scoring: Scoring, l2: number, penaliseBias: boolean) {
    super(set, features, scoring, l2, penaliseBias);
    const { workspace } = set;
    const { values } = this.columns;
    this.#means = workspace.floats(this.size);
    this.#inverses = workspace.floats(this.size);
    this.#squares = workspace.floats(values.length);
    workspace.kernels.multiplyEach(values.address, values.address, this.#squares.address, values.length);
  }

  measureCurvature(): void {
    const { set, features, columns, residuals } = this;
    const { width } = this.scoring;
    const { kernels } = set.workspace;
    kernels.residualsToCurvatures(residuals.address, set.rowCount, width, set.weights.address);
    columns.multiply(features + 1, residuals, width, this.#means);
    kernels.sparseProduct(
      columns.starts.address,
      columns.indices.address,
      this.#squares.address,
      features + 1,
      residuals.address,
      width,
      this.#inverses.address,
    );
    kernels.invertCurvatures(
      this.#means.address,
      this.#inverses.address,
      features,
      width,
      CURVATURE_SHARE,
      this.ridge,
    );
  }

  precondition(source: Floats, target: Floats): void {
    const { kernels } = this.set.workspace;
    kernels.solveCentred(
      this.#means.address,
      this.#inverses.address,
      this.features,
      this.scoring.width,
      source.address,
      target.address,
    );
  }
}
