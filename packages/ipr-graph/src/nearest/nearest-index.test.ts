import fc from "fast-check";
import { expect, it } from "vitest";
import { scanForNearest } from "../testing/plain-scan.ts";
import { NearestIndex } from "./nearest-index.ts";

const short = fc.string({ unit: fc.constantFrom(..."ab中😀"), maxLength: 6 });
const piece = fc.constantFrom("request(from)", "inform(to)|", "a".repeat(31), "to=airport;", "b", "x");
const long = fc.array(piece, { maxLength: 9 }).map((pieces) => pieces.join(""));

it.each([
  ["short labels with many ties and repeats", short],
  ["long labels with shared pieces", long],
])("finds what a plain scan finds among %s, whatever was asked before", (_, label) => {
  const labelLists = fc.array(label, { maxLength: 60, size: "max" });
  fc.assert(
    fc.property(
      labelLists,
      label,
      fc.array(fc.integer({ min: 1, max: 50 }), { maxLength: 3 }),
      (labels, query, strides) => {
        const index = new NearestIndex(labels);
        for (const stride of [...strides, 1]) {
          const accepts = (at) => (at + 1) % stride === 0;
          expect(index.nearest(query, accepts)).toEqual(scanForNearest(labels, query, accepts));
        }
      },
    ),
    { seed: 1, numRuns: 250 },
  );
});

it.each([0, 31, 32, 33, 63, 64, 65, 127, 128, 5000])("measures a query of %i characters", (length) => {
  const index = new NearestIndex([`b${"a".repeat(40)}`]);
  expect(index.nearest("a".repeat(length)).distance).toBe(length <= 40 ? 41 - length : length - 40);
});

it("keeps a search apart from those that its filter makes", () => {
  const other = new NearestIndex(["x".repeat(90), "y"]);
  const accepts = (at) => other.nearest("x".repeat(80 + at)).index === 0 && at > 0;
  const index = new NearestIndex(["sitting", "sandwiches", "fitting room", "kitten"]);
  expect(index.nearest("sitting", accepts)).toEqual({ index: 3, distance: 3 });
});
