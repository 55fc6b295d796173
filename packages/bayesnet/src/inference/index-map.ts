import { offsetsOf, product, stridesOf } from "../network/table.ts";

/** A table with no more runs than this gets inner offsets only. */
const INNER_OFFSETS = 32;

/**
 * The way from the entries of a table to those of a table over some of its variables, in the form that the
 * kernels read: run length, step within a run, the numbers of inner and outer offsets, then those offsets.
 */
export function indexMap(from: readonly number[], to: readonly number[], sizes: readonly number[]): number[] {
  const toStrides = stridesOf(to, sizes);
  const strides = from.map((variable) => toStrides[to.indexOf(variable)] ?? 0);
  const step = strides.at(-1) === 1 ? 1 : 0;
  let runStart = from.length;
  let run = 1;
  while (runStart > 0 && strides[runStart - 1] === step * run) run *= sizes[from[--runStart]!]!;

  const enough = Math.max(INNER_OFFSETS, Math.sqrt(product(from, sizes) / run));
  let innerStart = runStart;
  for (let count = 1; innerStart > 0 && count < enough; ) count *= sizes[from[--innerStart]!]!;
  const inner = offsetsOf(from.slice(innerStart, runStart), sizes, strides.slice(innerStart));
  const outer = offsetsOf(from.slice(0, innerStart), sizes, strides);
  return [run, step, inner.length, outer.length].concat(inner, outer);
}
