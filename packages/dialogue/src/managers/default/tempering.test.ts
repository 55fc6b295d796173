import { expect, it } from "vitest";
import { fitPower, tempered } from "./tempering.ts";

const outcomes = (claimed, right, count) =>
  Array.from({ length: count }, (_, index) => ({
    probabilities: [claimed, 1 - claimed],
    actual: Number(index >= right * count),
  }));

it.each([
  [0.9, 0.8],
  [0.8, 0.8],
  [0.75, 0.8],
])("turns a claim of %d into the %d that comes true", (claimed, right) => {
  expect(tempered([claimed, 1 - claimed], fitPower(outcomes(claimed, right, 5000)))[0]).toBeCloseTo(
    right,
    1.7,
  );
});

it("changes nothing on no evidence", () => {
  expect(fitPower([])).toBe(1);
});
