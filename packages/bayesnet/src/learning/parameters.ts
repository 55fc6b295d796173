import { InputError } from "@turnwise/core-types";
import { Network } from "../network/network.ts";
import { checkTableSize, product } from "../network/table.ts";
import { type Dataset, MISSING } from "./dataset.ts";
import { crossTabulate } from "./partition.ts";

/** A variable, its parents' indices, and the counts that are not 0: all that its table depends on. */
export interface Family {
  readonly name: string;
  readonly states: readonly string[];
  readonly parents: readonly number[];
  /** Entries of the variable's table. */
  readonly entries: readonly number[];
  readonly counts: readonly number[];
}

type Shape = Pick<Family, "states" | "parents">;

function tableSizes(families: readonly Shape[]): number[] {
  const sizes = families.map(({ states }) => states.length);
  const tables = families.map(({ parents }, index) => product([...parents, index], sizes));
  checkTableSize(tables.reduce((sum, size) => sum + size, 0));
  return tables;
}

/** The row of a table that each row of data falls in. */
function tableRows({ columns }: Dataset, parents: readonly number[]): Int32Array {
  if (parents.length === 0) return new Int32Array(columns[0]!.values.length);
  const { states, values } = columns[parents.at(-1)!]!;
  if (parents.length === 1) return values;
  return tableRows({ columns }, parents.slice(0, -1)).map((outer, row) =>
    outer === MISSING || values[row] === MISSING ? MISSING : outer * states.length + values[row]!,
  );
}

/** Counts each family over the rows that have all of its members. */
export function countFamilies(dataset: Dataset, structure: readonly (readonly number[])[]): Family[] {
  const { columns, weights } = dataset;
  const sizes = tableSizes(columns.map(({ states }, index) => ({ states, parents: structure[index]! })));
  return columns.map((column, index) => {
    const { name, states } = column;
    const parents = structure[index]!;
    const rows = { groupOf: tableRows(dataset, parents), groups: sizes[index]! / states.length };
    const table = crossTabulate(rows, column, weights);
    const entries: number[] = [];
    for (let entry = 0; entry < table.length; entry++) if (table[entry]! > 0) entries.push(entry);
    return { name, states, parents, entries, counts: entries.map((entry) => table[entry]!) };
  });
}

/** (N_jk + α) / (N_j + r α). A row with nothing in it is uniform. */
function estimateTable({ states, entries, counts }: Family, size: number, pseudoCount: number): Float64Array {
  const table = new Float64Array(size).fill(pseudoCount);
  entries.forEach((entry, at) => {
    if (entry >= size) throw new InputError(`a table of ${size} numbers has no entry ${entry}`);
    table[entry]! += counts[at]!;
  });
  for (let start = 0; start < size; start += states.length) {
    const end = start + states.length;
    let total = 0;
    for (let at = start; at < end; at++) total += table[at]!;
    for (let at = start; at < end; at++) table[at] = total > 0 ? table[at]! / total : 1 / states.length;
  }
  return table;
}

/** The maximum-likelihood network, with `pseudoCount` added to every count. */
export function estimateNetwork(families: readonly Family[], pseudoCount: number): Network {
  const sizes = tableSizes(families);
  return new Network(
    families.map((family, index) => ({
      name: family.name,
      states: family.states,
      parents: family.parents.map((parent) => families[parent]!.name),
      table: estimateTable(family, sizes[index]!, pseudoCount),
    })),
  );
}
