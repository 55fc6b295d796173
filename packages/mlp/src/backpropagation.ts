import { ACTIVATIONS, padded, Random, type Scoring, type TrainingSet } from "@turnwise/numerics";
import { Layer } from "./layer.ts";
import type { Settings } from "./options.ts";
import { UpdateSchedule } from "./update-schedule.ts";

/** What a network learns: from `inputs` columns to `outputs` scores, judged by a `Loss`. */
export interface Task {
  readonly inputs: number;
  readonly outputs: number;
  readonly loss: number;
  readonly training: TrainingSet;
  readonly validation: TrainingSet | undefined;
}

/** The most that any batch holds of something, given where in it each of a set's cases starts. */
function batchRoom(
  { training, validation }: Task,
  batchSize: number,
  startOf: (set: TrainingSet, index: number) => number,
): number {
  const rooms = [training, validation ?? training].map((set) => {
    const sizes = Int32Array.from(
      { length: set.count },
      (_, index) => startOf(set, index + 1) - startOf(set, index),
    );
    return sizes
      .sort()
      .subarray(-batchSize)
      .reduce((sum, size) => sum + size, 0);
  });
  return Math.max(...rooms);
}

/** A network in training. */
export class Backpropagation {
  readonly layers: readonly Layer[];
  readonly #training: TrainingSet;
  readonly #settings: Settings;
  readonly #scoring: Scoring;
  readonly #schedule: UpdateSchedule;
  readonly #random: Random;

  constructor(task: Task, settings: Settings) {
    const { training, outputs, loss } = task;
    const { hidden, batchSize } = settings;
    const random = Random.fromSeed(settings.seed);
    this.#training = training;
    this.#settings = settings;
    this.#scoring = { loss, outputs, width: padded(outputs) };
    this.#schedule = new UpdateSchedule(training.workspace, settings, Math.ceil(training.count / batchSize));
    this.#random = random.fork("epochs");
    const rows = batchRoom(task, batchSize, (set, index) => set.firstRows.view[index]!);
    const inputEntries = batchRoom(
      task,
      batchSize,
      (set, index) => set.rows.starts.view[set.firstRows.view[index]!]!,
    );
    this.layers = [...hidden, outputs].map((units, index) => {
      const inputs = hidden[index - 1] ?? task.inputs;
      const entries = index === 0 ? inputEntries : rows * (inputs + 1);
      const layer = new Layer(training.workspace, { inputs, units, rows, entries }, this.#schedule);
      layer.randomize(random.fork("layer", index).seed());
      return layer;
    });
    this.#silenceUnseenInputs();
  }

  /** One pass over the training set in a new order. Returns the mean loss on the way. */
  trainEpoch(epoch: number): number {
    const set = this.#training;
    const { batchSize } = this.#settings;
    const { sums } = this.layers.at(-1)!;
    const scale = set.count / (set.totalWeight * batchSize);
    this.#schedule.beginEpoch(epoch);
    this.#random.shuffle(set.order.view);
    let loss = 0;
    for (let first = 0, step = 1; first < set.count; first += batchSize, step++) {
      const count = Math.min(batchSize, set.count - first);
      const rows = this.#forward(set, first, count, step);
      loss += set.lossAndResiduals(this.#scoring, sums, first, count, scale);
      this.#backward(rows, step);
    }
    for (const layer of this.layers) layer.finishEpoch();
    return loss / set.totalWeight;
  }

  /** The mean loss, without dropout, on a set's first `cases`. */
  error(set: TrainingSet, cases = set.count): number {
    const { batchSize } = this.#settings;
    let loss = 0;
    for (let first = 0; first < cases; first += batchSize) {
      const count = Math.min(batchSize, cases - first);
      this.#forward(set, first, count);
      loss += set.lossAndResiduals(this.#scoring, this.layers.at(-1)!.sums, first, count);
    }
    return (loss / set.totalWeight) * (set.count / cases);
  }

  /** Fills each layer's input and sums, and returns the number of rows. With no `step`, it only predicts. */
  #forward(set: TrainingSet, first: number, count: number, step?: number): number {
    const { kernels } = set.workspace;
    const { activation, inputDropout, hiddenDropout } = this.#settings;
    let rows = 0;
    let below: Layer | undefined;
    for (const layer of this.layers) {
      const { starts, indices, values } = layer.input;
      const dropout = step === undefined ? 0 : below ? hiddenDropout : inputDropout;
      const seed = dropout > 0 ? this.#random.seed() : 0;
      if (below) {
        kernels.activateRows(
          ACTIVATIONS[activation],
          below.sums.address,
          rows,
          below.units,
          below.width,
          dropout,
          seed,
          starts.address,
          indices.address,
          values.address,
        );
      } else {
        rows = kernels.gatherRows(
          set.rows.starts.address,
          set.rows.indices.address,
          set.rows.values.address,
          set.firstRows.address,
          set.order.addressOf(first),
          count,
          dropout,
          seed,
          starts.address,
          indices.address,
          values.address,
        );
      }
      if (step !== undefined) layer.beginStep(rows, step);
      layer.input.multiply(rows, layer.weights, layer.width, layer.sums);
      below = layer;
    }
    return rows;
  }

  #backward(rows: number, step: number): void {
    const { activation, hiddenDropout } = this.#settings;
    for (let index = this.layers.length - 1; index >= 0; index--) {
      const layer = this.layers[index]!;
      if (index > 0) {
        const below = this.layers[index - 1]!;
        const { starts, indices, values } = layer.input;
        this.#training.workspace.kernels.propagateBack(
          ACTIVATIONS[activation],
          hiddenDropout,
          starts.address,
          indices.address,
          values.address,
          rows,
          layer.weights.address,
          layer.sums.address,
          layer.width,
          below.sums.address,
          below.width,
        );
      }
      layer.finishStep(step);
    }
  }

  /** A column that training never sees would keep its random weights, and so add noise to predictions. */
  #silenceUnseenInputs(): void {
    const { weights, width, inputs } = this.layers[0]!;
    const { rows, entryCount } = this.#training;
    const indices = rows.indices.view;
    const seen = new Uint8Array(inputs + 1);
    for (let at = 0; at < entryCount; at++) seen[indices[at]!] = 1;
    for (let input = 0; input < inputs; input++) {
      if (!seen[input]) weights.view.fill(0, input * width, (input + 1) * width);
    }
  }
}
