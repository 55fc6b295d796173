import type { Match } from "../nearest/nearest-index.ts";

function editDistance(a: string, b: string): number {
  let row = Array.from({ length: b.length + 1 }, (_, column) => column);
  for (let i = 1; i <= a.length; i++) {
    const next = [i];
    for (let j = 1; j <= b.length; j++) {
      next[j] = Math.min(row[j]! + 1, next[j - 1]! + 1, row[j - 1]! + Number(a[i - 1] !== b[j - 1]));
    }
    row = next;
  }
  return row[b.length]!;
}

/** The slow, plainly right twin of `NearestIndex`. */
export function scanForNearest(
  labels: readonly string[],
  query: string,
  accepts: (index: number) => boolean,
): Match | undefined {
  let best: Match | undefined;
  for (const [index, label] of labels.entries()) {
    const distance = editDistance(query, label);
    if (accepts(index) && (best === undefined || distance < best.distance)) best = { index, distance };
  }
  return best;
}
