import type { Random } from "@turnwise/numerics";
import { FEWEST_CALLS, inPercent } from "../../measures/estimates.ts";
import { estimateOf, type Tally } from "../../measures/tallies.ts";
import type { Figure } from "../../report/report.ts";
import { isEstimate } from "../../report/shown-figures.ts";
import { shareInterval } from "../../statistics/index.ts";

/** A share of answers, in per cent, with an interval where there are dialogues enough. */
export function shareOf(tallies: readonly Tally[], random: Random): Figure {
  const estimate = estimateOf(tallies, random);
  const dialogues = new Set(tallies.map(({ dialogue }) => dialogue)).size;
  if (estimate === null || dialogues < FEWEST_CALLS) return estimate?.value ?? null;
  if (estimate.low < estimate.high) return estimate;
  // Resamples of dialogues that all agree cannot vary, which is not certainty.
  return inPercent(shareInterval((dialogues * estimate.value) / 100, dialogues));
}

/** The paper counts as an Error each answer that is not coherent. */
export function errorOf(coherence: Figure): Figure {
  if (!isEstimate(coherence)) return coherence === null ? null : 100 - coherence;
  return { value: 100 - coherence.value, low: 100 - coherence.high, high: 100 - coherence.low };
}
