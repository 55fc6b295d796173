import { expect, it } from "vitest";
import { argMax, logSumExp, softmax } from "./log-space.ts";

it("sums logarithms far outside the range of a double", () => {
  expect(logSumExp([-2000, -2000])).toBeCloseTo(-2000 + Math.LN2, 10);
  expect(logSumExp([-Infinity, -Infinity])).toBe(-Infinity);
  expect([...softmax([2000, 2000, -Infinity])]).toEqual([0.5, 0.5, 0]);
});

it("breaks a tie for the first", () => {
  expect(argMax([1, 3, 3])).toBe(1);
});
