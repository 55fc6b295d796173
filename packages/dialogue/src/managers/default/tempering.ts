import { argMax } from "@turnwise/numerics";

/** A distribution that a model gave, and the index of what really happened. */
export interface Outcome {
  readonly probabilities: ArrayLike<number>;
  readonly actual: number;
}

/** From 0.5 to 1.5. */
const POWERS = Array.from({ length: 21 }, (_, step) => (10 + step) / 20);
/** Keeps the power near 1 unless the outcomes are many enough to tell. */
const PULL_TO_ONE = 10;
/** One freak outcome must not flatten every distribution. */
const LEAST_PROBABILITY = 1e-4;

/** Each probability raised to a power, and normalised: flatter below 1, sharper above. The order stays. */
export function tempered(probabilities: ArrayLike<number>, power: number): Float64Array {
  const result = new Float64Array(probabilities.length);
  let total = 0;
  for (let index = 0; index < result.length; index++) {
    result[index] = probabilities[index]! ** power;
    total += result[index]!;
  }
  for (let index = 0; index < result.length; index++) result[index]! /= total;
  return result;
}

/** The power that makes held-out outcomes likeliest (temperature scaling). */
export function fitPower(outcomes: readonly Outcome[]): number {
  const merits = POWERS.map((power) =>
    outcomes.reduce(
      (merit, { probabilities, actual }) =>
        merit + Math.log(LEAST_PROBABILITY + tempered(probabilities, power)[actual]!),
      -PULL_TO_ONE * Math.log(power) ** 2,
    ),
  );
  return POWERS[argMax(merits)]!;
}
