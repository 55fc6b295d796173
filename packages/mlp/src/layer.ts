import {
  copyColumns,
  type Floats,
  type Integers,
  type LayerWeights,
  padded,
  Rule,
  SparseRows,
  Transposer,
  type Workspace,
} from "@turnwise/numerics";
import type { UpdateSchedule } from "./update-schedule.ts";

/** Gradients are made and used this many floats at a time, so that they never leave the fastest cache. */
const GRADIENT_FLOATS = 2048;

export interface LayerShape {
  readonly inputs: number;
  readonly units: number;
  /** The most rows in a batch, and the most non-zero inputs in them all. */
  readonly rows: number;
  readonly entries: number;
}

/** A layer in training: its weights, the optimizer's state, and its inputs and sums for one batch. */
export class Layer {
  readonly inputs: number;
  readonly units: number;
  readonly width: number;
  /** A row for each input, then one for the bias. */
  readonly weights: Floats;
  readonly input: SparseRows;
  /** On the way forward, the units' sums; on the way back, the loss's gradient in them. */
  readonly sums: Floats;
  readonly #workspace: Workspace;
  readonly #schedule: UpdateSchedule;
  readonly #first: Floats;
  readonly #second: Floats;
  readonly #gradients: Floats;
  readonly #lastSteps: Integers;
  readonly #everyRow: Integers;
  readonly #transposer: Transposer;
  #usedInputs = 0;

  constructor(workspace: Workspace, { inputs, units, rows, entries }: LayerShape, schedule: UpdateSchedule) {
    this.inputs = inputs;
    this.units = units;
    this.width = padded(units);
    const size = (inputs + 1) * this.width;
    this.weights = workspace.floats(size);
    this.input = new SparseRows(workspace, rows, entries);
    this.sums = workspace.floats(rows * this.width);
    this.#workspace = workspace;
    this.#schedule = schedule;
    this.#first = workspace.floats(size);
    this.#second = workspace.floats(schedule.rule === Rule.Momentum ? 0 : size);
    this.#gradients = workspace.floats(Math.max(GRADIENT_FLOATS, this.width));
    this.#lastSteps = workspace.integers(inputs + 1);
    this.#everyRow = workspace.range(inputs + 1);
    this.#transposer = new Transposer(workspace, inputs + 1, entries);
  }

  /** Glorot's uniform weights, and biases of 0. */
  randomize(seed: number): void {
    const { inputs, units, width, weights } = this;
    this.#workspace.kernels.fillUniform(
      weights.address,
      inputs * width,
      Math.sqrt(6 / (inputs + units)),
      seed,
    );
    if (units < width)
      for (let row = 0; row < inputs; row++) weights.view.fill(0, row * width + units, (row + 1) * width);
  }

  /** Notes which inputs the batch uses, and brings their weights up to date for `step`. */
  beginStep(rows: number, step: number): void {
    this.#usedInputs = this.#transposer.transpose(this.input, rows);
    this.#catchUp(this.#transposer.columns, this.#usedInputs, step - 1, step);
  }

  /** Moves the weights of the batch's inputs down the gradient, which is inputᵀ × sums. */
  finishStep(step: number): void {
    const { width, sums, weights } = this;
    const { rule, rates, shrinks, firstDecay, secondDecay } = this.#schedule;
    const { result, columns } = this.#transposer;
    const together = Math.floor(this.#gradients.length / width);
    for (let done = 0; done < this.#usedInputs; done += together) {
      const count = Math.min(together, this.#usedInputs - done);
      result.multiply(count, sums, width, this.#gradients, done);
      this.#workspace.kernels.updateRows(
        rule,
        columns.addressOf(done),
        count,
        this.#gradients.address,
        weights.address,
        this.#first.address,
        this.#second.address,
        width,
        this.inputs,
        rates[step]!,
        shrinks[step]!,
        firstDecay,
        secondDecay,
      );
    }
  }

  finishEpoch(): void {
    this.#catchUp(this.#everyRow, this.inputs + 1, this.#schedule.steps, 0);
  }

  copyWeights(): LayerWeights {
    const { units } = this;
    const weights = new Float32Array((this.inputs + 1) * units);
    copyColumns(this.weights.view, this.width, weights, units, units);
    return { units, weights };
  }

  #catchUp(rows: Integers, count: number, step: number, nextStep: number): void {
    const { rule, coasts, coasting } = this.#schedule;
    if (!coasts) return;
    this.#workspace.kernels.catchUpRows(
      rule,
      rows.address,
      count,
      this.#lastSteps.address,
      step,
      nextStep,
      coasting.address,
      this.weights.address,
      this.#first.address,
      this.#second.address,
      this.width,
    );
  }
}
