import { expect, it } from "vitest";
import { formatActs, parseActs, shapeOf, skeletonOf } from "./index.ts";

it("merges acts by type, and sorts types and slots", () => {
  const acts = parseActs("inform(to=x) & affirm & inform(from=y, to=z)");
  expect(shapeOf(acts)).toBe("affirm()&inform(from,to)");
  expect(formatActs(skeletonOf(acts))).toBe("affirm() & inform(from, to)");
});

it("tells silence from unknown acts", () => {
  expect([shapeOf([]), shapeOf(undefined)]).toEqual(["silence", "unknown"]);
});
