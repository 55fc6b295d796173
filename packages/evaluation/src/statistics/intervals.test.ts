import { Random } from "@turnwise/numerics";
import { describe, expect, it } from "vitest";
import {
  bootstrapInterval,
  meanInterval,
  pairedTest,
  ratioInterval,
  rocAuc,
  shareInterval,
  sum,
  summarize,
} from "./index.ts";

const near = (low, high) => ({ low: expect.closeTo(low, 9), high: expect.closeTo(high, 9) });
const seeded = () => ({ random: Random.fromSeed(1) });

it("summarizes a sample", () => {
  expect(summarize([10, 2, 6])).toEqual({
    count: 3,
    mean: 6,
    deviation: 4,
    min: 2,
    lowerQuartile: 4,
    median: 6,
    upperQuartile: 8,
    max: 10,
  });
});

describe("the interval of a mean", () => {
  it.each([
    [[1, 2], -4.853102368087347, 7.853102368087347],
    [[1, 2, 4], -1.4612497002634255, 6.1279163669300925],
    [[3, 1, 4, 1, 5, 9], 0.6908620199963953, 6.975804646670271],
    [[...Array(50).keys()], 20.357154517345244, 28.642845482654756],
  ])("is SciPy's, case %#", (values, low, high) => {
    expect(meanInterval(values)).toMatchObject(near(low, high));
  });

  it("widens for splits that overlap", () => {
    expect(meanInterval([1, 2], { testToTrainRatio: 1.5 }).high).toBeCloseTo(1.5 + 2 * 6.353102368, 6);
  });

  it("has no width for one value", () => {
    expect(meanInterval([3])).toEqual({ value: 3, low: 3, high: 3 });
  });
});

it("gives Wilson's interval as SciPy does, and refuses a share of nothing", () => {
  expect(shareInterval(8, 10)).toMatchObject(near(0.4901624715366418, 0.9433178485456248));
  expect(shareInterval(0, 20)).toMatchObject(near(0, 0.16112515805281935));
  expect(() => shareInterval(0, 0)).toThrow("0 of 0");
});

describe("the bootstrap", () => {
  const sizes = Array.from({ length: 100 }, () => 10);
  const hits = sizes.map((size, at) => size * (at % 2));

  it("is as wide as the number of clusters warrants, not the number of turns", () => {
    const { value, low, high } = ratioInterval(hits, sizes, seeded());
    expect(value).toBe(0.5);
    expect(high - low).toBeCloseTo(2 * 1.96 * Math.sqrt(0.25 / 100), 1);
  });

  it("gives the same interval by the fast path as by the general one", () => {
    const turns = hits.map((hit, at) => hit + (at % 7));
    const ratio = (ids) => sum(ids.map((id) => hits[id])) / sum(ids.map((id) => turns[id]));
    expect(ratioInterval(hits, turns, seeded())).toEqual(
      bootstrapInterval([...hits.keys()], ratio, seeded()),
    );
  });

  it("skips resamples on which the statistic is undefined", () => {
    const auc = (scores) =>
      rocAuc(
        scores,
        scores.map((score) => score > 2),
      );
    expect(bootstrapInterval([1, 2, 3], auc, seeded())).toEqual({ value: 1, low: 1, high: 1 });
  });
});

describe("the paired test", () => {
  it("is exact on a few clusters, and gives the difference per turn", () => {
    const result = pairedTest([3, 4, 5, 6, 7], [2, 2, 2, 2, 7], { ...seeded(), sizes: [8, 8, 8, 8, 8] });
    expect(result).toMatchObject({ p: 2 / 16, difference: { value: 0.25 } });
  });

  it("nears the binomial tail on many", () => {
    const wins = Array.from({ length: 100 }, (_, at) => Number(at < 60));
    const { p } = pairedTest(
      wins,
      wins.map((win) => 1 - win),
      seeded(),
    );
    expect(Math.abs(p - 0.0569)).toBeLessThan(0.007);
  });

  it("finds no difference between equal methods", () => {
    expect(pairedTest([1, 2], [1, 2], seeded())).toEqual({ p: 1, difference: { value: 0, low: 0, high: 0 } });
  });
});
