import { uniformFloat64 } from "pure-rand/distribution/uniformFloat64";
import { xoroshiro128plusFromState } from "pure-rand/generator/xoroshiro128plus";
import type { RandomGenerator } from "pure-rand/types/RandomGenerator";

export type StreamName = string | number;

/** Four 32-bit lanes, each an FNV-style hash with a full avalanche, as near seeds would give near draws. */
function mixIn(key: readonly number[], name: StreamName): number[] {
  const text = String(name);
  return key.map((lane, index) => {
    let hash = lane ^ Math.imul(key[(index + 1) % key.length]!, 0x9e3779b1);
    for (let at = 0; at < text.length; at++) {
      hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
      hash ^= hash >>> 15;
    }
    hash = Math.imul(hash ^ (hash >>> 16), 0x85ebca6b);
    hash = Math.imul(hash ^ (hash >>> 13), 0xc2b2ae35);
    return hash ^ (hash >>> 16);
  });
}

/**
 * A seeded stream of random numbers.
 *
 * @example Random.fromSeed(1).fork("split", 3).shuffled(dialogues)
 */
export class Random {
  readonly #key: readonly number[];
  readonly #generator: RandomGenerator;

  private constructor(key: readonly number[]) {
    this.#key = key;
    this.#generator = xoroshiro128plusFromState(key);
  }

  static fromSeed(seed: StreamName): Random {
    return new Random(mixIn([0x243f6a88, 0x13198a2e, 0x299f31d0, 0x082efa98], seed));
  }

  /** An independent stream that depends on the seed and the names alone, never on what has been drawn. */
  fork(name: StreamName, ...more: StreamName[]): Random {
    return new Random(more.reduce<number[]>(mixIn, mixIn(this.#key, name)));
  }

  /** Uniform in [0, 1). */
  float(): number {
    return uniformFloat64(this.#generator);
  }

  /** Uniform in 0 … bound − 1. */
  int(bound: number): number {
    return Math.floor(this.float() * bound);
  }

  /** A seed for a learner or a job, which take plain numbers. */
  seed(): number {
    return this.int(2 ** 32);
  }

  chance(probability: number): boolean {
    return this.float() < probability;
  }

  /** Standard normal, by the Box–Muller transform. */
  normal(): number {
    return Math.sqrt(-2 * Math.log(1 - this.float())) * Math.cos(2 * Math.PI * this.float());
  }

  pick<Item>(items: readonly Item[]): Item {
    if (items.length === 0) throw new RangeError("cannot pick from an empty list");
    return items[this.int(items.length)]!;
  }

  /** An index, drawn in proportion to weights that need not sum to 1. */
  weighted(weights: ArrayLike<number>): number {
    let total = 0;
    for (let index = 0; index < weights.length; index++) total += weights[index]!;
    if (!(total > 0)) throw new RangeError("cannot draw from weights that sum to 0");
    let remaining = this.float() * total;
    let last = 0;
    for (let index = 0; index < weights.length && remaining >= 0; index++) {
      if (weights[index]! > 0) last = index;
      remaining -= weights[index]!;
    }
    return last;
  }

  /** Fisher–Yates, in place. */
  shuffle<List extends { length: number; [index: number]: unknown }>(list: List): List {
    for (let index = list.length - 1; index > 0; index--) {
      const other = this.int(index + 1);
      const item = list[index];
      list[index] = list[other];
      list[other] = item;
    }
    return list;
  }

  shuffled<Item>(items: readonly Item[]): Item[] {
    return this.shuffle([...items]);
  }
}
