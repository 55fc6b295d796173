// Weight updates, for the listed rows only. Each weight has two floats of state, `first` and `second`.
import { bytesOf, doubleAt, integerAt, rowAt, setInteger } from "./arrays";
import { plusProduct } from "./lanes";

export enum Rule {
  /** first: the velocity. */
  Momentum = 0,
  /** first, second: the running means of the gradient and of its square. */
  Adam = 1,
  /** first, second: the last step and the last gradient. */
  Quickprop = 2,
}

/** Keeps state that only decays from becoming subnormal, which is slow. */
const FLOOR: f32 = 1e-24;
const ADAM_EPSILON: f32 = 1e-9;
/** Fahlman's maximum growth factor, μ. */
const LARGEST_GROWTH: f32 = 1.75;
/** A nearly flat parabola has its minimum far outside the region that it describes. */
const LARGEST_QUICKPROP_STEP: f32 = 0.5;
const COASTING_BYTES = 40;

function descend(weights: usize, shrink: f32, rate: f32, direction: v128): void {
  v128.store(
    weights,
    plusProduct(f32x4.mul(f32x4.splat(shrink), v128.load(weights)), f32x4.splat(-rate), direction),
  );
}

function adamDirection(mean: v128, square: v128): v128 {
  return f32x4.div(mean, f32x4.add(f32x4.sqrt(square), f32x4.splat(ADAM_EPSILON)));
}

/** To the minimum of the parabola through the last two gradients, plus plain descent while still going downhill. */
function quickpropStep(gradient: v128, lastGradient: v128, lastStep: v128, rate: v128): v128 {
  const zero = f32x4.splat(0);
  const sign = v128.and(lastStep, f32x4.splat(-0.0));
  const slope = v128.xor(gradient, sign);
  const lastSlope = v128.xor(lastGradient, sign);
  const isSteep = f32x4.le(slope, f32x4.mul(lastSlope, f32x4.splat(LARGEST_GROWTH / (1 + LARGEST_GROWTH))));
  const growth = v128.bitselect(
    f32x4.splat(LARGEST_GROWTH),
    f32x4.div(slope, f32x4.sub(lastSlope, slope)),
    isSteep,
  );
  const hadDescended = v128.and(f32x4.ne(lastStep, zero), f32x4.lt(lastSlope, zero));
  const jump = v128.and(f32x4.mul(growth, lastStep), hadDescended);
  const hasOvershot = v128.and(hadDescended, f32x4.gt(slope, zero));
  const step = f32x4.sub(jump, v128.andnot(f32x4.mul(rate, gradient), hasOvershot));
  return f32x4.pmin(
    f32x4.pmax(step, f32x4.splat(-LARGEST_QUICKPROP_STEP)),
    f32x4.splat(LARGEST_QUICKPROP_STEP),
  );
}

function stepAdam(
  gradients: usize,
  weights: usize,
  first: usize,
  second: usize,
  bytes: usize,
  rate: f32,
  shrink: f32,
  firstDecay: f32,
  secondDecay: f32,
): void {
  const floor = f32x4.splat(FLOOR);
  let at: usize = 0;
  do {
    const gradient = v128.load(gradients + at);
    const newMean = plusProduct(floor, f32x4.splat(1 - firstDecay), gradient);
    const newSquare = plusProduct(floor, f32x4.splat(1 - secondDecay), f32x4.mul(gradient, gradient));
    const mean = plusProduct(newMean, f32x4.splat(firstDecay), v128.load(first + at));
    const square = plusProduct(newSquare, f32x4.splat(secondDecay), v128.load(second + at));
    v128.store(first + at, mean);
    v128.store(second + at, square);
    inline.always(descend(weights + at, shrink, rate, adamDirection(mean, square)));
    at += 16;
  } while (at < bytes);
}

function stepMomentum(
  gradients: usize,
  weights: usize,
  first: usize,
  bytes: usize,
  rate: f32,
  shrink: f32,
  momentum: f32,
): void {
  let at: usize = 0;
  do {
    const gradient = f32x4.add(v128.load(gradients + at), f32x4.splat(FLOOR));
    const velocity = plusProduct(gradient, f32x4.splat(momentum), v128.load(first + at));
    v128.store(first + at, velocity);
    inline.always(descend(weights + at, shrink, rate, velocity));
    at += 16;
  } while (at < bytes);
}

function stepQuickprop(
  gradients: usize,
  weights: usize,
  first: usize,
  second: usize,
  bytes: usize,
  rate: f32,
  shrink: f32,
): void {
  for (let at: usize = 0; at < bytes; at += 16) {
    const weight = v128.load(weights + at);
    // The parabola must describe the whole objective, so the decay joins the gradient.
    const slope = plusProduct(v128.load(gradients + at), f32x4.splat((1 - shrink) / rate), weight);
    const step = quickpropStep(slope, v128.load(second + at), v128.load(first + at), f32x4.splat(rate));
    v128.store(first + at, step);
    v128.store(second + at, slope);
    v128.store(weights + at, f32x4.add(weight, step));
  }
}

/** One step for each listed row, from one row of `gradients` each. Weight decay spares `biasRow`. */
export function updateRows(
  rule: Rule,
  rows: usize,
  count: i32,
  gradients: usize,
  weights: usize,
  first: usize,
  second: usize,
  width: i32,
  biasRow: i32,
  rate: f32,
  shrink: f32,
  firstDecay: f32,
  secondDecay: f32,
): void {
  const bytes = bytesOf(width);
  for (let place = 0; place < count; place++) {
    const row = integerAt(rows, place);
    const kept: f32 = row === biasRow ? 1 : shrink;
    const source = rowAt(gradients, place, width);
    const at = rowAt(0, row, width);
    if (rule === Rule.Adam)
      stepAdam(source, weights + at, first + at, second + at, bytes, rate, kept, firstDecay, secondDecay);
    else if (rule === Rule.Momentum)
      stepMomentum(source, weights + at, first + at, bytes, rate, kept, firstDecay);
    else stepQuickprop(source, weights + at, first + at, second + at, bytes, rate, kept);
  }
}

/**
 * Takes at once the steps that the listed rows missed while their gradient was zero, up to `step`, and marks
 * them as updated at `nextStep`. `coasting` has five doubles for each step; see `UpdateSchedule`.
 */
export function catchUpRows(
  rule: Rule,
  rows: usize,
  count: i32,
  lastSteps: usize,
  step: i32,
  nextStep: i32,
  coasting: usize,
  weights: usize,
  first: usize,
  second: usize,
  width: i32,
): void {
  const now = coasting + step * COASTING_BYTES;
  for (let place = 0; place < count; place++) {
    const row = integerAt(rows, place);
    const last = integerAt(lastSteps, row);
    setInteger(lastSteps, row, nextStep);
    if (last === step) continue;
    const then = coasting + last * COASTING_BYTES;
    const gap = coasting + (step - last) * COASTING_BYTES;
    const shrink = Mathf.exp((doubleAt(now, 0) - doubleAt(then, 0)) as f32);
    const distance = (doubleAt(then, 1) - doubleAt(gap, 2) * doubleAt(now, 1)) as f32;
    const keepFirst = f32x4.splat(doubleAt(gap, 3) as f32);
    const keepSecond = f32x4.splat(doubleAt(gap, 4) as f32);
    const end = rowAt(0, row + 1, width);
    let at = rowAt(0, row, width);
    do {
      let direction = v128.load(first + at);
      v128.store(first + at, f32x4.mul(keepFirst, direction));
      if (rule === Rule.Adam) {
        const square = v128.load(second + at);
        v128.store(second + at, f32x4.mul(keepSecond, square));
        direction = inline.always(adamDirection(direction, square));
      }
      inline.always(descend(weights + at, shrink, distance, direction));
      at += 16;
    } while (at < end);
  }
}
