/** Logged scores stray outside 0 to 1 by rounding. */
export function probability(score: number): number {
  return Math.min(1, Math.max(0, score));
}

/** Seconds, rid of the digits that subtracting two clock readings leaves behind. */
export function roundedSeconds(seconds: number): number {
  return Math.round(seconds * 1000) / 1000;
}
