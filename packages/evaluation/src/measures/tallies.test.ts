import { Random } from "@turnwise/numerics";
import { expect, it } from "vitest";
import { compareTallies, estimateOf, tallyOf } from "./tallies.ts";

const tallies = Array.from({ length: 12 }, (_, index) =>
  tallyOf(`${index}`, [true, index < 6, false, false]),
);

it("pools turns, and gains no certainty from testing a dialogue twice", () => {
  const once = estimateOf(tallies, Random.fromSeed(1));
  expect(once.value).toBe(37.5);
  expect(once.low).toBeLessThan(37.5);
  expect(estimateOf([...tallies, ...tallies], Random.fromSeed(1))).toEqual(once);
});

it("compares two methods dialogue by dialogue", () => {
  const better = tallies.map((tally) => ({ ...tally, numerator: tally.numerator + 1 }));
  expect(compareTallies(better, tallies, Random.fromSeed(1))).toEqual({
    difference: { value: 25, low: 25, high: 25 },
    p: 2 / 2 ** 12,
  });
});

it("has no figure for no turns", () => {
  expect(estimateOf([tallyOf("a", [])], Random.fromSeed(1))).toBeNull();
});
