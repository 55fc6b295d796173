import fc from "fast-check";
import { expect, it } from "vitest";
import { calibration, mean, rocAuc } from "./index.ts";

it("gives as the AUC the share of pairs in order, with ties as half", () => {
  const scores = fc.array(fc.nat(5), { minLength: 1 });
  fc.assert(
    fc.property(scores, scores, (positives, negatives) => {
      const wins = positives.flatMap((a) => negatives.map((b) => (Math.sign(a - b) + 1) / 2));
      const all = [...positives, ...negatives];
      expect(
        rocAuc(
          all,
          all.map((_, at) => at < positives.length),
        ),
      ).toBeCloseTo(mean(wins), 12);
    }),
    { seed: 1 },
  );
  expect(rocAuc([1, 2], [true, true])).toBeUndefined();
});

it("weights each bin's calibration gap by its count", () => {
  expect(calibration([0.25, 1, 0.75, 0.5], [false, true, false, false], 2)).toEqual({
    error: (0.25 + 1.25) / 4,
    bins: [
      { low: 0, high: 0.5, count: 1, confidence: 0.25, accuracy: 0 },
      { low: 0.5, high: 1, count: 3, confidence: 0.75, accuracy: 1 / 3 },
    ],
  });
  expect(() => calibration([80], [true])).toThrow("from 0 to 1, got 80");
});
