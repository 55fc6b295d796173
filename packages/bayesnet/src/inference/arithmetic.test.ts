import { Random, Semiring } from "@turnwise/numerics";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { product, statesAt } from "../network/table.ts";
import { Arithmetic } from "./arithmetic.ts";
import { indexMap } from "./index-map.ts";
import { Storage } from "./storage.ts";

/** For each entry of a table, the entry of a smaller one that agrees with it. */
function images(from: number[], to: number[], sizes: number[]): number[] {
  return Array.from({ length: product(from, sizes) }, (_, entry) => {
    const states = statesAt(entry, from, sizes);
    return to.reduce((image, variable) => image * sizes[variable]! + states[variable]!, 0);
  });
}

describe.each(Object.entries(Semiring))("the table kernels in the %s semiring", (name, semiring) => {
  it("multiply, marginalise and divide as plain loops do", () => {
    const shapes = fc.array(fc.integer({ min: 1, max: 5 }), { minLength: 1, maxLength: 7, size: "max" });
    const property = fc.property(shapes, fc.nat(), (sizes, seed) => {
      const random = Random.fromSeed(seed);
      const from = [...sizes.keys()];
      const to = (random.chance(0.5) ? from : random.shuffled(from)).filter(() => random.chance(0.6));
      const draw = (scope: number[]) =>
        Array.from({ length: product(scope, sizes) }, () => (random.chance(0.2) ? 0 : random.float()));
      const [large, small] = [draw(from), draw(to)];
      const [factor, marginal] = [large.length, large.length + small.length];
      const map = indexMap(from, to, sizes);
      const blocks = new Storage().reserve(marginal + small.length, map.length);
      blocks.integers.view.set(map);
      const arithmetic = new Arithmetic(blocks, semiring);
      arithmetic.write(0, [...large, ...small]);
      arithmetic.multiply(0, 0, factor, 0);
      arithmetic.marginalise(marginal, small.length, 0, 0);
      arithmetic.divide(marginal, small.length, factor);

      const expected = small.map(() => 0);
      images(from, to, sizes).forEach((image, entry) => {
        const value = small[image] === 0 ? 0 : large[entry]!;
        expected[image] = name === "LogMax" ? Math.max(expected[image]!, value) : expected[image]! + value;
      });
      const errors = expected.map((value, at) => Math.abs(Math.exp(arithmetic.logAt(marginal + at)) - value));
      expect(Math.max(...errors)).toBeLessThan(1e-8);
    });
    fc.assert(property, { seed: 1, numRuns: 100 });
  });
});
