import type { Random } from "@turnwise/numerics";
import { medoidCandidates } from "./candidates.ts";
import { findDimensions } from "./find-dimensions.ts";
import { assignPoints, type Cluster, reachOf, spreadOf } from "./partition.ts";
import { type Point, segmentalDistance } from "./points.ts";

/** The paper's minDeviation: a medoid with under this share of an even split is bad. */
const LEAST_SHARE = 0.1;
/** Rounds with no gain after which the search stops. */
const PATIENCE = 20;

/** Takes each medoid's dimensions from its locality: the points no further from it than the next medoid. */
function clusterAround(
  points: readonly Point[],
  medoids: readonly Point[],
  averageDimensions: number,
): Cluster[] {
  const everyDimension = [...points[0]!.keys()];
  const localities = medoids.map((medoid) => {
    const reach = reachOf(medoid, medoids, everyDimension);
    return points.filter((point) => segmentalDistance(point, medoid, everyDimension) <= reach);
  });
  return assignPoints(points, medoids, findDimensions(medoids, localities, averageDimensions));
}

/** Swaps the medoids of the smallest cluster, and of any that is tiny, for random candidates. */
function withoutBadMedoids(
  clusters: readonly Cluster[],
  candidates: readonly Point[],
  random: Random,
): Point[] {
  const sizes = clusters.map(({ members }) => members.length);
  const smallest = sizes.indexOf(Math.min(...sizes));
  const tiny = (LEAST_SHARE * sizes.reduce((a, b) => a + b)) / sizes.length;
  const spare = random.shuffle(
    candidates.filter((point) => clusters.every(({ medoid }) => medoid !== point)),
  );
  return clusters.map(({ medoid }, at) =>
    at === smallest || sizes[at]! < tiny ? (spare.pop() ?? medoid) : medoid,
  );
}

/** The iterative phase: hill climbing over sets of medoids. */
export function climb(
  points: readonly Point[],
  count: number,
  averageDimensions: number,
  random: Random,
): Cluster[] {
  const candidates = medoidCandidates(points, count, random);
  let best = clusterAround(points, random.shuffled(candidates).slice(0, count), averageDimensions);
  let leastSpread = spreadOf(best);
  for (let idle = 0; idle < PATIENCE; idle++) {
    const clusters = clusterAround(points, withoutBadMedoids(best, candidates, random), averageDimensions);
    const spread = spreadOf(clusters);
    if (spread < leastSpread) [best, leastSpread, idle] = [clusters, spread, -1];
  }
  return best;
}

function occupied(clusters: readonly Cluster[]): Cluster[] {
  return clusters.filter(({ members }) => members.length > 0);
}

/** The refinement phase: dimensions are found again, from the clusters in place of the localities. */
export function refine(
  points: readonly Point[],
  rough: readonly Cluster[],
  averageDimensions: number,
): Cluster[] {
  const clusters = occupied(rough);
  const medoids = clusters.map(({ medoid }) => medoid);
  const dimensions = findDimensions(
    medoids,
    clusters.map(({ members }) => members),
    averageDimensions,
  );
  return occupied(assignPoints(points, medoids, dimensions));
}

/** An outlier lies outside every medoid's sphere of influence, which reaches to the next medoid. */
export function withoutOutliers(clusters: readonly Cluster[]): Cluster[] {
  const medoids = clusters.map(({ medoid }) => medoid);
  const reaches = clusters.map(({ medoid, dimensions }) => reachOf(medoid, medoids, dimensions));
  const isInReach = (point: Point): boolean =>
    clusters.some(
      ({ medoid, dimensions }, at) => segmentalDistance(point, medoid, dimensions) <= reaches[at]!,
    );
  return occupied(clusters.map((cluster) => ({ ...cluster, members: cluster.members.filter(isInReach) })));
}
