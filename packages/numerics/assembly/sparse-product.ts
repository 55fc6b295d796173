import { bytesOf, floatAt, integerAt, rowAt, setFloat } from "./arrays";
import { plusProduct } from "./lanes";

/** V8 issues a step's loads before its arithmetic, so with more sums than this its 16 registers spill. */
const MOST_VECTORS = 6;

/** The product for 4 × `vectors` columns. Inlined with a constant count, so that the sums stay in registers. */
function multiplyPanel(
  starts: usize,
  indices: usize,
  values: usize,
  rows: i32,
  matrix: usize,
  width: i32,
  product: usize,
  vectors: i32,
): void {
  for (let row = 0; row < rows; row++) {
    let sum0 = f32x4.splat(0);
    let sum1 = f32x4.splat(0);
    let sum2 = f32x4.splat(0);
    let sum3 = f32x4.splat(0);
    let sum4 = f32x4.splat(0);
    let sum5 = f32x4.splat(0);
    const end = bytesOf(integerAt(starts, row + 1));
    for (let at = bytesOf(integerAt(starts, row)); at < end; at += 4) {
      const source = rowAt(matrix, load<i32>(indices + at), width);
      const value = v128.load32_splat(values + at);
      sum0 = plusProduct(sum0, value, v128.load(source));
      if (vectors > 1) sum1 = plusProduct(sum1, value, v128.load(source, 16));
      if (vectors > 2) sum2 = plusProduct(sum2, value, v128.load(source, 32));
      if (vectors > 3) sum3 = plusProduct(sum3, value, v128.load(source, 48));
      if (vectors > 4) sum4 = plusProduct(sum4, value, v128.load(source, 64));
      if (vectors > 5) sum5 = plusProduct(sum5, value, v128.load(source, 80));
    }
    const target = rowAt(product, row, width);
    v128.store(target, sum0);
    if (vectors > 1) v128.store(target, sum1, 16);
    if (vectors > 2) v128.store(target, sum2, 32);
    if (vectors > 3) v128.store(target, sum3, 48);
    if (vectors > 4) v128.store(target, sum4, 64);
    if (vectors > 5) v128.store(target, sum5, 80);
  }
}

function termAt(indices: usize, values: usize, at: i32, vector: usize): f32 {
  return floatAt(values, at) * floatAt(vector, integerAt(indices, at));
}

function multiplyVector(
  starts: usize,
  indices: usize,
  values: usize,
  rows: i32,
  vector: usize,
  product: usize,
): void {
  for (let row = 0; row < rows; row++) {
    const end = integerAt(starts, row + 1);
    let at = integerAt(starts, row);
    let even: f32 = 0;
    let odd: f32 = 0;
    for (; at + 1 < end; at += 2) {
      even += inline.always(termAt(indices, values, at, vector));
      odd += inline.always(termAt(indices, values, at + 1, vector));
    }
    if (at < end) even += termAt(indices, values, at, vector);
    setFloat(product, row, even + odd);
  }
}

/** product = sparse rows × matrix. Both matrices are `width` wide: 1, or a multiple of 4. */
export function sparseProduct(
  starts: usize,
  indices: usize,
  values: usize,
  rows: i32,
  matrix: usize,
  width: i32,
  product: usize,
): void {
  if (width === 1) multiplyVector(starts, indices, values, rows, matrix, product);
  for (let done = 0; done + 4 <= width; ) {
    const vectors = min((width - done) >> 2, MOST_VECTORS);
    const from = matrix + bytesOf(done);
    const to = product + bytesOf(done);
    if (vectors === 6) inline.always(multiplyPanel(starts, indices, values, rows, from, width, to, 6));
    if (vectors === 5) inline.always(multiplyPanel(starts, indices, values, rows, from, width, to, 5));
    if (vectors === 4) inline.always(multiplyPanel(starts, indices, values, rows, from, width, to, 4));
    if (vectors === 3) inline.always(multiplyPanel(starts, indices, values, rows, from, width, to, 3));
    if (vectors === 2) inline.always(multiplyPanel(starts, indices, values, rows, from, width, to, 2));
    if (vectors === 1) inline.always(multiplyPanel(starts, indices, values, rows, from, width, to, 1));
    done += 4 * vectors;
  }
}
