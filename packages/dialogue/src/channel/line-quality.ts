/** One turn: whether it was misheard, and how often turns like it are. */
export interface Trial {
  readonly isWrong: boolean;
  readonly errorRate: number;
}

/** The spread of lines that is assumed before a call's own turns are seen, in log-odds. */
const PRIOR_DEVIATION = 1;
const NEWTON_STEPS = 8;

/** An error rate after its odds are multiplied by `factor`. */
export function scaledRate(errorRate: number, factor: number): number {
  const wrong = errorRate * factor;
  return wrong === 0 ? 0 : wrong / (wrong + 1 - errorRate);
}

/** By what factor a call's odds of error exceed the usual. Errors cluster: some lines and voices are bad throughout. */
export function errorFactorOf(trials: readonly Trial[]): number {
  const precision = PRIOR_DEVIATION ** -2;
  let logFactor = 0;
  for (let step = 0; step < NEWTON_STEPS; step++) {
    let slope = -precision * logFactor;
    let curvature = precision;
    for (const { isWrong, errorRate } of trials) {
      const rate = scaledRate(errorRate, Math.exp(logFactor));
      slope += Number(isWrong) - rate;
      curvature += rate * (1 - rate);
    }
    logFactor += Math.max(-1, Math.min(1, slope / curvature));
  }
  return Math.exp(logFactor);
}
