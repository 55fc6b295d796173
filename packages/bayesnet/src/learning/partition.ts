import { type Column, MISSING } from "./dataset.ts";

/** Rows sorted into groups that agree on some columns. */
export interface Partition {
  /** `MISSING` for a row that lacks one of the columns. */
  readonly groupOf: Int32Array;
  readonly groups: number;
}

export interface Refinement extends Partition {
  /** The coarser group that each group is part of. */
  readonly partOf: readonly number[];
}

export function oneGroup(rows: number): Partition {
  return { groupOf: new Int32Array(rows), groups: 1 };
}

export function combinationsOf(columns: readonly Column[]): number {
  return columns.reduce((count, { states }) => count * states.length, 1);
}

/** A group for every combination of the columns' states, whether it occurs or not, the last running fastest. */
export function byCombination(columns: readonly Column[], rows: number): Partition {
  const groupOf = columns[0]?.values.slice() ?? new Int32Array(rows);
  for (const { states, values } of columns.slice(1)) {
    for (let row = 0; row < rows; row++) {
      const isKnown = groupOf[row] !== MISSING && values[row] !== MISSING;
      groupOf[row] = isKnown ? groupOf[row]! * states.length + values[row]! : MISSING;
    }
  }
  return { groupOf, groups: combinationsOf(columns) };
}

/** Splits each group by the state of one more column, and numbers only the groups that occur. */
export function refine(coarse: Partition, { states, values }: Column): Refinement {
  const numbers = new Int32Array(coarse.groups * states.length).fill(MISSING);
  const groupOf = new Int32Array(values.length).fill(MISSING);
  const partOf: number[] = [];
  for (let row = 0; row < values.length; row++) {
    const group = coarse.groupOf[row]!;
    if (group === MISSING || values[row] === MISSING) continue;
    const key = group * states.length + values[row]!;
    if (numbers[key] === MISSING) numbers[key] = partOf.push(group) - 1;
    groupOf[row] = numbers[key]!;
  }
  return { groupOf, groups: partOf.length, partOf };
}

/** The weight of the rows in each group and each state of a column, the state running fastest. */
export function crossTabulate(
  { groupOf, groups }: Partition,
  { states, values }: Column,
  weights: Float64Array | undefined,
): Float64Array {
  const size = states.length;
  const counts = new Float64Array(groups * size);
  for (let row = 0; row < values.length; row++) {
    const group = groupOf[row]!;
    const state = values[row]!;
    if (group !== MISSING && state !== MISSING) counts[group * size + state]! += weights ? weights[row]! : 1;
  }
  return counts;
}
