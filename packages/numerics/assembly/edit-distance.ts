// Columns of an edit-distance table, by Myers' bit-parallel method (1999). For each 64 rows a column has two
// words: the rows where it rises by one, and those where it falls by one.
import { integerAt } from "./arrays";

const PAIR_BYTES = 16;

/**
 * Writes the column that lies `length` letters, at most 64, after `before`.
 * `matches` has a word for each 64 rows and each of `alphabet` letters: the rows that hold that letter.
 */
export function advanceColumn(
  before: usize,
  column: usize,
  words: i32,
  matches: usize,
  alphabet: i32,
  letters: usize,
  length: i32,
): void {
  // Bit k says how the row above this word changes at letter k. Row 0 always grows.
  let growsAbove: u64 = u64.MAX_VALUE;
  let shrinksAbove: u64 = 0;
  for (let word = 0; word < words; word++) {
    let rises = load<u64>(before + word * PAIR_BYTES);
    let falls = load<u64>(before + word * PAIR_BYTES, 8);
    let growsBelow: u64 = 0;
    let shrinksBelow: u64 = 0;
    for (let at = 0; at < length; at++) {
      const shrinksIn = (shrinksAbove >> at) & 1;
      const match = load<u64>(matches + (((word * alphabet + integerAt(letters, at)) as usize) << 3));
      const vertical = match | falls;
      const carried = match | shrinksIn;
      const horizontal = (((carried & rises) + rises) ^ rises) | carried;
      const grows = falls | ~(horizontal | rises);
      const shrinks = rises & horizontal;
      growsBelow |= (grows >> 63) << at;
      shrinksBelow |= (shrinks >> 63) << at;
      const growsShifted = (grows << 1) | ((growsAbove >> at) & 1);
      rises = (shrinks << 1) | shrinksIn | ~(vertical | growsShifted);
      falls = growsShifted & vertical;
    }
    store<u64>(column + word * PAIR_BYTES, rises);
    store<u64>(column + word * PAIR_BYTES, falls, 8);
    growsAbove = growsBelow;
    shrinksAbove = shrinksBelow;
  }
}

/** The next row's value less this one's. */
function stepAfter(column: usize, row: i32): i32 {
  const pair = column + (row >> 6) * PAIR_BYTES;
  return (((load<u64>(pair) >> row) & 1) - ((load<u64>(pair, 8) >> row) & 1)) as i32;
}

function valueAt(column: usize, depth: i32, row: i32): i32 {
  let value = depth as u64;
  for (let word = 0; word <= row >> 6; word++) {
    const mask = word < row >> 6 ? u64.MAX_VALUE : ~(u64.MAX_VALUE << row);
    const pair = column + word * PAIR_BYTES;
    value += popcnt(load<u64>(pair) & mask) - popcnt(load<u64>(pair, 8) & mask);
  }
  return value as i32;
}

/** The least value from row `top` to row `bottom` of the column that lies `depth` letters in. */
export function leastInColumn(column: usize, depth: i32, top: i32, bottom: i32): i32 {
  // Row i holds at least |i − depth|, so the search spreads from row `depth` only while it can still gain.
  const middle = max(top, min(depth, bottom));
  const start = inline.always(valueAt(column, depth, middle));
  let least = start;
  for (let row = middle, value = start; row < bottom && row + 1 - depth < least; row++) {
    value += inline.always(stepAfter(column, row));
    least = min(least, value);
  }
  for (let row = middle - 1, value = start; row >= top && depth - row < least; row--) {
    value -= inline.always(stepAfter(column, row));
    least = min(least, value);
  }
  return least;
}
