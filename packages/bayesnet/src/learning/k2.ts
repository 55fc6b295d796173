import { Counter } from "./counter.ts";
import type { Dataset } from "./dataset.ts";
import { k2Score } from "./k2-score.ts";
import { oneGroup, type Partition, type Refinement, refine } from "./partition.ts";

/** The search adds no parent that would make one table larger than this. */
const LARGEST_LEARNED_TABLE = 2 ** 22;
/** Gains closer than this are ties, which go to the earlier column, whatever the rounding. */
const TIE = 1e-7;

/**
 * How much one more parent raises the score, given the counts of the family's cells by that parent's state.
 * Both scores come from the rows that have the parent, or a column would gain just by having gaps.
 */
function gainOf(counts: Float64Array, cells: Refinement, parentGroups: number, childStates: number): number {
  const states = counts.length / cells.groups;
  const parentCounts = new Float64Array(parentGroups * states);
  const cellsBefore = new Float64Array(cells.groups);
  const parentsBefore = new Float64Array(parentGroups);
  for (let cell = 0; cell < cells.groups; cell++) {
    const group = cells.partOf[cell]!;
    for (let state = 0; state < states; state++) {
      parentCounts[group * states + state]! += counts[cell * states + state]!;
      cellsBefore[cell]! += counts[cell * states + state]!;
    }
    parentsBefore[group]! += cellsBefore[cell]!;
  }
  return k2Score(counts, parentCounts, childStates) - k2Score(cellsBefore, parentsBefore, childStates);
}

/**
 * K2 (Cooper and Herskovits, 1992): each column in turn takes as a parent the earlier column that raises its
 * score most, until none does. Returns each column's parents, in order, with those in `start` among them.
 */
export function k2(dataset: Dataset, maxParents: number, start: readonly (readonly number[])[]): number[][] {
  const { columns } = dataset;
  const everyRow = oneGroup(columns[0]?.values.length ?? 0);
  let counter: Counter | undefined;
  return columns.map((column, child) => {
    const parents = [...start[child]!];
    let byParents: Partition | undefined;
    while (parents.length < Math.min(maxParents, child) && column.states.length > 1) {
      const family = parents.map((parent) => columns[parent]!);
      const tableSize = family.reduce((size, { states }) => size * states.length, column.states.length);
      if (tableSize > LARGEST_LEARNED_TABLE) break;
      byParents = byParents ? refine(byParents, family.at(-1)!) : family.reduce(refine, everyRow);
      const cells = refine(byParents, column);
      counter ??= new Counter(dataset);
      let best = { parent: -1, gain: 0 };
      for (let parent = 0; parent < child && cells.groups > 0; parent++) {
        const states = columns[parent]!.states.length;
        if (parents.includes(parent) || states < 2 || tableSize * states > LARGEST_LEARNED_TABLE) continue;
        const counts = counter.count(cells, columns[parent]!);
        const gain = gainOf(counts, cells, byParents.groups, column.states.length);
        if (gain > best.gain + TIE) best = { parent, gain };
      }
      if (best.parent < 0) break;
      parents.push(best.parent);
    }
    return parents.sort((a, b) => a - b);
  });
}
