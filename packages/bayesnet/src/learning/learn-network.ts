import { InputError } from "@turnwise/core-types";
import { checked, type NamedFeatures, shown } from "@turnwise/numerics";
import { z } from "zod";
import { type Network, positionsOf } from "../network/network.ts";
import { discretise } from "./discretise.ts";
import { k2 } from "./k2.ts";
import { countFamilies, estimateNetwork } from "./parameters.ts";
import { rawColumnsOf } from "./raw-columns.ts";

export interface LearnOptions {
  /** The columns in K2's order: only earlier ones can be parents. Default: as they first appear in the rows. */
  readonly columns?: readonly string[] | undefined;
  /** Default 3. */
  readonly maxParents?: number | undefined;
  /** Added to every count. Default 0.5. */
  readonly pseudoCount?: number | undefined;
  /** A numeric column with more values than this is cut into so many equally full bins. Default 10. */
  readonly bins?: number | undefined;
  /** How many rows each row counts as. Default 1 each. */
  readonly weights?: readonly number[] | undefined;
}

const optionsSchema = z.strictObject({
  columns: z.array(z.string()).optional(),
  maxParents: z.int().min(0).default(3),
  pseudoCount: z.number().min(0).default(0.5),
  bins: z.int().min(2).default(10),
  weights: z.array(z.number().min(0)).optional(),
});

/**
 * A network for a table: its structure by K2 from an empty graph, its tables by maximum likelihood.
 *
 * @example learnNetwork([{ rain: "yes", grass: "wet" }, { rain: "no", grass: null }], { maxParents: 2 })
 */
export function learnNetwork(rows: readonly NamedFeatures[], options: LearnOptions = {}): Network {
  const {
    columns: names,
    maxParents,
    pseudoCount,
    bins,
    ...rest
  } = checked(optionsSchema, options, "learning");
  if (rows.length === 0) throw new InputError("no rows: learning needs at least one");
  const weights = rest.weights && Float64Array.from(rest.weights);
  if (weights !== undefined && weights.length !== rows.length) {
    throw new InputError(`${rows.length} rows need as many weights, got ${weights.length}`);
  }
  if (names !== undefined) positionsOf(names, "column");
  const columns = rawColumnsOf(rows, names)
    .slice(0, names?.length)
    .map((column) => discretise(column, { bins, weights, keptValues: bins }));
  const empty = columns.find(({ states }) => states.length === 0);
  if (empty !== undefined) throw new InputError(`column ${shown(empty.name)} has no value in any row`);
  const dataset = { columns, weights };
  const noParents = columns.map(() => []);
  return estimateNetwork(countFamilies(dataset, k2(dataset, maxParents, noParents)), pseudoCount);
}
