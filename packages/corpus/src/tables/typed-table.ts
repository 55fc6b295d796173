import { atPlace, InputError } from "@turnwise/core-types";
import { shown } from "@turnwise/numerics";
import { foldName } from "../json/fields.ts";
import { typeOfColumn } from "./column-types.ts";
import { numberReader } from "./number-column.ts";
import { plainNumber } from "./numbers.ts";
import type { ColumnType, Table } from "./table.ts";

export interface TypedColumn {
  readonly name: string;
  readonly type: ColumnType;
  /** A category's states: as declared, or else in order of first use. Empty for a number. */
  readonly states: readonly string[];
}

export interface TypedRow {
  /** By column name, with `null` for a missing value. A sparse row leaves out the numbers that are 0. */
  readonly values: Map<string, number | string | null>;
  readonly weight?: number;
}

export interface TypedTable {
  readonly columns: readonly TypedColumn[];
  readonly rows: readonly TypedRow[];
}

/** `+1` and `1.0`, or `TRUE` and `true`, are one state in LIBSVM, and where a test table respells a training one. */
function stateKey(cell: string): string | number {
  return (cell.length < 16 ? plainNumber(cell) : undefined) ?? foldName(cell);
}

function statesUsed({ format, rows }: Table, column: number): string[] {
  const keyOf = format === "libsvm" ? stateKey : (cell: string): string => cell;
  const spellings = new Set<string | null>();
  for (const { cells, columns } of rows) {
    const at = columns?.lastIndexOf(column) ?? column;
    spellings.add(at < 0 ? "0" : cells[at]!);
  }
  const states = new Map<string | number, string>();
  for (const cell of spellings) if (cell !== null && !states.has(keyOf(cell))) states.set(keyOf(cell), cell);
  return [...states.values()];
}

/** The column at `target` holds categories, whatever they look like. */
export function typedColumns(table: Table, target?: number): TypedColumn[] {
  return table.columns.map(({ name, states }, column) => {
    const type = column === target ? "category" : typeOfColumn(table, column);
    return { name, type, states: type === "number" ? [] : (states ?? statesUsed(table, column)) };
  });
}

function stateReader(states: readonly string[]): (cell: string) => string {
  const exact = new Set(states);
  const byKey = new Map(states.map((state) => [stateKey(state), state]));
  return (cell) => (exact.has(cell) ? cell : (byKey.get(stateKey(cell)) ?? cell));
}

/** For each of the table's columns, the wanted column of that name, if there is one. */
function matchColumns(
  table: Table,
  wanted: readonly TypedColumn[],
  optional?: string,
): (TypedColumn | undefined)[] {
  const exact = new Map(wanted.map((column) => [column.name, column]));
  const folded = new Map(wanted.map((column) => [foldName(column.name), column]));
  const matched = table.columns.map(({ name }) => exact.get(name) ?? folded.get(foldName(name)));
  const found = new Set(matched);
  // LIBSVM never names a feature that is 0 throughout.
  const mayLack = ({ name }: TypedColumn): boolean =>
    name === optional || (table.format === "libsvm" && /^\d+$/.test(name));
  const lacking = wanted.find((column) => !found.has(column) && !mayLack(column));
  if (lacking === undefined) return matched;
  throw new InputError(`${table.name}: found no column ${shown(lacking.name)}, which the training table has`);
}

/** A table's rows with the types of `wanted`, which may come from another table. Only `optional` may be absent. */
export function typedRows(table: Table, wanted: readonly TypedColumn[], optional?: string): TypedRow[] {
  const matched = matchColumns(table, wanted, optional);
  const readers = matched.map(
    (column, index) =>
      column && (column.type === "number" ? numberReader(table, index) : stateReader(column.states)),
  );
  const sparseDefaults = matched.flatMap((column, index) =>
    column?.type === "category" ? [[column.name, table.columns[index]!.states?.[0] ?? "0"] as const] : [],
  );
  return table.rows.map(({ line, cells, columns, weight }) => {
    const values: TypedRow["values"] = new Map(columns === undefined ? [] : sparseDefaults);
    let name: string | undefined;
    try {
      for (let at = 0; at < cells.length; at++) {
        const index = columns?.[at] ?? at;
        name = matched[index]?.name;
        if (name !== undefined) values.set(name, cells[at] === null ? null : readers[index]!(cells[at]!));
      }
    } catch (error) {
      // The place is worded only on failure, since a table has millions of cells.
      atPlace(`${table.name}, line ${line}, column ${name}`, () => {
        throw error;
      });
    }
    return weight === undefined ? { values } : { values, weight };
  });
}

/** Every column with its type and states, in the file's order, as learning a network needs them. */
export function typedTable(table: Table): TypedTable {
  const columns = typedColumns(table);
  return { columns, rows: typedRows(table, columns) };
}
