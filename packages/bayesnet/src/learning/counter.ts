import { type Doubles, type Integers, Workspace } from "@turnwise/numerics";
import { type Column, type Dataset, MISSING } from "./dataset.ts";
import { crossTabulate, type Partition } from "./partition.ts";

/** One pass over the rows takes about as long as intersecting this many pairs of bitsets. */
const MOST_PAIRS = 128;
const MOST_SETS = MOST_PAIRS / 2;

/**
 * Cross-tabulates one partition of the rows with one column after another. Small tables of unweighted rows are
 * counted 128 rows at a time, by intersecting a bitset for each group with one for each state.
 */
export class Counter {
  readonly #dataset: Dataset;
  readonly #words: number;
  readonly #workspace: Workspace;
  readonly #counts: Doubles;
  readonly #groupSets: Integers;
  readonly #stateSets = new Map<Column, Integers>();
  /** The partition that `#groupSets` holds. */
  #loaded: Partition | undefined;

  constructor(dataset: Dataset) {
    this.#dataset = dataset;
    this.#words = 4 * Math.ceil((dataset.columns[0]?.values.length ?? 0) / 128);
    const sets = dataset.columns.reduce(
      (sum, { states }) => sum + Math.min(states.length, MOST_SETS),
      MOST_SETS,
    );
    this.#workspace = Workspace.shared(4 * this.#words * sets + 8 * MOST_PAIRS);
    this.#counts = this.#workspace.doubles(MOST_PAIRS);
    this.#groupSets = this.#workspace.integers(MOST_SETS * this.#words);
  }

  /** As `crossTabulate`, but good only until the next call. */
  count(partition: Partition, column: Column): Float64Array {
    const { weights } = this.#dataset;
    const { groups } = partition;
    const states = column.states.length;
    if (weights !== undefined || groups * states > MOST_PAIRS || Math.max(groups, states) > MOST_SETS) {
      return crossTabulate(partition, column, weights);
    }
    if (this.#loaded !== partition) this.#fill(this.#groupSets, partition.groupOf);
    this.#loaded = partition;
    if (!this.#stateSets.has(column)) {
      this.#stateSets.set(column, this.#fill(this.#workspace.integers(states * this.#words), column.values));
    }
    this.#workspace.kernels.countIntersections(
      this.#counts.address,
      this.#groupSets.address,
      groups,
      this.#stateSets.get(column)!.address,
      states,
      this.#words,
    );
    return this.#counts.view.subarray(0, groups * states);
  }

  #fill(sets: Integers, setOf: Int32Array): Integers {
    const bits = sets.view.fill(0);
    const words = this.#words;
    for (let row = 0; row < setOf.length; row++) {
      if (setOf[row] !== MISSING) bits[setOf[row]! * words + (row >>> 5)]! |= 1 << (row & 31);
    }
    return sets;
  }
}
