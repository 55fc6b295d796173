import { floatAt, integerAt, setFloat, setInteger } from "./arrays";

/**
 * Counts each column's entries into `counts`, which must be zero, and lists the columns that have any.
 * Returns how many do. `columns` needs one spare place.
 */
export function countColumns(indices: usize, entries: i32, counts: usize, columns: usize): i32 {
  let used = 0;
  for (let at = 0; at < entries; at++) {
    const column = integerAt(indices, at);
    const count = integerAt(counts, column);
    setInteger(counts, column, count + 1);
    setInteger(columns, used, column);
    used += i32(count === 0);
  }
  return used;
}

/** A counting sort that makes one row of each listed column, and leaves `counts` zero again. */
export function transposeRows(
  starts: usize,
  indices: usize,
  values: usize,
  rows: i32,
  counts: usize,
  columns: usize,
  used: i32,
  toStarts: usize,
  toIndices: usize,
  toValues: usize,
): void {
  let start = 0;
  for (let place = 0; place < used; place++) {
    const column = integerAt(columns, place);
    const count = integerAt(counts, column);
    setInteger(counts, column, start);
    start += count;
    setInteger(toStarts, place + 1, start);
  }
  for (let row = 0; row < rows; row++) {
    const end = integerAt(starts, row + 1);
    for (let at = integerAt(starts, row); at < end; at++) {
      const column = integerAt(indices, at);
      const target = integerAt(counts, column);
      setInteger(counts, column, target + 1);
      setInteger(toIndices, target, row);
      setFloat(toValues, target, floatAt(values, at));
    }
  }
  for (let place = 0; place < used; place++) setInteger(counts, integerAt(columns, place), 0);
}
