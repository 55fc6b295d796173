import { InputError } from "@turnwise/core-types";
import { argMax, type Random } from "@turnwise/numerics";
import { LEAST_DIMENSIONS } from "./find-dimensions.ts";
import { spreadOf } from "./partition.ts";
import { climb, refine, withoutOutliers } from "./phases.ts";
import { standardise } from "./points.ts";

export interface ProclusOptions {
  /** The paper's k. There are fewer where the rows do not differ enough. */
  readonly clusters: number;
  /** The paper's l: how many columns a cluster has on average, from 2 up. */
  readonly averageDimensions: number;
  readonly random: Random;
}

export interface ProjectedCluster {
  /** The row that stands for the cluster. */
  readonly medoid: number;
  /** The columns along which its rows lie close. */
  readonly dimensions: readonly number[];
  /** Its rows, in order. */
  readonly members: readonly number[];
}

export interface ProjectedClustering {
  /** Largest first. */
  readonly clusters: readonly ProjectedCluster[];
  /** The rows in no cluster. */
  readonly outliers: readonly number[];
}

/** One climb often ends with two medoids in one true cluster, so the tightest of several is kept. */
const RESTARTS = 10;

function checkOptions({ clusters, averageDimensions }: ProclusOptions): void {
  if (!(Number.isInteger(clusters) && clusters >= 1)) {
    throw new InputError(`clusters: expected a whole number from 1 up, got ${clusters}`);
  }
  if (!(averageDimensions >= LEAST_DIMENSIONS)) {
    throw new InputError(
      `averageDimensions: expected a number from ${LEAST_DIMENSIONS} up, got ${averageDimensions}`,
    );
  }
}

/** PROCLUS (Aggarwal et al., 1999): clusters of rows that are each close along their own few standardised columns. */
export function proclus(rows: readonly (readonly number[])[], options: ProclusOptions): ProjectedClustering {
  checkOptions(options);
  if (rows.length === 0) return { clusters: [], outliers: [] };
  const { points, columns } = standardise(rows);
  if (columns.length === 0)
    return { clusters: [{ medoid: 0, dimensions: [], members: [...rows.keys()] }], outliers: [] };

  const { clusters: count, averageDimensions, random } = options;
  const attempts = Array.from({ length: RESTARTS }, () =>
    refine(points, climb(points, count, averageDimensions, random), averageDimensions),
  );
  const best = attempts[argMax(attempts.map((attempt) => -spreadOf(attempt)))]!;
  const rowOf = new Map(points.map((point, row) => [point, row]));
  const clusters = withoutOutliers(best).map(({ medoid, dimensions, members }) => ({
    medoid: rowOf.get(medoid)!,
    dimensions: dimensions.map((dimension) => columns[dimension]!),
    members: members.map((point) => rowOf.get(point)!),
  }));
  const clustered = new Set(clusters.flatMap(({ members }) => members));
  return {
    clusters: clusters.sort((a, b) => b.members.length - a.members.length),
    outliers: [...rows.keys()].filter((row) => !clustered.has(row)),
  };
}
