export const MISSING = -1;

/** One variable's state in each row, as an index into `states` or `MISSING`. */
export interface Column {
  readonly name: string;
  readonly states: readonly string[];
  readonly values: Int32Array;
}

export interface Dataset {
  readonly columns: readonly Column[];
  /** How many rows each row counts as. Absent: one each. */
  readonly weights?: Float64Array | undefined;
}
