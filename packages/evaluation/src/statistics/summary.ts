import { mean, quantileSorted, sampleStandardDeviation } from "simple-statistics";
import { checkSample } from "./samples.ts";

export interface Summary {
  readonly count: number;
  readonly mean: number;
  /** The sample standard deviation, and 0 for one value. */
  readonly deviation: number;
  readonly min: number;
  readonly lowerQuartile: number;
  readonly median: number;
  readonly upperQuartile: number;
  readonly max: number;
}

/** Linear between neighbours, as in NumPy and R. Shares run from 0 to 1. */
export function quantiles(values: readonly number[], shares: readonly number[]): number[] {
  checkSample(values, "sample");
  const sorted = values.toSorted((a, b) => a - b);
  return shares.map((share) => quantileSorted(sorted, share));
}

export function summarize(values: readonly number[]): Summary {
  const [min, lowerQuartile, median, upperQuartile, max] = quantiles(values, [0, 0.25, 0.5, 0.75, 1]);
  return {
    count: values.length,
    mean: mean(values),
    deviation: values.length > 1 ? sampleStandardDeviation(values) : 0,
    min: min!,
    lowerQuartile: lowerQuartile!,
    median: median!,
    upperQuartile: upperQuartile!,
    max: max!,
  };
}
