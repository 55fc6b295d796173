import { atPlace, type DatabaseRow, InputError } from "@turnwise/core-types";
import { checked } from "@turnwise/numerics";
import * as z from "zod";
import { layoutOf } from "./files/layout.ts";
import type { SourceFile } from "./files/source-file.ts";
import { type TextOptions, textOf } from "./files/text.ts";
import { entriesOf, foldName, textOfValue } from "./json/fields.ts";
import { jsonRecords } from "./json/json-records.ts";
import { parseSheet } from "./tables/sheet.ts";

function rowOf(cells: readonly (readonly [string, unknown])[]): DatabaseRow {
  return Object.fromEntries(
    cells
      .map(([column, value]) => [foldName(column), textOfValue(value ?? "").trim()] as const)
      .filter(([column, value]) => column !== "" && value !== ""),
  );
}

export const databaseRow: z.ZodType<DatabaseRow> = entriesOf(z.unknown()).transform(rowOf);

/** The rows of a JSON array, a JSON Lines file or a CSV. An empty cell is left out of its row. */
export async function databaseOf(unread: SourceFile, options: TextOptions): Promise<DatabaseRow[]> {
  const [layout, file] = await layoutOf(unread);
  const rows: DatabaseRow[] = [];
  if (layout === "json") {
    for await (const { value, place } of jsonRecords(file, options)) {
      rows.push(atPlace(place, () => checked(databaseRow, value)));
    }
  } else {
    const sheet = parseSheet(await textOf(file, options), file.name);
    for (const { cells } of sheet.rows)
      rows.push(rowOf(sheet.header.map((column, at) => [column, cells[at]])));
  }
  if (rows.length === 0) throw new InputError(`${file.name}: the database has no rows`);
  return rows;
}
