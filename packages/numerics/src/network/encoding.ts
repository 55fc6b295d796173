import { InputError } from "@turnwise/core-types";
import type { SparseRows } from "../kernels/sparse-rows.ts";
import { checkFeatures, isNamed } from "../learning/features.ts";
import { type Features, type NamedFeatures, SparseVector } from "../learning/learner.ts";
import { Vocabulary, type VocabularyData } from "../learning/vocabulary.ts";

export type Vector = SparseVector | Float32Array;

/** A vocabulary for named features, or the number of columns for numbered ones. */
export type EncodingData = VocabularyData | number;

/** The most entries that `Encoding.write` makes of a vector. */
export function entriesIn(vector: Vector): number {
  return (vector instanceof SparseVector ? vector.indices.length : vector.length) + 1;
}

function columnsIn(vector: Vector): number {
  if (!(vector instanceof SparseVector)) return vector.length;
  const { indices } = vector;
  let columns = 0;
  for (let at = 0; at < indices.length; at++) if (indices[at]! >= columns) columns = indices[at]! + 1;
  return columns;
}

/** How a model reads features: named ones are numbered and scaled, and numbered ones are used as they are. */
export class Encoding {
  /** The number of columns. One more, the constant 1 at index `size`, carries the bias. */
  readonly size: number;
  readonly #vocabulary: Vocabulary | undefined;

  private constructor(columns: Vocabulary | number) {
    this.size = typeof columns === "number" ? columns : columns.size;
    this.#vocabulary = typeof columns === "number" ? undefined : columns;
  }

  /** The first row decides between named and numbered features; `vectorOf` refuses the other kind. */
  static fit(rows: readonly Features[]): Encoding {
    if (isNamed(rows[0]!)) return new Encoding(Vocabulary.fit(rows.filter(isNamed), { scaled: true }));
    return new Encoding(
      rows.reduce((most, row) => (isNamed(row) ? most : Math.max(most, columnsIn(row))), 0),
    );
  }

  static fromData(data: EncodingData): Encoding {
    return new Encoding(typeof data === "number" ? data : Vocabulary.fromData(data));
  }

  toData(): EncodingData {
    return this.#vocabulary?.toData() ?? this.size;
  }

  vectorOf(features: Features): Vector {
    const vocabulary = this.#vocabulary;
    if (isNamed(features) !== (vocabulary !== undefined)) {
      const [expected, got] = vocabulary ? ["named", "numbered"] : ["numbered", "named"];
      throw new InputError(`features must be ${expected}, as in the first training example, got ${got} ones`);
    }
    return vocabulary ? vocabulary.encode(features as NamedFeatures) : (features as Vector);
  }

  /** Writes one row: the non-zero entries in known columns, then the bias. */
  write(vector: Vector, rows: SparseRows, row: number): void {
    const { size } = this;
    const indices = vector instanceof SparseVector ? vector.indices : undefined;
    const values = vector instanceof SparseVector ? vector.values : vector;
    const starts = rows.starts.view;
    const toIndices = rows.indices.view;
    const toValues = rows.values.view;
    if (indices !== undefined && indices.length !== values.length) checkFeatures(vector);
    let end = starts[row]!;
    for (let at = 0; at < values.length; at++) {
      const index = indices === undefined ? at : indices[at]!;
      const value = values[at]!;
      if (index < 0 || !Number.isFinite(value)) checkFeatures(vector);
      if (index >= size || value === 0) continue;
      toIndices[end] = index;
      toValues[end++] = value;
    }
    toIndices[end] = size;
    toValues[end] = 1;
    starts[row + 1] = end + 1;
  }
}
