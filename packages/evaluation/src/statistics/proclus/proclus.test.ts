import { Random } from "@turnwise/numerics";
import fc from "fast-check";
import { expect, it } from "vitest";
import { plantSubspaces } from "../testing/planted-subspaces.ts";
import { proclus } from "./proclus.ts";

const SIZE = 80;
const subspaces = [
  [0, 1, 2],
  [3, 4, 5],
  [2, 6, 7, 8, 9],
];
const planted = (seed) => plantSubspaces(subspaces, SIZE, 12, Random.fromSeed(seed));
const cluster = (rows, clusters = 3, averageDimensions = 11 / 3) =>
  proclus(rows, { clusters, averageDimensions, random: Random.fromSeed(1) });

it.each([1, 2, 3])("recovers planted clusters and their dimensions, seed %i", (seed) => {
  const { clusters } = cluster(planted(seed));
  for (const [group, subspace] of subspaces.entries()) {
    const { dimensions, members } = clusters.find(({ medoid }) => Math.floor(medoid / SIZE) === group);
    expect(dimensions).toEqual(subspace);
    expect(members.filter((row) => Math.floor(row / SIZE) === group).length).toBeGreaterThan(0.95 * SIZE);
  }
});

it("ignores constant columns and the units of the others", () => {
  const rows = planted(1);
  expect(cluster(rows.map(([first, ...rest]) => [1024 * first, ...rest, 0.1, 0]))).toEqual(cluster(rows));
});

it("sets apart a row that is far from every cluster", () => {
  expect(cluster([...planted(1), Array(12).fill(300)]).outliers).toEqual([3 * SIZE]);
});

it("makes no more clusters than there are distinct rows", () => {
  const rows = Array.from({ length: 500 }, (_, at) => (at % 100 === 0 ? [5, 1, 9] : [0, 2, 3]));
  expect(cluster(rows, 4).clusters.map(({ members }) => members.length)).toEqual([495, 5]);
  expect(
    cluster([
      [1, 2],
      [1, 2],
    ]).clusters,
  ).toEqual([{ medoid: 0, dimensions: [], members: [0, 1] }]);
});

it("places every row exactly once, in tables full of repeats", () => {
  const tables = fc
    .integer({ min: 1, max: 4 })
    .chain((width) =>
      fc.array(fc.array(fc.nat(2), { minLength: width, maxLength: width }), { maxLength: 25 }),
    );
  fc.assert(
    fc.property(tables, fc.integer({ min: 1, max: 5 }), (rows, count) => {
      const { clusters, outliers } = cluster(rows, count, 2);
      const placed = [...clusters.flatMap(({ members }) => members), ...outliers];
      expect(placed.sort((a, b) => a - b)).toEqual([...rows.keys()]);
    }),
    { seed: 1, numRuns: 60 },
  );
});

it("names a bad row or option", () => {
  expect(() =>
    cluster([
      [1, 2],
      [1, NaN],
    ]),
  ).toThrow("row 1, item 1");
  expect(() => cluster([[1, 2], [1]])).toThrow("row 1");
  expect(() => cluster([[1, 2]], 0)).toThrow("clusters: expected");
});
