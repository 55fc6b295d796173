/** An amount enters as (amount − center) × factor, and a missing one as if it were `mean`. */
export interface ColumnScale {
  readonly center: number;
  readonly factor: number;
  readonly mean: number;
}

/** Sparse columns whose sizes lie in this range, such as counts and scores, are left alone. */
const SMALLEST_PLAIN = 0.01;
const LARGEST_PLAIN = 4;
/** A few small values may be chance, and magnifying them would let a later, ordinary one drown the rest. */
const ROWS_TO_MAGNIFY = 20;

/** Running moments of one column's non-zero amounts, by Welford's method. */
export class ColumnSummary {
  nonZeros = 0;
  #mean = 0;
  #squaredDeviations = 0;
  #largest = 0;

  add(amount: number): void {
    if (amount === 0) return;
    const deviation = amount - this.#mean;
    this.#mean += deviation / ++this.nonZeros;
    this.#squaredDeviations += deviation * (amount - this.#mean);
    this.#largest = Math.max(this.#largest, Math.abs(amount));
  }

  /**
   * Standardises a column that is mostly non-zero. Centring any other would fill in its zeros, so it is only
   * brought to a size near 1. Flags stay 0 or 1. `known` counts the rows where the amount is not missing.
   */
  scale(known: number, rows: number): ColumnScale {
    const share = this.nonZeros / known;
    const mean = this.#mean * share;
    const isFlag = this.#mean === 1 && this.#squaredDeviations === 0;
    if (isFlag) return { center: 0, factor: 1, mean };

    if (this.nonZeros + (rows - known) > rows / 2) {
      const deviation = Math.sqrt(this.#squaredDeviations / known + this.#mean ** 2 * share * (1 - share));
      const isConstant = deviation <= 1e-14 * this.#largest;
      return { center: mean, factor: isConstant ? 0 : 1 / deviation, mean };
    }
    const size = Math.sqrt(this.#mean ** 2 + this.#squaredDeviations / this.nonZeros);
    const isTiny = this.#largest < SMALLEST_PLAIN && this.nonZeros >= Math.min(ROWS_TO_MAGNIFY, rows / 5);
    return { center: 0, factor: size > LARGEST_PLAIN || (isTiny && size > 0) ? 1 / size : 1, mean };
  }
}
