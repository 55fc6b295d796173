/** The index of the largest value, the first of several that tie; −1 for an empty list. */
export function argMax(values: ArrayLike<number>): number {
  let best = values.length > 0 ? 0 : -1;
  for (let index = 1; index < values.length; index++) if (values[index]! > values[best]!) best = index;
  return best;
}

/** log Σ exp(value), with no overflow or underflow. */
export function logSumExp(values: ArrayLike<number>): number {
  const largest = values[argMax(values)] ?? Number.NEGATIVE_INFINITY;
  if (!Number.isFinite(largest)) return largest;
  let sum = 0;
  for (let index = 0; index < values.length; index++) sum += Math.exp(values[index]! - largest);
  return largest + Math.log(sum);
}

/** Probabilities in proportion to exp(score). */
export function softmax(scores: ArrayLike<number>): Float64Array {
  const largest = scores[argMax(scores)] ?? 0;
  const probabilities = new Float64Array(scores.length);
  let sum = 0;
  for (let index = 0; index < scores.length; index++) {
    probabilities[index] = Math.exp(scores[index]! - largest);
    sum += probabilities[index]!;
  }
  for (let index = 0; index < scores.length; index++) probabilities[index]! /= sum;
  return probabilities;
}
