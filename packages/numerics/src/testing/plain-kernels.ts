// Slow, plain twins of the kernels, on arrays of rows.
import { SparseRows } from "../kernels/sparse-rows.ts";

export const sum = (values) => values.reduce((a, b) => a + b, 0);
export const sigmoid = (x) => 1 / (1 + Math.exp(-x));
export const transposed = (matrix) => matrix[0].map((_, column) => matrix.map((row) => row[column]));
export const dot = (left, right) => sum(left.map((value, index) => value * right[index]));
export const product = (left, right) =>
  left.map((row) => transposed(right).map((column) => dot(row, column)));

export const LOSSES = {
  Softmax: (scores, label) => Math.log(sum(scores.map(Math.exp))) - scores[label],
  Logistic: (scores, label) =>
    -sum(scores.map((score, at) => Math.log(sigmoid(at === label ? score : -score)))),
  Squared: (scores, label) =>
    sum(scores.map((score, at) => (sigmoid(score) - Number(at === label)) ** 2)) / 2,
};

export function choiceLoss(scores, correct) {
  return -Math.log(sum(correct.map((index) => Math.exp(scores[index]))) / sum(scores.map(Math.exp)));
}

/** The gradient by central differences, against which a hand-derived one can be checked. */
export function numericGradient(
  valueAt: (point: number[]) => number,
  point: readonly number[],
  step = 1e-5,
): number[] {
  return point.map(
    (value, index) =>
      (valueAt(point.with(index, value + step)) - valueAt(point.with(index, value - step))) / (2 * step),
  );
}

export function randomMatrix(random, rows, columns, density = 1) {
  const entry = () => (random.chance(density) ? Math.fround(random.normal()) : 0);
  return Array.from({ length: rows }, () => Array.from({ length: columns }, entry));
}

export function toSparse(workspace, matrix) {
  const rows = new SparseRows(workspace, matrix.length, matrix.flat().length);
  let end = 0;
  matrix.forEach((row, index) => {
    row.forEach((value, column) => {
      if (value === 0) return;
      rows.indices.view[end] = column;
      rows.values.view[end++] = value;
    });
    rows.starts.view[index + 1] = end;
  });
  return rows;
}

export function toDense({ starts, indices, values }, rows, columns) {
  return Array.from({ length: rows }, (_, row) => {
    const dense = new Array(columns).fill(0);
    for (let at = starts.view[row]; at < starts.view[row + 1]; at++)
      dense[indices.view[at]] += values.view[at];
    return dense;
  });
}

export function largestGap(left, right) {
  return Math.max(...Array.from(right, (value, index) => Math.abs(left[index] - value)));
}
