import { InputError } from "@turnwise/core-types";
import { shown } from "@turnwise/numerics";
import { plainNumber } from "./numbers.ts";
import type { Table } from "./table.ts";

type DecimalMark = "." | ",";

/** Digits with the other mark, a space or an apostrophe between thousands. */
const GROUPED: Readonly<Record<DecimalMark, RegExp>> = {
  ".": /^[+-]?[1-9]\d{0,2}([,\s'’]\d{3})+(\.\d+)?$/,
  ",": /^[+-]?[1-9]\d{0,2}([.\s'’]\d{3})+(,\d+)?$/,
};

const ACCOUNTING_NEGATIVE = /^(?:\((.+)\)|(.+)-)$/;

/** A number as a spreadsheet shows it, in a locale with this decimal mark. */
function localNumber(cell: string, mark: DecimalMark): number | undefined {
  const signed = cell
    .normalize("NFKC")
    .replace(/\s?\p{Sc}\s?/u, "")
    .replace(ACCOUNTING_NEGATIVE, "-$1$2")
    .replace("−", "-");
  const digits = signed.replace(/\s?%$/, "");
  const ungrouped = GROUPED[mark].test(digits)
    ? digits.replace(mark === "." ? /[,\s'’]/g : /[.\s'’]/g, "")
    : digits;
  if (mark === "," && ungrouped.includes(".")) return undefined;
  const number = plainNumber(ungrouped.replace(mark, "."));
  return number === undefined || digits === signed ? number : number / 100;
}

export function looksNumeric(cell: string): boolean {
  return (plainNumber(cell) ?? localNumber(cell, ".") ?? localNumber(cell, ",")) !== undefined;
}

/** The decimal mark that a table's cells show, where any can be read in only one way. */
function markShown({ rows }: Table, columns: readonly number[]): DecimalMark | undefined {
  for (const { cells } of rows) {
    for (const column of columns) {
      const cell = cells[column] ?? "";
      const [withPoint, withComma] = [localNumber(cell, "."), localNumber(cell, ",")];
      if ((withPoint === undefined) !== (withComma === undefined)) return withPoint === undefined ? "," : ".";
    }
  }
  return undefined;
}

/**
 * Reads the numbers of one column. `1,234` is a thousand or a little over one, so the column's other cells decide,
 * then the table's. Failing both, `1.234` in a file with commas or tabs between cells is as programs write it.
 */
export function numberReader(table: Table, column: number): (cell: string) => number {
  if (table.format !== "csv") return (cell) => plainNumber(cell) ?? refuse(cell);
  let mark: DecimalMark | undefined;
  const hasMark = table.rows.some(({ cells }) => /[.,]/.test(cells[column] ?? ""));
  if (hasMark) mark = markShown(table, [column]) ?? markShown(table, [...table.columns.keys()]);
  return (cell) => {
    if (mark === undefined && (table.delimiter === ";" ? /[.,]/ : /,/).test(cell) && looksNumeric(cell)) {
      throw new InputError(
        `${shown(cell)} could have a decimal mark or a thousands mark. ` +
          "Write numbers with no thousands mark, and with other than three decimals in at least one cell",
      );
    }
    return (mark === "," ? undefined : plainNumber(cell)) ?? localNumber(cell, mark ?? ".") ?? refuse(cell);
  };
}

function refuse(cell: string): never {
  throw new InputError(`expected a number like the column's others, got ${shown(cell)}`);
}
