import { expect, it } from "vitest";
import { checkChoices, checkExamples } from "./check-examples.ts";
import { SparseVector } from "./learner.ts";

const sparse = (indices, values) => new SparseVector(Int32Array.from(indices), Float32Array.from(values));

it.each([
  [{ features: { size: 1e39 } }, /^row 2: column "size": .*got 1e\+39/],
  [{ features: { size: [1] } }, /^row 2: column "size": .*got a list/],
  [{ features: Float32Array.of(0, Number.NaN) }, /^row 2: column 1: .*got NaN/],
  [{ features: sparse([7], [-Infinity]) }, /^row 2: column 7: .*got -Infinity/],
  [{ features: sparse([-1], [1]) }, /^row 2: column -1: an index/],
  [{ features: sparse([1, 2], [1]) }, /^row 2: 2 indices need as many values/],
  [{ features: undefined }, /^row 2: features must be/],
  [{ label: 3 }, /^row 2: label must be a string, got 3/],
  [{ weight: Number.NaN }, /^row 2: weight .*got NaN/],
])("names the place and the cause of fault %#", (fault, message) => {
  const good = { features: {}, label: "a" };
  expect(() => checkExamples([good, { ...good, ...fault }])).toThrow(message);
});

it("refuses examples of which none counts", () => {
  expect(() => checkExamples([{ features: {}, label: "a", weight: 0 }])).toThrow("every weight is 0");
});

it.each([
  [{ candidates: [{}], correct: [] }, "row 1: correct must name at least one"],
  [{ candidates: [{}], correct: [1] }, "row 1: correct must hold indices of the 1 candidates, got 1"],
  [{ candidates: [{}, { score: Number.NaN }], correct: [0] }, 'row 1: candidate 2: column "score"'],
])("refuses bad choice %#", (choice, message) => {
  expect(() => checkChoices([choice])).toThrow(message);
});
