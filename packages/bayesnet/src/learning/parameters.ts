import { InputError } from "@turnwise/core-types";
import { Network } from "../network/network.ts";
import { checkTableSize, product } from "../network/table.ts";
import type { Counter } from "./counter.ts";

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

/** Refuses tables that would not fit. */
function checkedTableSizes(families: readonly Shape[]): number[] {
  const sizes = families.map(({ states }) => states.length);
  const tables = families.map(({ parents }, index) => product([...parents, index], sizes));
  checkTableSize(tables.reduce((sum, size) => sum + size, 0));
  return tables;
}

/** Counts each family over the rows that have all of its members. */
export function countFamilies(counter: Counter, structure: readonly (readonly number[])[]): Family[] {
  const { columns } = counter.dataset;
  checkedTableSizes(columns.map(({ states }, index) => ({ states, parents: structure[index]! })));
  return columns.map((column, index) => {
    const { name, states } = column;
    const parents = structure[index]!;
    const table = counter.table(
      parents.map((parent) => columns[parent]!),
      column,
    );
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
  const sizes = checkedTableSizes(families);
  return new Network(
    families.map((family, index) => ({
      name: family.name,
      states: family.states,
      parents: family.parents.map((parent) => families[parent]!.name),
      table: estimateTable(family, sizes[index]!, pseudoCount),
    })),
  );
}
