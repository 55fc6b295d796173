import { InputError } from "@turnwise/core-types";
import * as z from "zod";
import { checked, shown } from "../checked.ts";
import { packDoubles, unpackDoubles } from "../packing.ts";
import { type ColumnScale, ColumnSummary } from "./column-scale.ts";
import { checkValue, forEachFeature } from "./features.ts";
import { type NamedFeatures, SparseVector } from "./learner.ts";

/** A numeric feature's name, or a feature's name and one of its categories. */
export type Column = string | readonly [name: string, category: string];

export interface VocabularyData {
  readonly columns: readonly Column[];
  /** Each column's center, factor and mean, packed. */
  readonly scales?: string | undefined;
}

export interface VocabularyOptions {
  /** Leaves out columns that are non-zero in fewer rows than this. Default 1. */
  readonly minCount?: number;
  /** Brings amounts to a common scale, and reads a missing one as the mean, not as 0. Default false. */
  readonly scaled?: boolean;
}

const dataSchema: z.ZodType<VocabularyData> = z.object({
  columns: z.array(z.union([z.string(), z.tuple([z.string(), z.string()])])),
  scales: z.string().optional(),
});

interface Tally {
  readonly amounts: ColumnSummary;
  categories?: Map<string, number>;
  missing: number;
}

function tally(rows: Iterable<NamedFeatures>): { tallies: Map<string, Tally>; rowCount: number } {
  const tallies = new Map<string, Tally>();
  let rowCount = 0;
  for (const row of rows) {
    rowCount++;
    forEachFeature(row, (value, name) => {
      let found = tallies.get(name);
      if (found === undefined) {
        found = { amounts: new ColumnSummary(), missing: 0 };
        tallies.set(name, found);
      }
      if (value == null) found.missing++;
      else if (typeof value !== "string") found.amounts.add(Number(value));
      else {
        found.categories ??= new Map();
        found.categories.set(value, (found.categories.get(value) ?? 0) + 1);
      }
    });
  }
  return { tallies, rowCount };
}

/**
 * Numbers named features: one column for each numeric feature, and one for each category of the others.
 *
 * @example Vocabulary.fit(rows, { minCount: 8 }).encode({ "word:bus": 1, lastAct: "request" })
 */
export class Vocabulary {
  readonly #columns: readonly Column[];
  readonly #scales: Float64Array | undefined;
  readonly #amounts = new Map<string, number>();
  readonly #categories = new Map<string, Map<string, number>>();
  /** The centred columns, which come first: what each holds in a row that leaves it out. */
  readonly #centredZeros: number[] = [];

  private constructor(columns: readonly Column[], scales?: Float64Array) {
    this.#columns = columns;
    this.#scales = scales;
    columns.forEach((column, index) => {
      const [indices, key] =
        typeof column === "string" ? [this.#amounts, column] : [this.#categoriesOf(column[0]), column[1]];
      if (indices.has(key)) throw new InputError(`vocabulary: ${shown(key)} is listed twice`);
      indices.set(key, index);
    });
    for (let index = 0; scales?.[3 * index]; index++) this.#centredZeros.push(this.#scaled(0, index));
  }

  static fit(rows: Iterable<NamedFeatures>, options: VocabularyOptions = {}): Vocabulary {
    const minCount = Math.max(1, options.minCount ?? 1);
    const { tallies, rowCount } = tally(rows);
    const kept: { column: Column; scale?: ColumnScale }[] = [];
    for (const [name, { amounts, categories = [], missing }] of tallies) {
      if (amounts.nonZeros >= minCount) {
        kept.push({ column: name, scale: amounts.scale(rowCount - missing, rowCount) });
      }
      for (const [category, count] of categories) {
        if (count >= minCount) kept.push({ column: [name, category] });
      }
    }
    if (!options.scaled) return new Vocabulary(kept.map(({ column }) => column));

    kept.sort((a, b) => Number(!a.scale?.center) - Number(!b.scale?.center));
    const scales = kept.flatMap(({ scale }) =>
      scale ? [scale.center, scale.factor, scale.mean] : [0, 1, 0],
    );
    return new Vocabulary(
      kept.map(({ column }) => column),
      Float64Array.from(scales),
    );
  }

  /** Numeric features only, numbered in the order given. */
  static fromNames(names: readonly string[]): Vocabulary {
    return new Vocabulary([...names]);
  }

  static fromData(data: VocabularyData): Vocabulary {
    const { columns, scales } = checked(dataSchema, data, "vocabulary");
    return new Vocabulary(
      columns,
      scales === undefined ? undefined : unpackDoubles(scales, 3 * columns.length),
    );
  }

  get size(): number {
    return this.#columns.length;
  }

  /** Features and categories that the vocabulary lacks are left out. */
  encode(features: NamedFeatures): SparseVector {
    const values = this.#centredZeros.slice();
    const indices = values.map((_, index) => index);
    const centred = values.length;
    forEachFeature(features, (value, name) => {
      checkValue(value, name);
      const isCategory = typeof value === "string";
      const index = isCategory ? this.#categories.get(name)?.get(value) : this.#amounts.get(name);
      if (index === undefined) return;
      const amount = isCategory ? 1 : this.#scaled(value, index);
      if (index < centred) values[index] = amount;
      else if (amount !== 0) {
        indices.push(index);
        values.push(amount);
      }
    });
    return new SparseVector(new Int32Array(indices), new Float32Array(values));
  }

  toData(): VocabularyData {
    const columns = this.#columns.map(
      (column): Column => (typeof column === "string" ? column : [...column]),
    );
    return this.#scales ? { columns, scales: packDoubles(this.#scales) } : { columns };
  }

  #scaled(value: number | boolean | null | undefined, index: number): number {
    const scales = this.#scales;
    if (scales === undefined) return Number(value ?? 0);
    return (Number(value ?? scales[3 * index + 2]) - scales[3 * index]!) * scales[3 * index + 1]!;
  }

  #categoriesOf(name: string): Map<string, number> {
    if (!this.#categories.has(name)) this.#categories.set(name, new Map());
    return this.#categories.get(name)!;
  }
}
