import { type Doubles, type Integers, type Kernels, Workspace } from "@turnwise/numerics";

export interface Blocks {
  readonly kernels: Kernels;
  readonly doubles: Doubles;
  readonly integers: Integers;
}

/** Memory for one tree at a time. A tree takes over the last one's, as fresh pages cost more than a query. */
export class Storage {
  #blocks: Blocks | undefined;

  /** At least so many numbers, which may hold anything. */
  reserve(doubles: number, integers: number): Blocks {
    const held = this.#blocks;
    if (held !== undefined && held.doubles.length >= doubles && held.integers.length >= integers) return held;
    const lengths = {
      doubles: Math.max(doubles, held?.doubles.length ?? 0),
      integers: Math.max(2 * integers, held?.integers.length ?? 0),
    };
    const workspace = Workspace.shared(8 * lengths.doubles + 4 * lengths.integers);
    this.#blocks = {
      kernels: workspace.kernels,
      integers: workspace.integers(lengths.integers),
      doubles: workspace.doubles(lengths.doubles),
    };
    return this.#blocks;
  }
}
