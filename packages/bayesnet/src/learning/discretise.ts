import type { FeatureValue } from "@turnwise/numerics";
import { type Bins, binNames, binOf, cutsOf, type Observation } from "./binning.ts";
import { type Column, MISSING } from "./dataset.ts";
import { LEFT_OUT, type RawColumn } from "./raw-columns.ts";

/** How a feature's values become a variable's states. */
export type Coding =
  { readonly kind: "category" | "flag" } | { readonly kind: "amount"; readonly cuts: readonly number[] };

export interface CodedColumn extends Column {
  readonly coding: Coding;
}

export interface Binning {
  readonly bins: Bins;
  /** Each row's label, which "mdl" needs. */
  readonly labels?: Int32Array;
  readonly weights?: Float64Array | undefined;
  /** A numeric column with no more values than this has a state named after each, in place of bins. */
  readonly keptValues?: number;
}

/** Turns one feature's values into states. A value that has no state is missing. */
export class Discretiser {
  /** The state of a row that leaves the feature out. */
  readonly leftOut: number;
  readonly #coding: Coding;
  readonly #stateOf: Map<string, number>;
  readonly #whenFalse: number;
  readonly #whenTrue: number;

  constructor(coding: Coding, states: readonly string[]) {
    this.#coding = coding;
    this.#stateOf = new Map(states.map((state, index) => [state, index]));
    this.#whenFalse = this.#lookUp(false);
    this.#whenTrue = this.#lookUp(true);
    this.leftOut = coding.kind === "category" ? MISSING : this.#whenFalse;
  }

  stateOf(value: FeatureValue): number {
    if (typeof value === "boolean") return value ? this.#whenTrue : this.#whenFalse;
    return value == null ? MISSING : this.#lookUp(value);
  }

  #lookUp(value: string | number | boolean): number {
    const coding = this.#coding;
    if (coding.kind === "amount")
      return typeof value === "string" ? MISSING : binOf(coding.cuts, Number(value));
    const isFlag = coding.kind === "flag" && (value === 0 || value === 1);
    return this.#stateOf.get(String(isFlag ? value === 1 : value)) ?? MISSING;
  }
}

function observationsOf({ codes, distinct }: RawColumn, { labels, weights }: Binning): Observation[] {
  // Rows that agree in amount and label are merged, which makes sparse and whole-numbered columns cheap.
  const merged = new Map<number, { amount: number; label: number; weight: number }>();
  codes.forEach((code, row) => {
    if (distinct[code] === null) return;
    const label = labels?.[row] ?? 0;
    const key = label * distinct.length + code;
    if (!merged.has(key)) merged.set(key, { amount: Number(distinct[code] ?? 0), label, weight: 0 });
    merged.get(key)!.weight += weights?.[row] ?? 1;
  });
  return [...merged.values()];
}

function variableOf(column: RawColumn, binning: Binning): { coding: Coding; states: string[] } {
  const { codes, distinct } = column;
  const known = distinct.filter((value) => value != null);
  const isCategory = known.length === 0 || known.some((value) => typeof value === "string");
  if (!isCategory && known.some((value) => typeof value === "number")) {
    const observations = observationsOf(column, binning);
    const amounts = new Set(observations.map(({ amount }) => amount));
    const kept = amounts.size <= (binning.keptValues ?? 0) ? [...amounts].sort((a, b) => a - b) : undefined;
    const cuts = kept?.slice(0, -1) ?? cutsOf(observations, binning.bins);
    return { coding: { kind: "amount", cuts }, states: kept?.map(String) ?? binNames(cuts) };
  }
  if (!isCategory && codes.includes(LEFT_OUT)) known.push(false);
  return {
    coding: { kind: isCategory ? "category" : "flag" },
    states: [...new Set(known.map(String))].sort(),
  };
}

/**
 * A column with any string in it is a category, one with numbers is binned, and one of booleans is a flag.
 * The result takes over the raw column's memory. A column with no value at all has no states.
 */
export function discretise(column: RawColumn, binning: Binning): CodedColumn {
  const { coding, states } = variableOf(column, binning);
  const discretiser = new Discretiser(coding, states);
  const stateOfCode = Int32Array.from(column.distinct, (value) => discretiser.stateOf(value));
  stateOfCode[LEFT_OUT] = discretiser.leftOut;
  const values = column.codes;
  for (let row = 0; row < values.length; row++) values[row] = stateOfCode[values[row]!]!;
  return { name: column.name, states, values, coding };
}
