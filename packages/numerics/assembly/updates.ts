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
  const descent = f32x4.splat(-rate);
  const keepFirst = f32x4.splat(firstDecay);
  const keepSecond = f32x4.splat(secondDecay);
  const takeFirst = f32x4.splat(1 - firstDecay);
  const takeSecond = f32x4.splat(1 - secondDecay);
  const floor = f32x4.splat(FLOOR);
  let source = gradients;
  for (let place = 0; place < count; place++) {
    const row = integerAt(rows, place);
    const kept = f32x4.splat(row === biasRow ? 1 : shrink);
    const end = rowAt(0, row + 1, width);
    for (let at = rowAt(0, row, width); at < end; at += 16, source += 16) {
      const gradient = v128.load(source);
      const weight = v128.load(weights + at);
      if (rule === Rule.Adam) {
        const mean = plusProduct(plusProduct(floor, takeFirst, gradient), keepFirst, v128.load(first + at));
        const fresh = plusProduct(floor, takeSecond, f32x4.mul(gradient, gradient));
        const square = plusProduct(fresh, keepSecond, v128.load(second + at));
        v128.store(first + at, mean);
        v128.store(second + at, square);
        v128.store(
          weights + at,
          plusProduct(f32x4.mul(kept, weight), descent, inline.always(adamDirection(mean, square))),
        );
      } else if (rule === Rule.Momentum) {
        const velocity = plusProduct(f32x4.add(gradient, floor), keepFirst, v128.load(first + at));
        v128.store(first + at, velocity);
        v128.store(weights + at, plusProduct(f32x4.mul(kept, weight), descent, velocity));
      } else {
        // The parabola must describe the whole objective, so the decay joins the gradient.
        const slope = plusProduct(gradient, f32x4.div(f32x4.sub(kept, f32x4.splat(1)), descent), weight);
        const step = quickpropStep(slope, v128.load(second + at), v128.load(first + at), f32x4.neg(descent));
        v128.store(first + at, step);
        v128.store(second + at, slope);
        v128.store(weights + at, f32x4.add(weight, step));
      }
    }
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
  for (let place = 0; place < count; place++) {
    const row = integerAt(rows, place);
    const last = integerAt(lastSteps, row);
    setInteger(lastSteps, row, nextStep);
    if (last === step) continue;
    const gap = 5 * (step - last);
    const kept = f32x4.splat(Mathf.exp((doubleAt(coasting, 5 * step) - doubleAt(coasting, 5 * last)) as f32));
    const stillAhead = doubleAt(coasting, gap + 2) * doubleAt(coasting, 5 * step + 1);
    const descent = f32x4.splat((stillAhead - doubleAt(coasting, 5 * last + 1)) as f32);
    const keepFirst = f32x4.splat(doubleAt(coasting, gap + 3) as f32);
    const keepSecond = f32x4.splat(doubleAt(coasting, gap + 4) as f32);
    const start = rowAt(0, row, width);
    for (let at = start; at < start + bytesOf(width); at += 16) {
      let direction = v128.load(first + at);
      v128.store(first + at, f32x4.mul(keepFirst, direction));
      if (rule === Rule.Adam) {
        const square = v128.load(second + at);
        v128.store(second + at, f32x4.mul(keepSecond, square));
        direction = inline.always(adamDirection(direction, square));
      }
      v128.store(weights + at, plusProduct(f32x4.mul(kept, v128.load(weights + at)), descent, direction));
    }
  }
}
