import { expect, it } from "vitest";
import { wilcoxon } from "./index.ts";

const series = (length, term) => Array.from({ length }, (_, at) => term(at + 1));
const mixedSigns = (n) => (n % 3 === 0 ? -n : n);

// The expected values are those of scipy.stats.wilcoxon 1.18.1.
it.each([
  ["a small sample", [1, -2, 3, 4, 5, -6, 7, 8], 8, 0.1953125, "exact"],
  ["a small sample with ties and a zero", [1, 1, -2, 2, 3, 0, 4, 4, -1, 5], 6.5, 0.06640625, "exact"],
  ["14 pairs with ties", series(14, (n) => ((n - 1) % 7) - 2), 18, 0.09661420844785218, "normal"],
  ["50 pairs", series(50, mixedSigns), 408, 0.02616696817119646, "exact"],
  ["51 pairs", series(51, mixedSigns), 459, 0.055852182035584695, "normal"],
  ["the far tail", series(200, (n) => n), 0, 1.4361464127613523e-34, "normal"],
  ["equal differences", series(20, () => 1), 0, 7.74421643104407e-6, "normal"],
])("agrees with SciPy on %s", (_, differences, statistic, p, method) => {
  const result = wilcoxon(
    differences,
    differences.map(() => 0),
  );
  expect(result).toMatchObject({ statistic, method });
  expect(result.p / p).toBeCloseTo(1, 10);
});

it("finds no difference between equal samples", () => {
  expect(wilcoxon([1, 2], [1, 2])).toEqual({ statistic: 0, p: 1, pairs: 0, method: "no-difference" });
});

it("refuses unpaired samples and NaN", () => {
  expect(() => wilcoxon([1], [1, 2])).toThrow("got 1 and 2 items");
  expect(() => wilcoxon([1, 2], [1, NaN])).toThrow("second sample, item 1");
});
