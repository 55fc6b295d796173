import { argMax, type Random } from "@turnwise/numerics";
import { type Point, segmentalDistance } from "./points.ts";

/** The paper's constants A and B. */
const SAMPLED_PER_CLUSTER = 30;
const CANDIDATES_PER_CLUSTER = 10;

/** Shuffles before dropping repeats, so that a common point is likelier to be drawn. */
function distinctSample(points: readonly Point[], size: number, random: Random): Point[] {
  const sample = new Map<string, Point>();
  for (const point of random.shuffled(points)) {
    if (sample.set(point.join(), point).size === size) break;
  }
  return [...sample.values()];
}

/** The initialisation phase: from a random sample, greedily take the point furthest from those taken. */
export function medoidCandidates(points: readonly Point[], clusters: number, random: Random): Point[] {
  const sample = distinctSample(points, SAMPLED_PER_CLUSTER * clusters, random);
  const dimensions = [...points[0]!.keys()];
  const candidates: Point[] = [];
  let distances = sample.map(() => Infinity);
  while (candidates.length < Math.min(sample.length, CANDIDATES_PER_CLUSTER * clusters)) {
    const furthest = sample[argMax(distances)]!;
    candidates.push(furthest);
    distances = sample.map((point, at) =>
      Math.min(distances[at]!, segmentalDistance(point, furthest, dimensions)),
    );
  }
  return candidates;
}
