import { InputError } from "@turnwise/core-types";
import { type Interval, NORMAL_CRITICAL_VALUE } from "./interval.ts";

/** Wilson's interval for a share of independent trials, from 0 to 1. For turns within dialogues, use `ratioInterval`. */
export function shareInterval(successes: number, trials: number): Interval {
  if (!(successes >= 0 && successes <= trials && trials > 0 && trials < Infinity)) {
    throw new InputError(`a share needs some trials and no more successes, got ${successes} of ${trials}`);
  }
  const value = successes / trials;
  const added = NORMAL_CRITICAL_VALUE ** 2;
  const centre = (successes + added / 2) / (trials + added);
  const margin = (NORMAL_CRITICAL_VALUE * Math.sqrt(successes * (1 - value) + added / 4)) / (trials + added);
  return { value, low: value === 0 ? 0 : centre - margin, high: value === 1 ? 1 : centre + margin };
}
