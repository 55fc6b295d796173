import { floatAt, integerAt, setFloat, setInteger } from "./arrays";

/** The floats or integers in a cache line. */
const LINE = 16;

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

/**
 * Full rows, moved one by one, would write all over a few of the cache's sets. So long rows of one length are
 * moved side by side, which fills a line of the result at a time.
 */
function rowsToMoveTogether(starts: usize, first: i32, rows: i32, length: i32): i32 {
  if (length < LINE || first + LINE > rows) return 1;
  for (let row = first + 1; row < first + LINE; row++) {
    if (integerAt(starts, row + 1) - integerAt(starts, row) !== length) return 1;
  }
  return LINE;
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
  for (let first = 0; first < rows; ) {
    const from = integerAt(starts, first);
    const length = integerAt(starts, first + 1) - from;
    const together = inline.always(rowsToMoveTogether(starts, first, rows, length));
    for (let top = from; top < from + length; top++) {
      let row = first;
      let at = top;
      do {
        const column = integerAt(indices, at);
        const target = integerAt(counts, column);
        setInteger(counts, column, target + 1);
        setInteger(toIndices, target, row);
        setFloat(toValues, target, floatAt(values, at));
        at += length;
      } while (++row < first + together);
    }
    first += together;
  }
  for (let place = 0; place < used; place++) setInteger(counts, integerAt(columns, place), 0);
}
