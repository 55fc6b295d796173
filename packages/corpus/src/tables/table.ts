export type TableFormat = "csv" | "arff" | "libsvm";

export type ColumnType = "number" | "category";

export interface Column {
  readonly name: string;
  /** Absent where the file does not declare it, as in CSV. */
  readonly type?: ColumnType;
  /** A category's states, where the file declares them. */
  readonly states?: readonly string[];
}

export interface TableRow {
  /** Where it starts in the file, from 1. */
  readonly line: number;
  /** As written, with `null` for a missing value. */
  readonly cells: readonly (string | null)[];
  /** In a sparse row, the column of each cell. A column left out holds 0, or its first declared state. */
  readonly columns?: readonly number[];
  /** How many rows this one counts as, where ARFF says. */
  readonly weight?: number;
}

/** A classification table as its file has it. `tableExamples` gives the cells their types. */
export interface Table {
  readonly name: string;
  readonly format: TableFormat;
  readonly columns: readonly Column[];
  readonly rows: readonly TableRow[];
  /** Between the cells of a CSV. Where it is a semicolon, a comma in a number is a decimal comma. */
  readonly delimiter?: string;
}
