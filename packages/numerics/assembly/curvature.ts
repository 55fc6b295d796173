// A cheap stand-in for a linear model's Hessian: diagonal, once each feature is centred on its mean.
// Matrices have a row for each feature and then one for the bias.
import { bytesOf, floatAt, integerAt, rowAt, setFloat } from "./arrays";
import { plusProduct } from "./lanes";

/** The bias has no penalty, but a step in it must stay bounded when a label's curvature vanishes. */
const BIAS_RIDGE: f32 = 0.1;

/** Replaces each residual w(p − y) with the curvature w p (1 − p). */
export function residualsToCurvatures(residuals: usize, rows: i32, width: i32, weights: usize): void {
  for (let row = 0; row < rows; row++) {
    const weight = floatAt(weights, row);
    const inverse = f32x4.splat(weight > 0 ? -1 / weight : 0);
    for (let at = rowAt(residuals, row, width); at < rowAt(residuals, row + 1, width); at += 16) {
      const size = f32x4.abs(v128.load(at));
      v128.store(at, f32x4.abs(plusProduct(size, size, f32x4.mul(size, inverse))));
    }
  }
}

/** Turns Σ h x into each feature's mean, and Σ h x² into 1 / (ridge + share × its spread about that mean). */
export function invertCurvatures(
  means: usize,
  inverses: usize,
  features: i32,
  width: i32,
  share: f32,
  ridge: f32,
): void {
  const bias = rowAt(0, features, width);
  const one = f32x4.splat(1);
  for (let offset: usize = 0; offset < bytesOf(width); offset += 16) {
    const total = f32x4.add(v128.load(means + bias + offset), f32x4.splat(1e-6));
    v128.store(means + bias + offset, f32x4.div(one, total));
    v128.store(
      inverses + bias + offset,
      f32x4.div(one, plusProduct(f32x4.splat(BIAS_RIDGE), total, f32x4.splat(share))),
    );
  }
  for (let start: usize = 0; start < bias; start += bytesOf(width)) {
    for (let offset: usize = 0; offset < bytesOf(width); offset += 16) {
      const sum = v128.load(means + start + offset);
      const squares = v128.load(inverses + start + offset);
      const mean = f32x4.mul(sum, v128.load(means + bias + offset));
      // Below this share of the squares, the difference is rounding error.
      const spread = f32x4.pmax(
        f32x4.sub(squares, f32x4.mul(sum, mean)),
        f32x4.mul(squares, f32x4.splat(1e-6)),
      );
      v128.store(means + start + offset, mean);
      v128.store(
        inverses + start + offset,
        f32x4.div(one, plusProduct(f32x4.splat(ridge), spread, f32x4.splat(share))),
      );
    }
  }
}

/** target = the stand-in's inverse × source. The two must differ. */
export function solveCentred(
  means: usize,
  inverses: usize,
  features: i32,
  width: i32,
  source: usize,
  target: usize,
): void {
  const bias = rowAt(0, features, width);
  multiplyEach(inverses + bias, source + bias, target + bias, width);
  for (let start: usize = 0; start < bias; start += bytesOf(width)) {
    for (let offset: usize = 0; offset < bytesOf(width); offset += 16) {
      const shift = f32x4.neg(v128.load(means + start + offset));
      const centred = plusProduct(
        v128.load(source + start + offset),
        shift,
        v128.load(source + bias + offset),
      );
      const solved = f32x4.mul(centred, v128.load(inverses + start + offset));
      v128.store(target + start + offset, solved);
      v128.store(target + bias + offset, plusProduct(v128.load(target + bias + offset), shift, solved));
    }
  }
}

export function multiplyEach(left: usize, right: usize, target: usize, length: i32): void {
  for (let at: usize = 0; at < bytesOf(length); at += 16) {
    v128.store(target + at, f32x4.mul(v128.load(left + at), v128.load(right + at)));
  }
}

/**
 * For a ranker: 1 / (ridge + share × Σ over choices of a feature's weighted variance among the candidates).
 * Takes the transposed rows, in which the entries of one choice lie together.
 */
export function invertChoiceCurvatures(
  starts: usize,
  rows: usize,
  values: usize,
  features: i32,
  choiceOfRow: usize,
  weights: usize,
  weightedProbabilities: usize,
  share: f32,
  ridge: f32,
  inverses: usize,
): void {
  for (let feature = 0; feature < features; feature++) {
    const end = integerAt(starts, feature + 1);
    let spread: f64 = 0;
    for (let at = integerAt(starts, feature); at < end; ) {
      const choice = integerAt(choiceOfRow, integerAt(rows, at));
      let sum: f64 = 0;
      let squares: f64 = 0;
      for (; at < end && integerAt(choiceOfRow, integerAt(rows, at)) === choice; at++) {
        const value: f64 = floatAt(values, at);
        const term = value * floatAt(weightedProbabilities, integerAt(rows, at));
        sum += term;
        squares += term * value;
      }
      spread += max(squares - (sum * sum) / floatAt(weights, choice), 1e-6 * squares);
    }
    setFloat(inverses, feature, (1 / (ridge + share * spread)) as f32);
  }
}
