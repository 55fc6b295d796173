import { InputError } from "@turnwise/core-types";

/** The most numbers that a network's tables may hold, one by one or together: 512 MiB. */
const LARGEST_TABLE = 2 ** 26;

/** Three thirds typed as 0.33 miss 1 by this much. */
const ROUNDING = 0.01 + 1e-9;
/** Rows this close to 1 are left alone, so that a network written and read back keeps its bits. */
const EXACT = 1e-10;

/** How many combinations of states the variables have. */
export function product(variables: Iterable<number>, sizes: readonly number[]): number {
  let size = 1;
  for (const variable of variables) size *= sizes[variable]!;
  return size;
}

export function checkTableSize(size: number): number {
  if (size <= LARGEST_TABLE) return size;
  throw new InputError(`a network's tables may hold ${LARGEST_TABLE} numbers, and these need ${size}`);
}

/** Mends a row of probabilities that misses 1 by rounding, and refuses any other fault. */
export function normaliseRow(table: Float64Array, start: number, length: number): void {
  let sum = 0;
  for (let at = start; at < start + length; at++) {
    if (!(table[at]! >= 0)) throw new InputError(`a probability must be from 0 to 1, got ${table[at]}`);
    sum += table[at]!;
  }
  if (Math.abs(sum - 1) > ROUNDING) {
    const row = table.subarray(start, start + Math.min(length, 8)).join(", ") + (length > 8 ? ", …" : "");
    throw new InputError(`the row ${row} must sum to 1, got ${Number(sum.toPrecision(6))}`);
  }
  if (Math.abs(sum - 1) > EXACT) for (let at = start; at < start + length; at++) table[at]! /= sum;
}

/** How far each variable of a table moves its index, when the last one runs fastest. */
export function stridesOf(scope: readonly number[], sizes: readonly number[]): number[] {
  const strides = scope.map(() => 1);
  for (let at = scope.length - 1; at > 0; at--) strides[at - 1] = strides[at]! * sizes[scope[at]!]!;
  return strides;
}

/** The state of each variable of a table at one of its entries. */
export function statesAt(entry: number, scope: readonly number[], sizes: readonly number[]): number[] {
  return stridesOf(scope, sizes).map((stride, at) => Math.floor(entry / stride) % sizes[scope[at]!]!);
}

/** Σ state × stride for each combination of the variables' states, the last one running fastest. */
export function offsetsOf(
  scope: readonly number[],
  sizes: readonly number[],
  strides: readonly number[],
): number[] {
  const offsets = [0];
  for (let at = scope.length - 1; at >= 0; at--) {
    const added = offsets.length * (sizes[scope[at]!]! - 1);
    for (let entry = 0; entry < added; entry++) offsets.push(offsets[entry]! + strides[at]!);
  }
  return offsets;
}

export function rowsOf(table: Float64Array, width: number): Float64Array[] {
  return Array.from({ length: table.length / width }, (_, row) =>
    table.subarray(row * width, (row + 1) * width),
  );
}
