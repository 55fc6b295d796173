import { sum } from "simple-statistics";
import { meanGaps, type Point, segmentalDistance } from "./points.ts";

export interface Cluster {
  readonly medoid: Point;
  readonly dimensions: readonly number[];
  readonly members: readonly Point[];
}

/** AssignPoints: each point joins the medoid that is nearest along that medoid's own dimensions. */
export function assignPoints(
  points: readonly Point[],
  medoids: readonly Point[],
  dimensions: readonly (readonly number[])[],
): Cluster[] {
  const members = medoids.map((): Point[] => []);
  for (const point of points) {
    let nearest = 0;
    let least = Infinity;
    for (let at = 0; at < medoids.length; at++) {
      const distance = segmentalDistance(point, medoids[at]!, dimensions[at]!);
      if (distance >= least) continue;
      nearest = at;
      least = distance;
    }
    members[nearest]!.push(point);
  }
  return medoids.map((medoid, at) => ({ medoid, dimensions: dimensions[at]!, members: members[at]! }));
}

function totalSpread({ medoid, dimensions, members }: Cluster): number {
  if (members.length === 0) return 0;
  const centroid = medoid.map(
    (_, dimension) => members.reduce((total, point) => total + point[dimension]!, 0) / members.length,
  );
  const gaps = meanGaps(members, centroid);
  return (members.length * sum(dimensions.map((dimension) => gaps[dimension]!))) / dimensions.length;
}

/** EvaluateClusters: the mean segmental distance from a point to its cluster's centroid. */
export function spreadOf(clusters: readonly Cluster[]): number {
  return sum(clusters.map(totalSpread)) / sum(clusters.map(({ members }) => members.length));
}

/** The distance from a medoid to the nearest other one that differs from it along these dimensions. */
export function reachOf(medoid: Point, medoids: readonly Point[], dimensions: readonly number[]): number {
  const distances = medoids.map((other) => segmentalDistance(medoid, other, dimensions));
  return Math.min(...distances.filter((distance) => distance > 0));
}
