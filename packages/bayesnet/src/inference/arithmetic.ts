import { type Doubles, type Kernels, Semiring, softmax } from "@turnwise/numerics";
import type { Blocks } from "./storage.ts";

export type SemiringKind = (typeof Semiring)[keyof typeof Semiring];

/** The table operations of one semiring, on the tables of one layout. */
export class Arithmetic {
  readonly #semiring: SemiringKind;
  readonly #isLog: boolean;
  readonly #kernels: Kernels;
  readonly #doubles: Doubles;
  readonly #maps: number;

  constructor({ kernels, doubles, integers }: Blocks, semiring: SemiringKind) {
    this.#semiring = semiring;
    this.#isLog = semiring !== Semiring.Sum;
    this.#kernels = kernels;
    this.#doubles = doubles;
    this.#maps = integers.address;
  }

  write(table: number, probabilities: ArrayLike<number>): void {
    const { view } = this.#doubles;
    view.set(probabilities, table);
    if (this.#isLog)
      for (let at = table; at < table + probabilities.length; at++) view[at] = Math.log(view[at]!);
  }

  fillWithOnes(table: number, length: number): void {
    this.#doubles.view.fill(this.#isLog ? 0 : 1, table, table + length);
  }

  logAt(index: number): number {
    const value = this.#doubles.view[index]!;
    return this.#isLog ? value : Math.log(value);
  }

  /** A table's probabilities, scaled to sum to 1. */
  normalised(table: number, length: number): ArrayLike<number> {
    const { view } = this.#doubles;
    if (this.#isLog) return softmax(view.subarray(table, table + length));
    let sum = 0;
    for (let at = table; at < table + length; at++) sum += view[at]!;
    const probabilities = new Array<number>(length);
    for (let at = 0; at < length; at++) probabilities[at] = view[table + at]! / sum;
    return probabilities;
  }

  multiply(target: number, source: number, factor: number, map: number): void {
    const { address } = this.#doubles;
    this.#kernels.multiplyTable(
      this.#semiring,
      address + 8 * target,
      address + 8 * source,
      address + 8 * factor,
      this.#maps + 4 * map,
    );
  }

  marginalise(target: number, length: number, source: number, map: number): void {
    const { address } = this.#doubles;
    const mapAddress = this.#maps + 4 * map;
    this.#kernels.marginaliseTable(
      this.#semiring,
      address + 8 * target,
      length,
      address + 8 * source,
      mapAddress,
    );
  }

  divide(target: number, length: number, divisor: number): void {
    const { address } = this.#doubles;
    this.#kernels.divideTable(this.#semiring, address + 8 * target, length, address + 8 * divisor);
  }
}
