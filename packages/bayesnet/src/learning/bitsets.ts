import { type Doubles, type Integers, Workspace } from "@turnwise/numerics";
import { type Column, MISSING } from "./dataset.ts";
import { combinationsOf } from "./partition.ts";

/** One pass over the rows takes about as long as intersecting this many pairs of sets. */
const MOST_PAIRS = 256;
const MOST_STATES = 32;

/** Counts small tables 128 rows at a time, by intersecting a set of rows for each state of each column. */
export class Bitsets {
  readonly #words: number;
  readonly #workspace: Workspace;
  readonly #counts: Doubles;
  readonly #stateSets = new Map<Column, Integers>();
  /** A set for each combination of the states of `#loaded`. */
  readonly #combinationSets: Integers;
  #loaded: readonly Column[] | undefined;

  constructor(columns: readonly Column[]) {
    this.#words = 4 * Math.ceil((columns[0]?.values.length ?? 0) / 128);
    const sets = columns.reduce((sum, { states }) => sum + Math.min(states.length, MOST_STATES), MOST_PAIRS);
    this.#workspace = Workspace.shared(4 * this.#words * sets + 8 * MOST_PAIRS);
    this.#counts = this.#workspace.doubles(MOST_PAIRS);
    this.#combinationSets = this.#workspace.integers(MOST_PAIRS * this.#words);
  }

  static canCount(columns: readonly Column[], last: Column): boolean {
    const all = [...columns, last];
    return combinationsOf(all) <= MOST_PAIRS && all.every(({ states }) => states.length <= MOST_STATES);
  }

  /** The rows in each combination of states, with `last` running fastest. Good until the next call. */
  count(columns: readonly Column[], last: Column): Float64Array {
    const { kernels } = this.#workspace;
    const { address } = this.#combinationSets;
    if (this.#loaded !== columns) {
      this.#combinationSets.view.fill(~0, 0, this.#words);
      columns.forEach((column, at) => {
        const sets = combinationsOf(columns.slice(0, at));
        kernels.splitSets(address, sets, this.#setsOf(column), column.states.length, this.#words);
      });
      this.#loaded = columns;
    }
    const [sets, states] = [combinationsOf(columns), last.states.length];
    kernels.countIntersections(this.#counts.address, address, sets, this.#setsOf(last), states, this.#words);
    return this.#counts.view.subarray(0, sets * states);
  }

  #setsOf(column: Column): number {
    let sets = this.#stateSets.get(column);
    if (sets === undefined) {
      const { states, values } = column;
      const words = this.#words;
      sets = this.#workspace.integers(states.length * words);
      const bits = sets.view;
      for (let row = 0; row < values.length; row++) {
        if (values[row] !== MISSING) bits[values[row]! * words + (row >>> 5)]! |= 1 << (row & 31);
      }
      this.#stateSets.set(column, sets);
    }
    return sets.address;
  }
}
