// Vectors of floats, padded with zeros to a multiple of 4.
import { bytesOf } from "./arrays";
import { plusProduct, sumOfLanes } from "./lanes";

/** Long sums move to a double this often, so that rounding does not grow with the length. */
const CHUNK_BYTES: usize = 512;

export function dot(left: usize, right: usize, length: i32): f64 {
  const end = bytesOf(length);
  let total: f64 = 0;
  for (let at: usize = 0; at < end; ) {
    let sum = f32x4.splat(0);
    for (const stop = min(end, at + CHUNK_BYTES); at < stop; at += 16) {
      sum = plusProduct(sum, v128.load(left + at), v128.load(right + at));
    }
    total += sumOfLanes(sum);
  }
  return total;
}

/** target = a × left + b × right. Returns target · probe, which costs little in the same pass over memory. */
export function combine(
  target: usize,
  a: f32,
  left: usize,
  b: f32,
  right: usize,
  probe: usize,
  length: i32,
): f64 {
  const end = bytesOf(length);
  const leftFactor = f32x4.splat(a);
  const rightFactor = f32x4.splat(b);
  let total: f64 = 0;
  for (let at: usize = 0; at < end; ) {
    let sum = f32x4.splat(0);
    for (const stop = min(end, at + CHUNK_BYTES); at < stop; at += 16) {
      const value = plusProduct(
        f32x4.mul(leftFactor, v128.load(left + at)),
        rightFactor,
        v128.load(right + at),
      );
      v128.store(target + at, value);
      sum = plusProduct(sum, value, v128.load(probe + at));
    }
    total += sumOfLanes(sum);
  }
  return total;
}

/** The largest absolute value, or NaN if there is one. */
export function largestSize(vector: usize, length: i32): f32 {
  // Without their signs, floats order as their bits do, and NaN comes last.
  let largest = i32x4.splat(0);
  for (let at: usize = 0; at < bytesOf(length); at += 16) {
    largest = i32x4.max_s(largest, f32x4.abs(v128.load(vector + at)));
  }
  return max(
    max(f32x4.extract_lane(largest, 0), f32x4.extract_lane(largest, 1)),
    max(f32x4.extract_lane(largest, 2), f32x4.extract_lane(largest, 3)),
  );
}
