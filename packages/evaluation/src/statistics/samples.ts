import { InputError } from "@turnwise/core-types";

/** Refuses a sample that is empty or holds anything but finite numbers, so that no statistic is NaN. */
export function checkSample(values: readonly number[], name: string): void {
  if (values.length === 0) throw new InputError(`${name}: expected at least one number, got none`);
  const at = values.findIndex((value) => !Number.isFinite(value));
  if (at >= 0) throw new InputError(`${name}, item ${at}: expected a finite number, got ${values[at]}`);
}

export function checkPaired(first: readonly unknown[], second: readonly unknown[]): void {
  if (first.length === second.length) return;
  throw new InputError(`paired lists must be equally long, got ${first.length} and ${second.length} items`);
}

export function pairedDifferences(first: readonly number[], second: readonly number[]): number[] {
  checkPaired(first, second);
  checkSample(first, "first sample");
  checkSample(second, "second sample");
  return first.map((value, index) => value - second[index]!);
}
