import { type Floats, type Integers, Loss, type TrainingSet } from "@turnwise/numerics";
import { CURVATURE_SHARE, LinearObjective } from "./linear-objective.ts";

/** A ranker's objective. Its preconditioner is each feature's variance among the candidates of a choice. */
export class ChoiceObjective extends LinearObjective {
  readonly #inverses: Floats;
  readonly #choiceOfRow: Integers;

  constructor(set: TrainingSet, features: number, l2: number) {
    super(set, features, { loss: Loss.Choice, outputs: 1, width: 1 }, l2);
    this.#inverses = set.workspace.floats(this.size);
    this.#choiceOfRow = set.workspace.integers(set.rowCount);
    const firstRows = set.firstRows.view;
    for (let choice = 0; choice < set.count; choice++) {
      this.#choiceOfRow.view.fill(choice, firstRows[choice], firstRows[choice + 1]);
    }
  }

  measureCurvature(): void {
    const { set, columns } = this;
    set.workspace.kernels.invertChoiceCurvatures(
      columns.starts.address,
      columns.indices.address,
      columns.values.address,
      this.features,
      this.#choiceOfRow.address,
      set.weights.address,
      this.#probabilities().address,
      CURVATURE_SHARE,
      this.ridge,
      this.#inverses.address,
    );
  }

  /** Replaces the residuals w(p − q) with w p, taking each choice's correct candidates as equally likely. */
  #probabilities(): Floats {
    const [residuals, targets] = [this.residuals.view, this.set.targets.view];
    const [firstRows, weights] = [this.set.firstRows.view, this.set.weights.view];
    for (let choice = 0; choice < weights.length; choice++) {
      const end = firstRows[choice + 1]!;
      let correct = 0;
      let mass = weights[choice]!;
      for (let row = firstRows[choice]!; row < end; row++) {
        if (targets[row]) correct++;
        else mass -= residuals[row]!;
      }
      for (let row = firstRows[choice]!; row < end; row++) if (targets[row]) residuals[row] = mass / correct;
    }
    return this.residuals;
  }

  precondition(source: Floats, target: Floats): void {
    this.set.workspace.kernels.multiplyEach(
      this.#inverses.address,
      source.address,
      target.address,
      this.size,
    );
  }
}
