/** An estimate with its 95% confidence interval. */
export interface Interval {
  readonly value: number;
  readonly low: number;
  readonly high: number;
}

export const CONFIDENCE = 0.95;
/** A standard normal lies within this distance of 0 with the probability `CONFIDENCE`. */
export const NORMAL_CRITICAL_VALUE = 1.959963984540054;
