// Tables of doubles over discrete variables, as exact inference combines them.
//
// An index map leads from a table to a smaller one over some of its variables. It cuts the table into runs of
// entries whose images are either one entry or consecutive ones, and gives the image of each run's start as an
// outer offset plus an inner one, so that it stays small however large the table is. It is a list of integers:
// the run's length, 1 if the images are consecutive, the numbers of inner and of outer offsets, and those offsets.
import { bytesOf, integerAt } from "./arrays";

/** How a table holds probabilities, and how a variable leaves it. */
export enum Semiring {
  Sum,
  LogSum,
  LogMax,
}

/** Dividing by less could overflow. */
const SMALLEST_DIVISOR = 1e-300;

function bytesAt(address: usize): usize {
  return (load<i32>(address) as usize) << 3;
}

/** target = source × factor, entry by entry. The target may be the source. */
export function multiplyTable(
  semiring: Semiring,
  target: usize,
  source: usize,
  factor: usize,
  map: usize,
): void {
  const run = bytesAt(map);
  const pairs = run & ~15;
  const step = bytesAt(map + 4);
  const outers = map + bytesOf(4 + integerAt(map, 2));
  const end = outers + bytesOf(integerAt(map, 3));
  const isLog = semiring !== Semiring.Sum;
  let at: usize = 0;
  for (let outer = outers; outer < end; outer += 4) {
    const base = factor + bytesAt(outer);
    for (let inner = map + 16; inner < outers; inner += 4) {
      let image = base + bytesAt(inner);
      for (const stop = at + pairs; at < stop; at += 16) {
        const left = v128.load(source + at);
        const right = step ? v128.load(image) : v128.load64_splat(image);
        v128.store(target + at, isLog ? f64x2.add(left, right) : f64x2.mul(left, right));
        image += step << 1;
      }
      if (run !== pairs) {
        const left = load<f64>(source + at);
        store<f64>(target + at, isLog ? left + load<f64>(image) : left * load<f64>(image));
        at += 8;
      }
    }
  }
}

function sumOnto(target: usize, source: usize, map: usize): void {
  const run = bytesAt(map);
  const pairs = run & ~15;
  const isConsecutive = integerAt(map, 1) !== 0;
  const outers = map + bytesOf(4 + integerAt(map, 2));
  const end = outers + bytesOf(integerAt(map, 3));
  let at = source;
  for (let outer = outers; outer < end; outer += 4) {
    const base = target + bytesAt(outer);
    for (let inner = map + 16; inner < outers; inner += 4) {
      let image = base + bytesAt(inner);
      const stop = at + pairs;
      if (isConsecutive) {
        for (; at < stop; at += 16) {
          v128.store(image, f64x2.add(v128.load(image), v128.load(at)));
          image += 16;
        }
        if (run !== pairs) store<f64>(image, load<f64>(image) + load<f64>(at));
      } else {
        let sums = run !== pairs ? v128.load64_zero(stop) : f64x2.splat(0);
        for (; at < stop; at += 16) sums = f64x2.add(sums, v128.load(at));
        store<f64>(image, load<f64>(image) + (f64x2.extract_lane(sums, 0) + f64x2.extract_lane(sums, 1)));
      }
      at += run - pairs;
    }
  }
}

function addLogs(semiring: Semiring, first: f64, second: f64): f64 {
  const larger = max(first, second);
  const smaller = min(first, second);
  if (semiring === Semiring.LogMax || smaller === f64.NEGATIVE_INFINITY) return larger;
  return larger + Math.log1p(Math.exp(smaller - larger));
}

function foldLogsOnto(semiring: Semiring, target: usize, source: usize, map: usize): void {
  const outers = map + bytesOf(4 + integerAt(map, 2));
  let at = source;
  for (let outer = outers; outer < outers + bytesOf(integerAt(map, 3)); outer += 4) {
    for (let inner = map + 16; inner < outers; inner += 4) {
      let image = target + bytesAt(outer) + bytesAt(inner);
      for (const stop = at + bytesAt(map); at < stop; at += 8) {
        store<f64>(image, addLogs(semiring, load<f64>(image), load<f64>(at)));
        image += bytesAt(map + 4);
      }
    }
  }
}

/** Fills a target of `length` entries with the source, less the variables that the target lacks. */
export function marginaliseTable(
  semiring: Semiring,
  target: usize,
  length: i32,
  source: usize,
  map: usize,
): void {
  const zero = semiring === Semiring.Sum ? 0.0 : f64.NEGATIVE_INFINITY;
  for (let at = target; at < target + 2 * bytesOf(length); at += 8) store<f64>(at, zero);
  if (semiring === Semiring.Sum) sumOnto(target, source, map);
  else foldLogsOnto(semiring, target, source, map);
}

/** target = target ÷ divisor over two tables of one shape, where anything ÷ 0 is 0. */
export function divideTable(semiring: Semiring, target: usize, length: i32, divisor: usize): void {
  for (let at: usize = 0; at < 2 * bytesOf(length); at += 8) {
    const top = load<f64>(target + at);
    const bottom = load<f64>(divisor + at);
    if (semiring === Semiring.Sum) store<f64>(target + at, bottom < SMALLEST_DIVISOR ? 0 : top / bottom);
    else store<f64>(target + at, bottom === f64.NEGATIVE_INFINITY ? bottom : top - bottom);
  }
}
