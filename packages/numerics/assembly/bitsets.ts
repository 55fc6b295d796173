// Sets of rows, one bit a row. Each is `words` 32-bit words long, a multiple of 4, and they lie end to end.
import { bytesOf } from "./arrays";

/** A byte gains at most 8 a step, so it is emptied every 31 steps of 16 bytes. */
const STRETCH: usize = 31 * 16;

function countShared(first: usize, second: usize, bytes: usize): i32 {
  let totals = i32x4.splat(0);
  for (let at: usize = 0; at < bytes; ) {
    let counts = i8x16.splat(0);
    for (const stop = min(bytes, at + STRETCH); at < stop; at += 16) {
      counts = i8x16.add(counts, i8x16.popcnt(v128.and(v128.load(first + at), v128.load(second + at))));
    }
    totals = i32x4.add(totals, i32x4.extadd_pairwise_i16x8_u(i16x8.extadd_pairwise_i8x16_u(counts)));
  }
  return (
    i32x4.extract_lane(totals, 0) +
    i32x4.extract_lane(totals, 1) +
    i32x4.extract_lane(totals, 2) +
    i32x4.extract_lane(totals, 3)
  );
}

/** Writes, as doubles, how many rows each of the first sets shares with each of the second, which run fastest. */
export function countIntersections(
  counts: usize,
  firstSets: usize,
  firstCount: i32,
  secondSets: usize,
  secondCount: i32,
  words: i32,
): void {
  const bytes = bytesOf(words);
  let at = counts;
  for (let first = firstSets; first < firstSets + bytes * firstCount; first += bytes) {
    for (let second = secondSets; second < secondSets + bytes * secondCount; second += bytes) {
      store<f64>(at, countShared(first, second, bytes));
      at += 8;
    }
  }
}

/** Replaces each set with its intersections with each of the second sets, which run fastest. */
export function splitSets(sets: usize, count: i32, secondSets: usize, secondCount: i32, words: i32): void {
  const bytes = bytesOf(words);
  // Backwards, so that no set is overwritten before its last use.
  for (let pair = count * secondCount - 1; pair >= 0; pair--) {
    const target = sets + bytes * pair;
    const first = sets + bytes * (pair / secondCount);
    const second = secondSets + bytes * (pair % secondCount);
    for (let at: usize = 0; at < bytes; at += 16) {
      v128.store(target + at, v128.and(v128.load(first + at), v128.load(second + at)));
    }
  }
}
