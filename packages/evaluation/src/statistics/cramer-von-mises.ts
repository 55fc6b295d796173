import { sum } from "simple-statistics";
import { averageRanks } from "./ranks.ts";
import { checkSample } from "./samples.ts";

/**
 * The normalised Cramér–von Mises divergence of Williams (2008): 0 where two samples are spread alike, and
 * 1 where they do not overlap and the real one has no ties. It compares their distribution functions,
 * in which ties count half, at each real value, so it is not symmetric.
 */
export function cramerVonMises(real: readonly number[], simulated: readonly number[]): number {
  checkSample(real, "real sample");
  checkSample(simulated, "simulated sample");
  const pooledRanks = averageRanks([...real, ...simulated]);
  const squaredGaps = averageRanks(real).map((rank, at) => {
    const simulatedBelow = pooledRanks[at]! - rank;
    return ((rank - 0.5) / real.length - simulatedBelow / simulated.length) ** 2;
  });
  return Math.sqrt((sum(squaredGaps) * 12 * real.length) / (4 * real.length ** 2 - 1));
}
