import { atPlace } from "@turnwise/core-types";
import { SparseRows } from "../kernels/sparse-rows.ts";
import type { Floats, Integers, Workspace } from "../kernels/workspace.ts";
import type { Choice, Example, Features } from "../learning/learner.ts";
import { type Encoding, entriesIn } from "./encoding.ts";

/** An example or a choice in one form: rows of features, each with its label's index, or 1 if it is correct. */
export interface Case {
  readonly rows: readonly Features[];
  readonly targets: readonly number[];
  readonly weight: number;
}

/** A label that `labels` lacks has the target −1. */
export function casesOfExamples(examples: readonly Example[], labels: readonly string[]): Case[] {
  const indices = new Map(labels.map((label, index) => [label, index]));
  return examples.map(({ features, label, weight = 1 }) => ({
    rows: [features],
    targets: [indices.get(label) ?? -1],
    weight,
  }));
}

export function casesOfChoices(choices: readonly Choice[]): Case[] {
  return choices.map(({ candidates, correct, weight = 1 }) => {
    const targets = candidates.map(() => 0);
    for (const index of correct) targets[index] = 1;
    return { rows: candidates, targets, weight };
  });
}

/** The rows of the cases that count, from which an encoding is fitted. */
export function rowsOf(cases: readonly Case[]): Features[] {
  return cases.flatMap(({ rows, weight }) => (weight > 0 ? rows : []));
}

/** The shape of a matrix of scores, and the `Loss` that judges them. */
export interface Scoring {
  readonly loss: number;
  readonly outputs: number;
  readonly width: number;
}

/** Cases, encoded and laid out for the kernels. Those of weight 0 are left out. */
export class TrainingSet {
  readonly workspace: Workspace;
  readonly count: number;
  readonly totalWeight: number;
  readonly rowCount: number;
  readonly rows: SparseRows;
  /** Case c owns the rows from `firstRows[c]` to `firstRows[c + 1]`. */
  readonly firstRows: Integers;
  readonly targets: Integers;
  readonly weights: Floats;
  /** The order in which cases are visited, which a learner may shuffle. */
  readonly order: Integers;

  constructor(workspace: Workspace, encoding: Encoding, allCases: readonly Case[]) {
    const vectors = allCases.flatMap(({ rows, weight }, index) =>
      weight > 0 ? atPlace(`row ${index + 1}`, () => rows.map((row) => encoding.vectorOf(row))) : [],
    );
    const cases = allCases.filter(({ weight }) => weight > 0);
    this.workspace = workspace;
    this.count = cases.length;
    this.totalWeight = cases.reduce((sum, { weight }) => sum + weight, 0);
    this.rowCount = vectors.length;
    this.targets = workspace.integers(cases.flatMap(({ targets }) => targets));
    this.weights = workspace.floats(cases.map(({ weight }) => weight));
    this.order = workspace.range(cases.length);
    this.firstRows = workspace.integers(cases.length + 1);
    const firstRows = this.firstRows.view;
    for (const [index, { rows }] of cases.entries()) firstRows[index + 1] = firstRows[index]! + rows.length;
    const entries = vectors.reduce((sum, vector) => sum + entriesIn(vector), 0);
    this.rows = new SparseRows(workspace, vectors.length, entries);
    for (const [row, vector] of vectors.entries()) encoding.write(vector, this.rows, row);
  }

  get entryCount(): number {
    return this.rows.starts.view[this.rowCount]!;
  }

  /** The weighted loss of `count` cases, from `first` in the order. Their scores become `scale` × its gradient. */
  lossAndResiduals(
    { loss, outputs, width }: Scoring,
    scores: Floats,
    first = 0,
    count = this.count,
    scale = 1,
  ): number {
    return this.workspace.kernels.lossAndResiduals(
      loss,
      scores.address,
      outputs,
      width,
      this.order.addressOf(first),
      count,
      this.firstRows.address,
      this.targets.address,
      this.weights.address,
      scale,
    );
  }
}
