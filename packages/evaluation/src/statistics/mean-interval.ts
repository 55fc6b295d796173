import type { Interval } from "./interval.ts";
import { studentCriticalValue } from "./student-t.ts";
import { summarize } from "./summary.ts";

export interface MeanIntervalOptions {
  /**
   * For scores on splits of one corpus: the test part's size over the training part's, such as 30 / 70.
   * Such splits overlap, so more of them cannot narrow the interval without end (Nadeau and Bengio, 2003).
   * Leave it out for independent values.
   */
  readonly testToTrainRatio?: number;
}

/** Student's interval for a mean. One value tells nothing of the spread, and gives an interval of no width. */
export function meanInterval(values: readonly number[], options: MeanIntervalOptions = {}): Interval {
  const { count, mean, deviation } = summarize(values);
  const error = deviation * Math.sqrt(1 / count + (options.testToTrainRatio ?? 0));
  const margin = count > 1 ? studentCriticalValue(count - 1) * error : 0;
  return { value: mean, low: mean - margin, high: mean + margin };
}
