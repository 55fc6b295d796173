// Each loss replaces a row of scores with `weight` × its gradient (the residuals), and returns the unweighted loss.
import { bytesOf, floatAt, integerAt, rowAt, setFloat } from "./arrays";
import { exponential, largestLane, plusProduct, sigmoid, sigmoidFrom, sumOfLanes } from "./lanes";

export enum Loss {
  Softmax = 0,
  Logistic = 1,
  Squared = 2,
  Choice = 3,
}

/** Stands in the padding of a row of scores, where it has no say. */
const LOWEST_SCORE: f32 = -3e38;

function fillPadding(row: usize, outputs: i32, width: i32, value: f32): void {
  for (let output = outputs; output < width; output++) setFloat(row, output, value);
}

function scaleRow(row: usize, width: i32, factor: f32): void {
  for (let at = row; at < row + bytesOf(width); at += 16) {
    v128.store(at, f32x4.mul(v128.load(at), f32x4.splat(factor)));
  }
}

/** Replaces scores with `total` × their softmax, and returns log Σ exp(score). */
export function softmaxRow(row: usize, outputs: i32, width: i32, total: f32): f64 {
  fillPadding(row, outputs, width, LOWEST_SCORE);
  const end = row + bytesOf(width);
  let largest = v128.load(row);
  for (let next = row + 16; next < end; next += 16) largest = f32x4.pmax(largest, v128.load(next));
  const shift = largestLane(largest);
  let sums = f32x4.splat(0);
  let at = row;
  do {
    const power = inline.always(exponential(f32x4.sub(v128.load(at), f32x4.splat(shift))));
    v128.store(at, power);
    sums = f32x4.add(sums, power);
    at += 16;
  } while (at < end);
  const sum = sumOfLanes(sums);
  scaleRow(row, width, total / sum);
  return (shift as f64) + Math.log(sum);
}

export function sigmoidRow(row: usize, width: i32): void {
  for (let at = row; at < row + bytesOf(width); at += 16)
    v128.store(at, inline.always(sigmoid(v128.load(at))));
}

function softmaxLoss(row: usize, outputs: i32, width: i32, label: i32, weight: f32): f64 {
  const score = floatAt(row, label);
  const loss = softmaxRow(row, outputs, width, weight) - score;
  setFloat(row, label, floatAt(row, label) - weight);
  return loss;
}

/** Σ log(1 + e^±score), one term for each output. The label may be none of them. */
function logisticLoss(row: usize, outputs: i32, width: i32, label: i32, weight: f32): f64 {
  const isHere = label >= 0 && label < outputs;
  if (isHere) setFloat(row, label, -floatAt(row, label));
  fillPadding(row, outputs, width, LOWEST_SCORE);
  const end = row + bytesOf(width);
  let loss: f64 = 0;
  for (let at = row; at < end; ) {
    // One logarithm serves 64 outputs: `excess` is Π(1 + e^−|score|) − 1, which keeps small terms exact.
    let excess = f32x4.splat(0);
    let positive = f32x4.splat(0);
    const stop = min(end, at + 256);
    do {
      const score = v128.load(at);
      const decayed = inline.always(exponential(f32x4.neg(f32x4.abs(score))));
      excess = plusProduct(f32x4.add(excess, decayed), excess, decayed);
      positive = f32x4.add(positive, f32x4.pmax(score, f32x4.splat(0)));
      v128.store(at, f32x4.mul(inline.always(sigmoidFrom(score, decayed)), f32x4.splat(weight)));
      at += 16;
    } while (at < stop);
    const front = (1.0 + f32x4.extract_lane(excess, 0)) * (1.0 + f32x4.extract_lane(excess, 1));
    const back = (1.0 + f32x4.extract_lane(excess, 2)) * (1.0 + f32x4.extract_lane(excess, 3));
    loss += Math.log(front * back) + sumOfLanes(positive);
  }
  if (isHere) setFloat(row, label, -floatAt(row, label));
  return loss;
}

/** ½ Σ (sigmoid(score) − target)². */
function squaredLoss(row: usize, outputs: i32, width: i32, label: i32, weight: f32): f64 {
  sigmoidRow(row, width);
  let loss: f64 = 0;
  for (let output = 0; output < outputs; output++) {
    const activity = floatAt(row, output);
    const error = activity - f32(output === label);
    loss += error * error;
    setFloat(row, output, weight * error * activity * (1 - activity));
  }
  return loss / 2;
}

/** −log of the summed probability of the correct candidates, whose scores are the first of each row. */
function choiceLoss(scores: usize, candidates: i32, width: i32, correct: usize, weight: f32): f64 {
  let best = LOWEST_SCORE;
  let bestCorrect = LOWEST_SCORE;
  for (let row = 0; row < candidates; row++) {
    best = max(best, floatAt(scores, row * width));
    if (integerAt(correct, row)) bestCorrect = max(bestCorrect, floatAt(scores, row * width));
  }
  let sum: f64 = 0;
  let sumCorrect: f64 = 0;
  for (let row = 0; row < candidates; row++) {
    const score = floatAt(scores, row * width);
    const power = Mathf.exp(max<f32>(score - best, -40));
    sum += power;
    if (integerAt(correct, row)) sumCorrect += Mathf.exp(score - bestCorrect);
    else setFloat(scores, row * width, power);
  }
  for (let row = 0; row < candidates; row++) {
    const held = floatAt(scores, row * width);
    const residual = integerAt(correct, row)
      ? Mathf.exp(held - best) / sum - Mathf.exp(held - bestCorrect) / sumCorrect
      : held / sum;
    setFloat(scores, row * width, weight * (residual as f32));
  }
  return (best as f64) - bestCorrect + Math.log(sum / sumCorrect);
}

/**
 * The weighted loss of the `count` examples listed in `order`, whose scores it replaces with `scale` × the
 * gradient. An example owns the rows from `firstRows[example]`; a row's target is its label, or 1 if correct.
 */
export function lossAndResiduals(
  loss: Loss,
  scores: usize,
  outputs: i32,
  width: i32,
  order: usize,
  count: i32,
  firstRows: usize,
  targets: usize,
  weights: usize,
  scale: f32,
): f64 {
  let total: f64 = 0;
  let row = scores;
  for (let place = 0; place < count; place++) {
    const example = integerAt(order, place);
    const first = integerAt(firstRows, example);
    const rows = integerAt(firstRows, example + 1) - first;
    const label = integerAt(targets, first);
    const weight = floatAt(weights, example);
    const factor = weight * scale;
    let value: f64;
    if (loss === Loss.Softmax) value = softmaxLoss(row, outputs, width, label, factor);
    else if (loss === Loss.Logistic) value = logisticLoss(row, outputs, width, label, factor);
    else if (loss === Loss.Squared) value = squaredLoss(row, outputs, width, label, factor);
    else value = choiceLoss(row, rows, width, targets + bytesOf(first), factor);
    total += value * weight;
    fillPadding(row, outputs, width, 0);
    row = rowAt(row, rows, width);
  }
  return total;
}
