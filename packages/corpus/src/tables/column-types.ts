import { looksNumeric } from "./number-column.ts";
import type { ColumnType, Table } from "./table.ts";

/** Arithmetic gone wrong, which must be refused in a column of numbers and not turn it into categories. */
const NOT_FINITE = /^([+-]?inf(inity)?|nan|#(DIV\/0|NUM|VALUE|REF)!)$/i;

const NUMERIC_SHARE = 0.75;
const MANY_VALUES = 20;

/**
 * The declared type, or else what the cells show. A word among measurements is a slip, to be refused on reading;
 * among a few whole numbers, as in `2, 3, 4, more`, it shows them all to be categories.
 */
export function typeOfColumn({ columns, rows }: Table, column: number): ColumnType {
  const declared = columns[column]!.type;
  if (declared !== undefined) return declared;
  const values = [...new Set(rows.map(({ cells }) => cells[column]))].filter(
    (cell): cell is string => typeof cell === "string" && !NOT_FINITE.test(cell),
  );
  const numbers = values.filter(looksNumeric);
  const areMeasurements = numbers.length >= MANY_VALUES || numbers.some((cell) => /[.,]/.test(cell));
  const needed = values.length * (areMeasurements ? NUMERIC_SHARE : 1);
  return numbers.length > 0 && numbers.length >= needed ? "number" : "category";
}
