/** For each circumstance: how often something happened in it, and how often it could have. */
export type RatesData = readonly (readonly [circumstance: string, times: number, chances: number])[];

/** A question about a caller's conduct, such as whether they change a wish. */
export interface Choice {
  /** From the most general to the most particular. */
  readonly circumstances: readonly string[];
  /** What a sensible caller does, which holds until the logs show otherwise. */
  readonly prior: number;
}

/** How many observations the more general estimate is worth. */
const PRIOR_WEIGHT = 2;

/** How often real callers do things. Each estimate is shrunk towards that for a more general circumstance. */
export class Rates {
  readonly #counts: Map<string, [times: number, chances: number]>;

  constructor(data: RatesData = []) {
    this.#counts = new Map(data.map(([circumstance, times, chances]) => [circumstance, [times, chances]]));
  }

  observe({ circumstances }: Choice, happened: boolean): void {
    for (const circumstance of circumstances) {
      const [times, chances] = this.#counts.get(circumstance) ?? [0, 0];
      this.#counts.set(circumstance, [times + Number(happened), chances + 1]);
    }
  }

  of({ circumstances, prior }: Choice): number {
    return circumstances.reduce((rate, circumstance) => {
      const [times, chances] = this.#counts.get(circumstance) ?? [0, 0];
      return (times + PRIOR_WEIGHT * rate) / (chances + PRIOR_WEIGHT);
    }, prior);
  }

  toData(): RatesData {
    return [...this.#counts].map(([circumstance, counts]) => [circumstance, ...counts]);
  }
}
