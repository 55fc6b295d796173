import { looksNumeric } from "./number-column.ts";
import type { ColumnType, Table } from "./table.ts";

/** Arithmetic gone wrong, which must be refused in a column of numbers and not turn it into categories. */
const NOT_FINITE = /^([+-]?inf(inity)?|nan|#(DIV\/0|NUM|VALUE|REF)!)$/i;

/** In a column this full of numbers, a stray word is a slip of the keyboard. */
const NUMERIC_SHARE = 0.9;
const MANY_VALUES = 10;

/** The declared type, or else what the cells show. */
export function typeOfColumn({ columns, rows }: Table, column: number): ColumnType {
  const declared = columns[column]!.type;
  if (declared !== undefined) return declared;
  const values = [...new Set(rows.map(({ cells }) => cells[column]))].filter(
    (cell): cell is string => typeof cell === "string" && !NOT_FINITE.test(cell),
  );
  const numbers = values.filter(looksNumeric).length;
  const needed = numbers >= MANY_VALUES ? values.length * NUMERIC_SHARE : values.length;
  return numbers > 0 && numbers >= needed ? "number" : "category";
}
