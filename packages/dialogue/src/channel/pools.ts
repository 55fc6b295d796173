import type { Mishearing } from "./mishearing.ts";

/** Logged turns of one kind, apart by whether the top hypothesis was right. */
export interface Pool {
  readonly right: Mishearing[];
  readonly wrong: Mishearing[];
}

type Kind = Pick<Mishearing, "signature" | "context" | "values">;

function sizeOf({ right, wrong }: Pool): number {
  return right.length + wrong.length;
}

function keysOf({ signature, context, values }: Kind): string[] {
  const inContext = `${signature}\n${context}`;
  return values === undefined ? [inContext, signature] : [`${inContext}\n${values}`, inContext, signature];
}

/** Logged turns, found by how much they have in common with a new one. */
export class Pools {
  readonly #pools = new Map<string, Pool>();

  constructor(mishearings: readonly Mishearing[]) {
    for (const mishearing of mishearings) {
      for (const key of keysOf(mishearing)) {
        if (!this.#pools.has(key)) this.#pools.set(key, { right: [], wrong: [] });
        this.#pools.get(key)![mishearing.isWrong ? "wrong" : "right"].push(mishearing);
      }
    }
  }

  /** Closest first: the same values after the same question, the same question, the same fields. */
  like(kind: Kind): Pool[] {
    return keysOf(kind).flatMap((key) => this.#pools.get(key) ?? []);
  }
}

/** How many turns a pool needs to count as much as all the wider ones behind it. */
export const POOL_TRUST = 4;

/** The closest pool's error rate, smoothed towards the wider ones'. */
export function errorRateOf(pools: readonly Pool[]): number {
  const widest = pools.at(-1)!;
  return pools.reduceRight(
    (wider, pool) => (pool.wrong.length + POOL_TRUST * wider) / (sizeOf(pool) + POOL_TRUST),
    widest.wrong.length / sizeOf(widest),
  );
}
