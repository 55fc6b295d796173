import type { Floats, Integers, Workspace } from "./workspace.ts";

/** The width of a matrix of `columns`: kernels work on four floats at once. */
export function padded(columns: number): number {
  return Math.ceil(columns / 4) * 4;
}

/** Room for a sparse matrix in compressed-row form: row r has the entries from `starts[r]` to `starts[r + 1]`. */
export class SparseRows {
  readonly starts: Integers;
  readonly indices: Integers;
  readonly values: Floats;
  readonly #workspace: Workspace;

  constructor(workspace: Workspace, rows: number, entries: number) {
    this.#workspace = workspace;
    this.starts = workspace.integers(rows + 1);
    this.indices = workspace.integers(entries);
    this.values = workspace.floats(entries);
  }

  /** product = `rows` rows, from `firstRow` on, × matrix. `width` is 1 or a multiple of 4. */
  multiply(rows: number, matrix: Floats, width: number, product: Floats, firstRow = 0): void {
    const starts = this.starts.address + 4 * firstRow;
    const { kernels } = this.#workspace;
    kernels.sparseProduct(
      starts,
      this.indices.address,
      this.values.address,
      rows,
      matrix.address,
      width,
      product.address,
    );
  }
}

/** Transposes sparse rows, leaving out the columns that are empty, so that its cost follows the entries alone. */
export class Transposer {
  /** Row r of the result is column `columns[r]` of the source. */
  readonly result: SparseRows;
  readonly columns: Integers;
  readonly #counts: Integers;
  readonly #workspace: Workspace;

  constructor(workspace: Workspace, columns: number, entries: number) {
    this.#workspace = workspace;
    this.result = new SparseRows(workspace, columns, entries);
    this.columns = workspace.integers(columns + 1);
    this.#counts = workspace.integers(columns);
  }

  /** Returns the number of rows in the result. With `everyColumn`, these are all the columns, in order. */
  transpose({ starts, indices, values }: SparseRows, rows: number, everyColumn = false): number {
    const { kernels } = this.#workspace;
    const { result, columns } = this;
    const counts = this.#counts;
    let used = kernels.countColumns(indices.address, starts.view[rows]!, counts.address, columns.address);
    if (everyColumn) for (used = 0; used < counts.length; used++) columns.view[used] = used;
    kernels.transposeRows(
      starts.address,
      indices.address,
      values.address,
      rows,
      counts.address,
      columns.address,
      used,
      result.starts.address,
      result.indices.address,
      result.values.address,
    );
    return used;
  }
}

/** Copies `columns` columns of each row from one row-major matrix to another of a different width. */
export function copyColumns(
  source: Float32Array,
  sourceWidth: number,
  target: Float32Array,
  targetWidth: number,
  columns: number,
): void {
  for (let from = 0, to = 0; from < source.length; from += sourceWidth, to += targetWidth) {
    for (let column = 0; column < columns; column++) target[to + column] = source[from + column]!;
  }
}
