import { expect, it } from "vitest";
import { Random } from "./random.ts";

const draws = (random, count = 5) => Array.from({ length: count }, () => random.float());
const mean = (values) => values.reduce((a, b) => a + b) / values.length;

it("repeats itself from a seed", () => {
  expect(draws(Random.fromSeed(7))).toEqual(draws(Random.fromSeed(7)));
  expect(draws(Random.fromSeed(7))).not.toEqual(draws(Random.fromSeed(8)));
});

it("forks by name, whatever the parent has drawn", () => {
  const used = Random.fromSeed(1);
  draws(used);
  expect(draws(used.fork("split", 2))).toEqual(draws(Random.fromSeed(1).fork("split", 2)));
  expect(draws(used.fork("a", "bc"))).not.toEqual(draws(used.fork("ab", "c")));
});

it("gives unrelated first draws for neighbouring names", () => {
  const first = Array.from({ length: 5000 }, (_, index) => Random.fromSeed(1).fork(index).float() - 0.5);
  expect(Math.abs(mean(first))).toBeLessThan(0.015);
  expect(Math.abs(12 * mean(first.slice(1).map((value, index) => value * first[index])))).toBeLessThan(0.05);
});

it("draws in proportion to weights, and never a weight of zero", () => {
  const random = Random.fromSeed(3);
  const counts = [0, 0, 0, 0];
  for (let draw = 0; draw < 8000; draw++) counts[random.weighted([0, 1, 3, 0])]++;
  expect(counts[0] + counts[3]).toBe(0);
  expect(counts[2] / 8000).toBeCloseTo(0.75, 1);
});

it("shuffles into every order", () => {
  const random = Random.fromSeed(4);
  expect(new Set(Array.from({ length: 100 }, () => random.shuffled([1, 2, 3]).join())).size).toBe(6);
});
