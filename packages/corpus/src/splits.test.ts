import { Random } from "@turnwise/numerics";
import { expect, it } from "vitest";
import { crossValidationFolds, officialParts, randomSplit } from "./splits.ts";

const range = (length) => Array.from({ length }, (_, index) => index);

it("splits by the share asked for, the same way for the same seed", () => {
  const split = randomSplit(range(100), 0.3, Random.fromSeed(1));
  expect(split.test).toHaveLength(30);
  expect([...split.train, ...split.test].sort((a, b) => a - b)).toEqual(range(100));
  expect(randomSplit(range(100), 0.3, Random.fromSeed(1))).toEqual(split);
  expect(randomSplit(range(100), 0.3, Random.fromSeed(2))).not.toEqual(split);
});

it.each([0.01, 0.99])("leaves one of two items on each side at a share of %s", (share) => {
  expect(randomSplit(range(2), share, Random.fromSeed(1)).test).toHaveLength(1);
});

it.each([2, 3, 23])("tests each of %i items in exactly one fold", (count) => {
  const folds = crossValidationFolds(range(count), 5, Random.fromSeed(1));
  expect(folds).toHaveLength(Math.min(5, count));
  expect(folds.flatMap(({ test }) => test).sort((a, b) => a - b)).toEqual(range(count));
  for (const { train, test } of folds)
    expect(train).toEqual(range(count).filter((item) => !test.includes(item)));
});

it("refuses to split one item", () => {
  expect(() => randomSplit([1], 0.3, Random.fromSeed(1))).toThrow(/at least 2 dialogues/);
});

it("tests on the official test part, or else on the development part", () => {
  const [a, b, c] = ["a", "b", "c"].map((id) => ({ id, turns: [] }));
  const partsOf = (officialSplit) =>
    officialParts({ name: "", format: "native", dialogues: [a, b, c], officialSplit });
  expect(partsOf({ train: ["a"], dev: ["b"], test: ["c"] })).toEqual({ train: [a], test: [c] });
  expect(partsOf({ train: ["a"], dev: ["b"] })).toEqual({ train: [a], test: [b] });
  expect(partsOf({ train: ["a"] })).toBeUndefined();
  expect(partsOf(undefined)).toBeUndefined();
});
