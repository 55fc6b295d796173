import { Bitsets } from "./bitsets.ts";
import type { Column, Dataset } from "./dataset.ts";
import {
  byCombination,
  combinationsOf,
  crossTabulate,
  oneGroup,
  type Partition,
  refine,
} from "./partition.ts";

/** A family's cells: the combinations of its parents' and its child's states. */
export interface Cells {
  readonly parentGroups: number;
  /** The group of parent states that each cell lies in. */
  readonly groupOfCell: readonly number[];
  /** The weight in each cell by the state of one more column, which runs fastest. Good until the next call. */
  countBy(column: Column): Float64Array;
}

/** A family with more cells than this is mostly empty, so only the cells that occur are numbered. */
const MOST_DENSE_CELLS = 128;

/** Counts the rows of a dataset, by bitsets where it can and by a pass over the rows where not. */
export class Counter {
  readonly dataset: Dataset;
  readonly #rows: number;
  #bitsets: Bitsets | undefined;

  constructor(dataset: Dataset) {
    this.dataset = dataset;
    this.#rows = dataset.columns[0]?.values.length ?? 0;
  }

  /** The weight in each entry of a child's table. */
  table(parents: readonly Column[], child: Column): Float64Array {
    if (this.#bitsets && Bitsets.canCount(parents, child)) return this.#bitsets.count(parents, child);
    return crossTabulate(byCombination(parents, this.#rows), child, this.dataset.weights);
  }

  cells(parents: readonly Column[], child: Column): Cells {
    const { columns, weights } = this.dataset;
    const family = [...parents, child];
    const length = combinationsOf(family);
    if (length > MOST_DENSE_CELLS) {
      const byParents = parents.reduce(refine, oneGroup(this.#rows));
      const cells = refine(byParents, child);
      const countBy = (column: Column): Float64Array => crossTabulate(cells, column, weights);
      return { parentGroups: byParents.groups, groupOfCell: cells.partOf, countBy };
    }
    let cells: Partition | undefined;
    return {
      parentGroups: combinationsOf(parents),
      groupOfCell: Array.from({ length }, (_, cell) => Math.floor(cell / child.states.length)),
      countBy: (column) => {
        if (weights === undefined && Bitsets.canCount(family, column)) {
          this.#bitsets ??= new Bitsets(columns);
          return this.#bitsets.count(family, column);
        }
        cells ??= byCombination(family, this.#rows);
        return crossTabulate(cells, column, weights);
      },
    };
  }
}
