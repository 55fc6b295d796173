import { type Doubles, Rule, type Workspace } from "@turnwise/numerics";
import type { Settings } from "./options.ts";

const RULES = { adam: Rule.Adam, backprop: Rule.Momentum, quickprop: Rule.Quickprop } as const;
const ADAM_SECOND_DECAY = 0.999;
const COASTING_COLUMNS = 5;

/** Nothing, in place of a factor so small that its products would be subnormal, which is slow. */
function flushed(factor: number): number {
  return factor < 1e-12 ? 0 : factor;
}

/**
 * The size of each step in an epoch, counted from 1.
 *
 * A row of weights whose input is zero has no gradient, yet momentum and weight decay still move it. Rather than
 * visit every row at every step, a row takes all such steps at once when it is next needed, from `coasting`.
 */
export class UpdateSchedule {
  readonly rule: number;
  readonly steps: number;
  readonly firstDecay: number;
  readonly secondDecay = ADAM_SECOND_DECAY;
  /** Whether rows move without a gradient. */
  readonly coasts: boolean;
  readonly rates: Float64Array;
  readonly shrinks: Float64Array;
  /**
   * For each s from 0 to `steps`: the log of the shrinking up to step s; how far a unit direction at step s would
   * carry a weight by the epoch's end; and what s steps leave of the direction, the first state and the second.
   */
  readonly coasting: Doubles;
  readonly #settings: Settings;

  constructor(workspace: Workspace, settings: Settings, steps: number) {
    this.rule = RULES[settings.optimizer];
    this.steps = steps;
    this.firstDecay = settings.momentum;
    this.coasts =
      this.rule === Rule.Adam ||
      (this.rule === Rule.Momentum && settings.momentum + settings.weightDecay > 0);
    this.rates = new Float64Array(steps + 1);
    this.shrinks = new Float64Array(steps + 1);
    this.coasting = workspace.doubles(COASTING_COLUMNS * (steps + 1));
    this.#settings = settings;
    const { view } = this.coasting;
    for (let gap = 0; gap <= steps; gap++) {
      const left = [this.#directionDecay, this.firstDecay, this.secondDecay].map((decay) =>
        flushed(decay ** gap),
      );
      view.set(left, COASTING_COLUMNS * gap + 2);
    }
  }

  /** Epochs count from 0. */
  beginEpoch(epoch: number): void {
    const { learningRate, schedule, epochs, weightDecay } = this.#settings;
    const { steps, rates, shrinks } = this;
    const coasting = this.coasting.view;
    for (let step = 1; step <= steps; step++) {
      const overall = epoch * steps + step;
      const rate =
        schedule === "constant" ? learningRate : learningRate * (1 - (overall - 1) / (epochs * steps));
      const unbiasing =
        this.rule === Rule.Adam
          ? Math.sqrt(1 - this.secondDecay ** overall) / (1 - this.firstDecay ** overall)
          : 1;
      rates[step] = rate * unbiasing;
      shrinks[step] = 1 - rate * weightDecay;
      coasting[COASTING_COLUMNS * step] = coasting[COASTING_COLUMNS * (step - 1)]! + Math.log(shrinks[step]!);
    }
    const decay = this.#directionDecay;
    for (let step = steps, ahead = 0; step > 0; step--) {
      ahead = decay * (rates[step]! + ahead);
      coasting[COASTING_COLUMNS * (step - 1) + 1] = ahead;
    }
  }

  /** Adam's direction is its first state over the root of its second. */
  get #directionDecay(): number {
    return this.rule === Rule.Adam ? this.firstDecay / Math.sqrt(this.secondDecay) : this.firstDecay;
  }
}
