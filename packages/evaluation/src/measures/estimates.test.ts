import { describe, expect, it } from "vitest";
import { shareInterval } from "../statistics/index.ts";
import { meanOf, percentOf } from "./estimates.ts";

const calls = (successes) => Array.from({ length: 100 }, (_, index) => index < successes);
const itself = (value) => value;

describe("a figure over groups of calls", () => {
  it("has Wilson's interval where the groups agree", () => {
    const { value, low } = percentOf([calls(100), calls(100)], itself);
    expect(value).toBe(100);
    expect(low).toBeCloseTo(100 * shareInterval(200, 200).low);
  });

  it("is as uncertain as the groups are unlike", () => {
    // The groups' deviation is 10 points, and Student's t for 2 degrees of freedom is 4.303.
    const { value, high } = percentOf([calls(40), calls(50), calls(60)], itself);
    expect(high - value).toBeCloseTo((4.303 * 10) / Math.sqrt(3), 1);
  });

  it("passes over an empty group, and is not given for a handful of calls", () => {
    expect(meanOf([[], Array(10).fill(4)], itself)).toEqual({ value: 4, low: 4, high: 4 });
    expect(meanOf([[4, 4, 4]], itself)).toBeNull();
    expect(percentOf([[true]], itself)).toBeNull();
  });
});
