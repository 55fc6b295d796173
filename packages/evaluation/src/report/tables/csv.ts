import { formatCsv } from "@turnwise/corpus";
import type { TableBlock } from "../report.ts";
import { centreOf, isEstimate, measureOf, titleWithUnit } from "../shown-figures.ts";

interface Column {
  readonly title: string;
  readonly values: readonly (string | number | undefined)[];
}

/** A spreadsheet wants one number a cell, so an interval's ends, and a unit that varies, get columns of their own. */
function spread({ columns, rows }: TableBlock, index: number): Column[] {
  const { title, unit } = columns[index]!;
  const cells = rows.map(({ [index]: cell = "" }) =>
    typeof cell === "string" ? cell : measureOf(cell, unit),
  );
  const measures = cells.map((cell) => (typeof cell === "string" ? undefined : cell));
  const estimates = measures.map((measure) =>
    measure && isEstimate(measure.figure) ? measure.figure : undefined,
  );
  const hasOwnUnits = measures.some((measure) => measure !== undefined && measure.unit !== unit);
  const values = cells.map((cell) => {
    if (typeof cell === "string") return cell;
    return cell.figure === null ? undefined : centreOf(cell.figure);
  });
  const ends = estimates.some(Boolean) ? (["low", "high"] as const) : [];
  return [
    { title: hasOwnUnits ? title : titleWithUnit({ title, unit }), values },
    ...ends.map((end) => ({ title: `${title}, ${end}`, values: estimates.map((each) => each?.[end]) })),
    ...(hasOwnUnits ? [{ title: `${title}, unit`, values: measures.map((each) => each?.unit) }] : []),
  ];
}

/** Figures keep all their digits. Where there is a `source`, every row ends with it. */
export function tableAsCsv(table: TableBlock, source: string): string {
  const columns = table.columns.flatMap((_, index) => spread(table, index));
  if (source !== "") columns.push({ title: "Source", values: table.rows.map(() => source) });
  return formatCsv([
    columns.map(({ title }) => title),
    ...table.rows.map((_, row) => columns.map(({ values }) => values[row])),
  ]);
}
