import { type Act, meaningKey } from "@turnwise/core-types";

/** One turn: whether it was misheard, and how often turns like it are. */
export interface Trial {
  readonly isWrong: boolean;
  readonly errorRate: number;
  /** The caller says again what was last misheard. */
  readonly isRetry: boolean;
}

/** Errors cluster: some lines and voices are bad throughout, and a word misheard once is misheard again. */
export interface ErrorFactors {
  /** What each logged call multiplies the odds of an error by. */
  readonly errorFactors: readonly number[];
  readonly retryFactor: number;
  readonly firstTryFactor: number;
}

/** The things that one caller was misheard saying, the last time that they said them. */
export class Troubles {
  readonly #keys = new Set<string>();

  has(acts: readonly Act[] = []): boolean {
    return this.#keys.size > 0 && this.#keys.has(meaningKey(acts));
  }

  note(acts: readonly Act[] | undefined, isWrong: boolean): void {
    if (!acts?.length) return;
    if (isWrong) this.#keys.add(meaningKey(acts));
    else if (this.#keys.size > 0) this.#keys.delete(meaningKey(acts));
  }
}

/** The spread of lines that is assumed before a call's own turns are seen, in log-odds. */
const PRIOR_DEVIATION = 1;
const NEWTON_STEPS = 8;

/** An error rate after its odds are multiplied by `factor`. */
export function scaledRate(errorRate: number, factor: number): number {
  const wrong = errorRate * factor;
  return wrong === 0 ? 0 : wrong / (wrong + 1 - errorRate);
}

/** By what factor some turns' odds of error exceed the usual. */
function errorFactorOf(trials: readonly Trial[]): number {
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

export function errorFactorsOf(calls: readonly (readonly Trial[])[]): ErrorFactors {
  const errorFactors = calls.map(errorFactorOf);
  const onTheirLines = calls.flatMap((call, at) =>
    call.map((trial) => ({ ...trial, errorRate: scaledRate(trial.errorRate, errorFactors[at]!) })),
  );
  return {
    errorFactors,
    retryFactor: errorFactorOf(onTheirLines.filter(({ isRetry }) => isRetry)),
    firstTryFactor: errorFactorOf(onTheirLines.filter(({ isRetry }) => !isRetry)),
  };
}
