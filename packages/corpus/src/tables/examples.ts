import { InputError } from "@turnwise/core-types";
import type { Example } from "@turnwise/numerics";
import { shown } from "@turnwise/numerics";
import { foldName, present } from "../json/fields.ts";
import type { Table } from "./table.ts";
import { type TypedColumn, type TypedRow, typedColumns, typedRows } from "./typed-table.ts";

export interface TestExample extends Omit<Example, "label"> {
  readonly label?: string;
}

export interface TableExamples {
  readonly target: TypedColumn;
  /** The other columns, in the training table's order. */
  readonly features: readonly TypedColumn[];
  /** A row with no label teaches nothing and is left out, so there may be fewer than the table has. */
  readonly train: readonly Example[];
  /** One for each row of the test table. */
  readonly test: readonly TestExample[];
}

function targetIndex({ name, columns }: Table, target: string | undefined): number {
  if (target === undefined) return columns.length - 1;
  const exact = columns.findIndex((column) => column.name === target);
  const index =
    exact >= 0 ? exact : columns.findIndex((column) => foldName(column.name) === foldName(target));
  if (index >= 0) return index;
  const names = columns.slice(0, 30).map((column) => shown(column.name));
  throw new InputError(
    `--target: ${name} has no column ${shown(target)}. Its columns are ${names.join(", ")}`,
  );
}

/**
 * Examples for a learner. The training table alone gives each column its type; the test table's columns are
 * matched by name, and may lack the target, which is the last column unless it is named.
 */
export function tableExamples(train: Table, test?: Table, target?: string): TableExamples {
  const index = targetIndex(train, target);
  const columns = typedColumns(train, index);
  const { name } = columns[index]!;
  const exampleOf = ({ values, weight }: TypedRow): TestExample => {
    const label = values.get(name) as string | null | undefined;
    values.delete(name);
    return present({ features: values, label, weight });
  };
  const labelled = typedRows(train, columns)
    .map(exampleOf)
    .filter((example): example is Example => example.label !== undefined);
  if (labelled.length === 0)
    throw new InputError(`${train.name}: no row has a value in column ${shown(name)}`);
  return {
    target: columns[index]!,
    features: columns.toSpliced(index, 1),
    train: labelled,
    test: test === undefined ? [] : typedRows(test, columns, name).map(exampleOf),
  };
}
