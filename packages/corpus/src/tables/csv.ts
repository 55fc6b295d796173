import { InputError } from "@turnwise/core-types";
import { parseSheet } from "./sheet.ts";
import type { Table } from "./table.ts";

/** How people and their programs write a missing value. `None` is left out, since it is often a real category. */
const MISSING = /^(|\?|NA|N\/A|n\/a|#N\/A|NULL|null|\\N)$/;

export function parseCsvTable(text: string, name: string): Table {
  const { header, rows, delimiter } = parseSheet(text, name);
  // A data frame's row numbers and a sheet's margin have no heading, and are not data.
  const kept = header.flatMap((heading, index) => (heading === "" ? [] : index));
  const nameless = header.findIndex(
    (heading, index) => heading === "" && index > 0 && rows.some(({ cells }) => cells[index]),
  );
  if (nameless >= 0) throw new InputError(`${name}: column ${nameless + 1} has values but no heading`);
  return {
    name,
    format: "csv",
    delimiter,
    columns: kept.map((index) => ({ name: header[index]! })),
    rows: rows.map(({ line, cells }) => ({
      line,
      cells: kept.map((index) => (MISSING.test(cells[index] ?? "") ? null : cells[index]!)),
    })),
  };
}
