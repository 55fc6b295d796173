import type { Estimate } from "../report/report.ts";
import { meanInterval, shareInterval, sum } from "../statistics/index.ts";

/** Over fewer dialogues than this, a figure would say more about chance than about the corpus. */
export const FEWEST_CALLS = 10;

/** Calls in groups: one for the real dialogues, or one for each halving of the corpus. */
export type Groups<Call> = readonly (readonly Call[])[];

/**
 * Σ above / Σ below. The calls of a halving share their graphs, and graphs differ more than calls do,
 * so the interval is widened to Student's over the groups' own ratios.
 */
function acrossGroups<Call>(
  groups: Groups<Call>,
  above: (call: Call) => number,
  below: (call: Call) => number,
  pooled: Estimate,
): Estimate {
  const ratios = groups.map((calls) => sum(calls.map(above)) / sum(calls.map(below))).filter(Number.isFinite);
  const { value: centre, high } = meanInterval(ratios);
  const { value } = pooled;
  const margin = high - centre;
  return {
    value,
    low: Math.max(0, Math.min(pooled.low, value - margin)),
    high: Math.max(pooled.high, value + margin),
  };
}

/** In per cent: of the calls or, with `among`, of that many things in each call. */
export function percentOf<Call>(
  groups: Groups<Call>,
  count: (call: Call) => number | boolean,
  among: (call: Call) => number = () => 1,
): Estimate | null {
  const calls = groups.flat();
  const above = (call: Call): number => Number(count(call));
  const trials = sum(calls.map(among));
  if (calls.length < FEWEST_CALLS || trials === 0) return null;
  const { value, low, high } = acrossGroups(
    groups,
    above,
    among,
    shareInterval(sum(calls.map(above)), trials),
  );
  return { value: 100 * value, low: 100 * low, high: 100 * Math.min(1, high) };
}

export function meanOf<Call>(groups: Groups<Call>, amount: (call: Call) => number): Estimate | null {
  const calls = groups.flat();
  return calls.length < FEWEST_CALLS
    ? null
    : acrossGroups(groups, amount, () => 1, meanInterval(calls.map(amount)));
}

/** As a sentence quotes it: "41.2% (30.1 to 52.3)". */
export function quoted({ value, low, high }: Estimate, unit: string): string {
  return `${value.toFixed(1)}${unit} (${low.toFixed(1)} to ${high.toFixed(1)})`;
}

export function inPercent({ value, low, high }: Estimate): Estimate {
  return { value: 100 * value, low: 100 * low, high: 100 * high };
}
