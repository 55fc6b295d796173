import { InputError } from "@turnwise/core-types";
import { sum } from "simple-statistics";
import { checkPaired, checkSample } from "./samples.ts";

export interface CalibrationBin {
  /** It holds probabilities from `low` up to, but not including, `high`. The last bin includes 1. */
  readonly low: number;
  readonly high: number;
  readonly count: number;
  /** The mean probability given. */
  readonly confidence: number;
  /** The share that came true. */
  readonly accuracy: number;
}

export interface Calibration {
  /** Expected calibration error: the mean gap between confidence and accuracy, with bins weighted by count. */
  readonly error: number;
  /** Those that are not empty, in order. */
  readonly bins: readonly CalibrationBin[];
}

/** Sums of single-precision probabilities overshoot 1 by about this much. */
const ROUNDING = 1e-5;

export function calibration(
  probabilities: readonly number[],
  cameTrue: readonly boolean[],
  binCount = 10,
): Calibration {
  checkPaired(probabilities, cameTrue);
  checkSample(probabilities, "probabilities");
  const totals = Array.from({ length: binCount }, () => ({ count: 0, expected: 0, observed: 0 }));
  for (const [at, probability] of probabilities.entries()) {
    if (probability < 0 || probability > 1 + ROUNDING) {
      throw new InputError(`probabilities, item ${at}: expected a number from 0 to 1, got ${probability}`);
    }
    const total = totals[Math.min(binCount - 1, Math.floor(probability * binCount))]!;
    total.count++;
    total.expected += probability;
    total.observed += Number(cameTrue[at]);
  }
  const bins = totals.map(({ count, expected, observed }, bin) => ({
    low: bin / binCount,
    high: (bin + 1) / binCount,
    count,
    confidence: expected / count,
    accuracy: observed / count,
  }));
  return {
    error: sum(totals.map(({ expected, observed }) => Math.abs(expected - observed))) / probabilities.length,
    bins: bins.filter(({ count }) => count > 0),
  };
}
