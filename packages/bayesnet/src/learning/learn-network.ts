import { InputError } from "@turnwise/core-types";
import { checked, type NamedFeatures, shown } from "@turnwise/numerics";
import * as z from "zod";
import { type Network, positionsOf } from "../network/network.ts";
import { Counter } from "./counter.ts";
import type { Dataset } from "./dataset.ts";
import { discretise } from "./discretise.ts";
import { k2 } from "./k2.ts";
import { countFamilies, estimateNetwork } from "./parameters.ts";
import { rawColumnsOf } from "./raw-columns.ts";

export interface DatasetOptions {
  /** The columns in K2's order: only earlier ones can be parents. Default: as they first appear in the rows. */
  readonly columns?: readonly string[] | undefined;
  /** A numeric column with more values than this is cut into so many equally full bins. Default 10. */
  readonly bins?: number | undefined;
  /** How many rows each row counts as. Default 1 each. */
  readonly weights?: readonly number[] | undefined;
}

export interface SearchOptions {
  /** Default 3. */
  readonly maxParents?: number | undefined;
  /** Added to every count. Default 0.5. */
  readonly pseudoCount?: number | undefined;
}

const datasetSchema = z.strictObject({
  columns: z.array(z.string()).optional(),
  bins: z.int().min(2).default(10),
  weights: z.array(z.number().min(0)).optional(),
});

const searchSchema = z.strictObject({
  maxParents: z.int().min(0).default(3),
  pseudoCount: z.number().min(0).default(0.5),
});

/** A table with its values numbered, which takes longer than a search and can serve many. */
export function datasetOf(rows: readonly NamedFeatures[], options: DatasetOptions = {}): Dataset {
  const { columns: names, bins, weights: given } = checked(datasetSchema, options, "learning");
  if (rows.length === 0) throw new InputError("no rows: learning needs at least one");
  if (given !== undefined && given.length !== rows.length) {
    throw new InputError(`${rows.length} rows need as many weights, got ${given.length}`);
  }
  if (names !== undefined) positionsOf(names, "column");
  const weights = given?.some((weight) => weight !== 1) ? Float64Array.from(given) : undefined;
  const columns = rawColumnsOf(rows, names)
    .slice(0, names?.length)
    .map((column) => discretise(column, { bins, weights, keptValues: bins }));
  const empty = columns.find(({ states }) => states.length === 0);
  if (empty !== undefined) throw new InputError(`column ${shown(empty.name)} has no value in any row`);
  return { columns, weights };
}

/** The structure by K2 from an empty graph, and the tables by maximum likelihood. */
export function learnFromDataset(dataset: Dataset, options: SearchOptions = {}): Network {
  const { maxParents, pseudoCount } = checked(searchSchema, options, "learning");
  const counter = new Counter(dataset);
  const noParents = dataset.columns.map(() => []);
  return estimateNetwork(countFamilies(counter, k2(counter, maxParents, noParents)), pseudoCount);
}

/** @example learnNetwork([{ rain: "yes", grass: "wet" }, { rain: "no", grass: null }], { maxParents: 2 }) */
export function learnNetwork(
  rows: readonly NamedFeatures[],
  { maxParents, pseudoCount, ...options }: DatasetOptions & SearchOptions = {},
): Network {
  return learnFromDataset(datasetOf(rows, options), { maxParents, pseudoCount });
}
