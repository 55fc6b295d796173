// Every layer reads sparse rows, so units that ReLU or dropout has silenced cost nothing.
// A row's last entry is the constant 1 that carries the bias.
import { bytesOf, floatAt, integerAt, rowAt, setFloat, setInteger } from "./arrays";
import { plusProduct, sumOfLanes } from "./lanes";
import { sigmoidRow } from "./losses";

export enum Activation {
  Relu = 0,
  Sigmoid = 1,
}

/** A linear congruential step. Its high bits serve for dropout and first weights; each call is seeded afresh. */
function nextState(state: u32): u32 {
  return state * 747796405 + 1013904223;
}

function thresholdOf(probability: f32): u32 {
  return ((probability as f64) * 4294967295.0) as u32;
}

/** Uniform in ±`limit`. */
export function fillUniform(vector: usize, length: i32, limit: f32, seed: u32): void {
  let state = seed;
  for (let index = 0; index < length; index++) {
    state = nextState(state);
    setFloat(vector, index, (state as i32 as f32) * (limit / 2147483648));
  }
}

/** Copies the rows of the examples listed in `order`, with dropout, and returns how many rows that is. */
export function gatherRows(
  starts: usize,
  indices: usize,
  values: usize,
  firstRows: usize,
  order: usize,
  count: i32,
  dropout: f32,
  seed: u32,
  toStarts: usize,
  toIndices: usize,
  toValues: usize,
): i32 {
  const threshold = thresholdOf(dropout);
  const boost: f32 = 1 / (1 - dropout);
  let state = seed;
  let rows = 0;
  let kept = 0;
  for (let place = 0; place < count; place++) {
    const example = integerAt(order, place);
    for (let row = integerAt(firstRows, example); row < integerAt(firstRows, example + 1); row++) {
      const bias = integerAt(starts, row + 1) - 1;
      let at = integerAt(starts, row);
      if (threshold === 0) {
        memory.copy(toIndices + bytesOf(kept), indices + bytesOf(at), bytesOf(bias - at));
        memory.copy(toValues + bytesOf(kept), values + bytesOf(at), bytesOf(bias - at));
        kept += bias - at;
        at = bias;
      }
      for (; at < bias; at++) {
        state = nextState(state);
        setInteger(toIndices, kept, integerAt(indices, at));
        setFloat(toValues, kept, floatAt(values, at) * boost);
        kept += i32(state >= threshold);
      }
      setInteger(toIndices, kept, integerAt(indices, bias));
      setFloat(toValues, kept++, 1);
      setInteger(toStarts, ++rows, kept);
    }
  }
  return rows;
}

/** Turns a layer's sums into the next layer's sparse rows, with dropout. */
export function activateRows(
  activation: Activation,
  sums: usize,
  rows: i32,
  units: i32,
  width: i32,
  dropout: f32,
  seed: u32,
  toStarts: usize,
  toIndices: usize,
  toValues: usize,
): void {
  if (activation === Activation.Sigmoid) sigmoidRow(sums, rows * width);
  const threshold = thresholdOf(dropout);
  const boost: f32 = 1 / (1 - dropout);
  let state = seed;
  let kept = 0;
  for (let row = 0; row < rows; row++) {
    const activities = rowAt(sums, row, width);
    for (let unit = 0; unit < units; unit++) {
      state = nextState(state);
      setInteger(toIndices, kept, unit);
      setFloat(toValues, kept, floatAt(activities, unit) * boost);
      // A float is positive when its bits are, and integers compare without a branch.
      kept += i32(state >= threshold) & i32(integerAt(activities, unit) > 0);
    }
    setInteger(toIndices, kept, units);
    setFloat(toValues, kept++, 1);
    setInteger(toStarts, row + 1, kept);
  }
}

/** From a layer's residuals to those of the layer below, whose active units are the given sparse rows. */
export function propagateBack(
  activation: Activation,
  dropout: f32,
  starts: usize,
  indices: usize,
  values: usize,
  rows: i32,
  weights: usize,
  residuals: usize,
  width: i32,
  below: usize,
  belowWidth: i32,
): void {
  const boost: f32 = 1 / (1 - dropout);
  memory.fill(below, 0, bytesOf(rows * belowWidth));
  for (let row = 0; row < rows; row++) {
    const source = rowAt(residuals, row, width);
    const target = rowAt(below, row, belowWidth);
    const first = integerAt(starts, row);
    const last = integerAt(starts, row + 1) - 2;
    // Four units share each load of the residuals; the last one repeats to fill its group.
    for (let at = first; at <= last; at += 4) {
      const unit0 = integerAt(indices, at);
      const unit1 = integerAt(indices, min(at + 1, last));
      const unit2 = integerAt(indices, min(at + 2, last));
      const unit3 = integerAt(indices, min(at + 3, last));
      const weights0 = rowAt(weights, unit0, width);
      const weights1 = rowAt(weights, unit1, width);
      const weights2 = rowAt(weights, unit2, width);
      const weights3 = rowAt(weights, unit3, width);
      let sum0 = f32x4.splat(0);
      let sum1 = sum0;
      let sum2 = sum0;
      let sum3 = sum0;
      for (let offset: usize = 0; offset < bytesOf(width); offset += 16) {
        const residual = v128.load(source + offset);
        sum0 = plusProduct(sum0, residual, v128.load(weights0 + offset));
        sum1 = plusProduct(sum1, residual, v128.load(weights1 + offset));
        sum2 = plusProduct(sum2, residual, v128.load(weights2 + offset));
        sum3 = plusProduct(sum3, residual, v128.load(weights3 + offset));
      }
      setFloat(target, unit0, boost * inline.always(sumOfLanes(sum0)));
      setFloat(target, unit1, boost * inline.always(sumOfLanes(sum1)));
      setFloat(target, unit2, boost * inline.always(sumOfLanes(sum2)));
      setFloat(target, unit3, boost * inline.always(sumOfLanes(sum3)));
    }
    if (activation !== Activation.Sigmoid) continue;
    for (let at = first; at <= last; at++) {
      const unit = integerAt(indices, at);
      const activity = floatAt(values, at) * (1 - dropout);
      setFloat(target, unit, floatAt(target, unit) * activity * (1 - activity));
    }
  }
}
