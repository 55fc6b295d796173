import { type Column, MISSING } from "./dataset.ts";

/** Rows sorted into groups that agree on some columns. Only groups that occur are numbered. */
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

/** Splits each group by the state of one more column. */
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
