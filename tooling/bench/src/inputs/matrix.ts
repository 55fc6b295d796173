import { type Example, SparseVector } from "@turnwise/numerics";

/** Labelled rows in compressed sparse form: row r owns the entries from `starts[r]` to `starts[r + 1]`. */
export interface Matrix {
  readonly columns: number;
  readonly starts: readonly number[];
  readonly indices: readonly number[];
  readonly values: readonly number[];
  /** Numbered from 0. A test row whose label is not among the training rows' has −1. */
  readonly labels: readonly number[];
}

export interface Problem {
  readonly train: Matrix;
  readonly test: Matrix;
  readonly labelCount: number;
}

export function matrixOf(rows: readonly SparseVector[], columns: number, labels: readonly number[]): Matrix {
  const starts = [0];
  const indices: number[] = [];
  const values: number[] = [];
  for (const row of rows) {
    // LIBLINEAR needs each row's columns in order.
    const order = [...row.indices.keys()].sort((a, b) => row.indices[a]! - row.indices[b]!);
    for (const at of order) {
      indices.push(row.indices[at]!);
      values.push(Number(row.values[at]!.toPrecision(5)));
    }
    starts.push(indices.length);
  }
  return { columns, starts, indices, values, labels };
}

/** Names are padded so that a classifier, which sorts them, keeps their numbers. */
export function examplesOf({
  starts,
  indices,
  values,
  labels,
}: Matrix): (Example & { features: SparseVector })[] {
  return labels.map((label, row) => ({
    label: String(label).padStart(6, "0"),
    features: new SparseVector(
      Int32Array.from(indices.slice(starts[row], starts[row + 1])),
      Float32Array.from(values.slice(starts[row], starts[row + 1])),
    ),
  }));
}

/** Each row times `weights`, which has a row of `width` numbers for each column, in double precision. */
export function product(matrix: Matrix, weights: Float32Array, width: number): Float64Array[] {
  const { starts, indices, values, labels } = matrix;
  return labels.map((_, row) => {
    const sums = new Float64Array(width);
    for (let entry = starts[row]!; entry < starts[row + 1]!; entry++) {
      const value = values[entry]!;
      const offset = indices[entry]! * width;
      for (let at = 0; at < width; at++) sums[at]! += value * weights[offset + at]!;
    }
    return sums;
  });
}
