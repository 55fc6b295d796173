// Arithmetic on four floats at once. Hot loops that use it are do-while: V8 lifts constants out of no other kind.

export function plusProduct(sum: v128, left: v128, right: v128): v128 {
  return f32x4.add(sum, f32x4.mul(left, right));
}

export function sumOfLanes(lanes: v128): f32 {
  const pairs = f32x4.add(lanes, v128.shuffle<f32>(lanes, lanes, 2, 3, 0, 1));
  return f32x4.extract_lane(pairs, 0) + f32x4.extract_lane(pairs, 1);
}

export function largestLane(lanes: v128): f32 {
  const pairs = f32x4.pmax(lanes, v128.shuffle<f32>(lanes, lanes, 2, 3, 0, 1));
  return max(f32x4.extract_lane(pairs, 0), f32x4.extract_lane(pairs, 1));
}

/** eˣ for x ≤ 0, to 3 parts in 10⁷. It stops at e⁻⁴⁰, since subnormal products are slow on many processors. */
export function exponential(x: v128): v128 {
  // x = n ln 2 + r. Adding 1.5 × 2²³ rounds n into the low bits; ln 2 comes in two parts to keep r exact.
  const clamped = f32x4.pmax(x, f32x4.splat(-40));
  const shifted = plusProduct(f32x4.splat(12582912), clamped, f32x4.splat(Mathf.LOG2E));
  const n = f32x4.sub(shifted, f32x4.splat(12582912));
  const r = plusProduct(plusProduct(clamped, n, f32x4.splat(-0.6875)), n, f32x4.splat(-0.00564718056));
  let series = plusProduct(f32x4.splat(1.0 / 120), r, f32x4.splat(1.0 / 720));
  series = plusProduct(f32x4.splat(1.0 / 24), r, series);
  series = plusProduct(f32x4.splat(1.0 / 6), r, series);
  series = plusProduct(f32x4.splat(0.5), r, series);
  series = plusProduct(f32x4.splat(1), r, series);
  series = plusProduct(f32x4.splat(1), r, series);
  return f32x4.mul(series, i32x4.shl(i32x4.add(shifted, i32x4.splat(127)), 23));
}

/** 1 / (1 + e⁻ˣ), given e^−|x|. */
export function sigmoidFrom(x: v128, decayed: v128): v128 {
  const one = f32x4.splat(1);
  return f32x4.div(v128.bitselect(decayed, one, f32x4.lt(x, f32x4.splat(0))), f32x4.add(one, decayed));
}

export function sigmoid(x: v128): v128 {
  return inline.always(sigmoidFrom(x, exponential(f32x4.neg(f32x4.abs(x)))));
}
