import { atPlace } from "@turnwise/core-types";
import { checkPaired, checkSample } from "../samples.ts";
import { summarize } from "../summary.ts";

export type Point = Float64Array;

export interface Space {
  readonly points: readonly Point[];
  /** The column of the rows that each dimension comes from. */
  readonly columns: readonly number[];
}

/** A spread this small beside the mean is rounding. */
const LEAST_RELATIVE_SPREAD = 1e-12;

/** Gives columns mean 0 and deviation 1. Constant ones are dropped: every cluster would look tight along them. */
export function standardise(rows: readonly (readonly number[])[]): Space {
  for (const [index, row] of rows.entries()) {
    atPlace(`row ${index}`, () => checkPaired(rows[0]!, row));
    checkSample(row, `row ${index}`);
  }
  const varying = rows[0]!
    .map((_, column) => ({ column, ...summarize(rows.map((row) => row[column]!)) }))
    .filter(({ mean, deviation }) => deviation > LEAST_RELATIVE_SPREAD * Math.abs(mean));
  return {
    columns: varying.map(({ column }) => column),
    points: rows.map((row) =>
      Float64Array.from(varying, ({ column, mean, deviation }) => (row[column]! - mean) / deviation),
    ),
  };
}

/** The Manhattan segmental distance: the mean gap along some dimensions. */
export function segmentalDistance(a: Point, b: Point, dimensions: readonly number[]): number {
  let total = 0;
  for (let at = 0; at < dimensions.length; at++) total += Math.abs(a[dimensions[at]!]! - b[dimensions[at]!]!);
  return total / dimensions.length;
}

/** For each dimension, the mean gap between some points and a centre. */
export function meanGaps(points: readonly Point[], centre: Point): number[] {
  const totals = new Float64Array(centre.length);
  for (const point of points) {
    for (let dimension = 0; dimension < centre.length; dimension++) {
      totals[dimension]! += Math.abs(point[dimension]! - centre[dimension]!);
    }
  }
  return Array.from(totals, (total) => total / points.length);
}
