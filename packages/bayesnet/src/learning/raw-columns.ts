import { atPlace, InputError } from "@turnwise/core-types";
import {
  checkFeatures,
  type Features,
  type FeatureValue,
  forEachFeature,
  isNamed,
  SparseVector,
} from "@turnwise/numerics";

/** Rows × columns: 1 GiB. */
const MOST_CELLS = 2 ** 28;

/** Codes that stand for the same value in every column. */
export const LEFT_OUT = 0;
const [NULL, FALSE, TRUE] = [1, 2, 3];

/** One feature as the rows give it, each distinct value standing once. */
export class RawColumn {
  readonly name: string;
  /** For each row, an index into `distinct`. */
  readonly codes: Int32Array;
  /** The places of false and true are empty until they occur. */
  readonly distinct: FeatureValue[] = [undefined, null, undefined, undefined];
  readonly #codeOf = new Map<FeatureValue, number>();

  constructor(name: string, rows: number) {
    this.name = name;
    this.codes = new Int32Array(rows);
  }

  set(row: number, value: FeatureValue): void {
    if (typeof value === "boolean") {
      this.codes[row] = value ? TRUE : FALSE;
      this.distinct[value ? TRUE : FALSE] = value;
    } else if (value == null) this.codes[row] = NULL;
    else this.codes[row] = this.#codeOf.get(value) ?? this.#add(value, row);
  }

  #add(value: FeatureValue, row: number): number {
    if (typeof value !== "string" && !Number.isFinite(value)) {
      atPlace(`row ${row + 1}`, () => checkFeatures(new Map([[this.name, value]])));
    }
    this.#codeOf.set(value, this.distinct.length);
    return this.distinct.push(value) - 1;
  }
}

/** Visits features of any form, naming numbered ones by their index. */
export function forEachValue(features: Features, visit: (value: FeatureValue, name: string) => void): void {
  if (isNamed(features)) forEachFeature(features, visit);
  else if (features instanceof SparseVector) {
    const sums = new Map<string, number>();
    features.indices.forEach((index, at) => {
      sums.set(String(index), (sums.get(String(index)) ?? 0) + features.values[at]!);
    });
    sums.forEach(visit);
  } else for (let index = 0; index < features.length; index++) visit(features[index], String(index));
}

/** The columns of some rows: those in `names`, then the rest in the order in which they first appear. */
export function rawColumnsOf(rows: readonly Features[], names: readonly string[] = []): RawColumn[] {
  const columns = new Map<string, RawColumn>();
  function columnNamed(name: string): RawColumn {
    let column = columns.get(name);
    if (column !== undefined) return column;
    if ((columns.size + 1) * rows.length > MOST_CELLS) {
      throw new InputError(`${rows.length} rows may have ${columns.size} columns, and these have more`);
    }
    column = new RawColumn(name, rows.length);
    columns.set(name, column);
    return column;
  }
  names.forEach(columnNamed);

  // Rows mostly list their features in one order, so the last row's order saves looking names up.
  const lastOrder: RawColumn[] = [];
  let row = 0;
  let position = 0;
  function visit(value: FeatureValue, name: string): void {
    if (lastOrder[position]?.name !== name) lastOrder[position] = columnNamed(name);
    lastOrder[position++]!.set(row, value);
  }
  for (; row < rows.length; row++) {
    position = 0;
    forEachValue(rows[row]!, visit);
  }
  return [...columns.values()];
}
