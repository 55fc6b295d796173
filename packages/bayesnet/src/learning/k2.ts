import type { Cells, Counter } from "./counter.ts";
import type { Column } from "./dataset.ts";
import { k2Score } from "./k2-score.ts";
import { combinationsOf } from "./partition.ts";

/** The search adds no parent that would make one table larger than this. */
const LARGEST_LEARNED_TABLE = 2 ** 22;
/** Gains closer than this are ties, which go to the earlier column, whatever the rounding. */
const TIE = 1e-7;

/**
 * How much one more parent raises the score.
 * Both scores come from the rows that have the parent, or a column would gain just by having gaps.
 */
function gainOf({ parentGroups, groupOfCell, countBy }: Cells, parent: Column, childStates: number): number {
  const counts = countBy(parent);
  const states = parent.states.length;
  const parentCounts = new Float64Array(parentGroups * states);
  const cellsBefore = new Float64Array(groupOfCell.length);
  const parentsBefore = new Float64Array(parentGroups);
  for (let cell = 0; cell < groupOfCell.length; cell++) {
    const group = groupOfCell[cell]!;
    for (let state = 0; state < states; state++) {
      parentCounts[group * states + state]! += counts[cell * states + state]!;
      cellsBefore[cell]! += counts[cell * states + state]!;
    }
    parentsBefore[group]! += cellsBefore[cell]!;
  }
  return k2Score(counts, parentCounts, childStates) - k2Score(cellsBefore, parentsBefore, childStates);
}

function bestNewParent(counter: Counter, child: number, parents: readonly number[]): number | undefined {
  const { columns } = counter.dataset;
  const column = columns[child]!;
  const parentColumns = parents.map((parent) => columns[parent]!);
  const mostStates = LARGEST_LEARNED_TABLE / combinationsOf([...parentColumns, column]);
  let cells: Cells | undefined;
  let best: { parent?: number; gain: number } = { gain: 0 };
  for (let parent = 0; parent < child; parent++) {
    if (parents.includes(parent) || columns[parent]!.states.length > mostStates) continue;
    cells ??= counter.cells(parentColumns, column);
    const gain = gainOf(cells, columns[parent]!, column.states.length);
    if (gain > best.gain + TIE) best = { parent, gain };
  }
  return best.parent;
}

/**
 * K2 (Cooper and Herskovits, 1992): each column in turn takes as a parent the earlier column that raises its
 * score most, until none does. Returns each column's parents, in order, with those in `start` among them.
 */
export function k2(counter: Counter, maxParents: number, start: readonly (readonly number[])[]): number[][] {
  return start.map((given, child) => {
    const parents = [...given];
    while (parents.length < maxParents) {
      const parent = bestNewParent(counter, child, parents);
      if (parent === undefined) break;
      parents.push(parent);
    }
    return parents.sort((a, b) => a - b);
  });
}
