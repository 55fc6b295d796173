import { expect, it } from "vitest";
import { cramerVonMises, klDivergence } from "./index.ts";

const table = (counts) => new Map(Object.entries(counts));

it("gives a finite KL divergence in bits where either table lacks a key", () => {
  expect(klDivergence(table({ a: 3, b: 1 }), table({ a: 1, c: 5 }))).toBeCloseTo(1.343113779960431, 12);
  expect(klDivergence(table({ a: 3, b: 1 }), table({ b: 1, a: 3 }))).toBe(0);
  expect(() => klDivergence(table({ a: -1 }), table({}))).toThrow("count of a");
});

it("gives a Cramér–von Mises divergence from 0 for like samples to 1 for disjoint ones", () => {
  expect(cramerVonMises([1, 2, 2], [2, 1, 2, 2, 1, 2])).toBeCloseTo(0, 12);
  expect(cramerVonMises([1, 2, 3], [7, 8])).toBeCloseTo(1, 12);
  expect(cramerVonMises([7, 8], [1, 2, 3])).toBeCloseTo(1, 12);
  // At 1 and 2, the real function is ¼ and ¾, and the simulated one 0 and ¼.
  expect(cramerVonMises([1, 2], [2, 3])).toBeCloseTo(Math.sqrt((24 / 15) * (1 / 16 + 1 / 4)), 12);
});
