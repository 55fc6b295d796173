import { type Act, atPlace, InputError, type Speaker } from "@turnwise/core-types";
import { shown } from "@turnwise/numerics";
import { decimalNumber } from "../../tables/numbers.ts";
import type { Sheet } from "../../tables/sheet.ts";
import { type Part, partNamed } from "../format.ts";
import { parseActCell } from "./act-cell.ts";
import { type ColumnIndices, speakerReader, type TurnColumn, type TurnTableOptions } from "./columns.ts";
import { parseTimeCell, type Time } from "./time-cell.ts";

/** One row of a table of turns. */
export interface Segment {
  readonly place: string;
  readonly dialogue: string;
  readonly speaker: Speaker;
  readonly text: string | undefined;
  readonly acts: readonly Act[] | undefined;
  readonly heard: readonly Act[] | undefined;
  readonly confidence: number | undefined;
  readonly start: Time | undefined;
  readonly end: Time | undefined;
  readonly turn: number | undefined;
  readonly subtask: string | undefined;
  readonly part: Part | undefined;
}

/** What databases and data frames write for an empty cell. */
const NO_VALUE = /^(NULL|NaN|nan|N\/A|n\/a|#N\/A|NA|\\N|-)$/;

/** A column with any plain number above 1 is in per cent throughout. */
function confidenceReader(cells: readonly string[]): (cell: string) => number {
  const scale = cells.some((cell) => (decimalNumber(cell) ?? 0) > 1.01) ? 100 : 1;
  return (cell) => {
    const isPerCent = cell.endsWith("%");
    const score = (decimalNumber(cell.replace("%", "").trim()) ?? Number.NaN) / (isPerCent ? 100 : scale);
    if (score >= 0 && score <= 1.01) return Math.min(1, Number(score.toPrecision(15)));
    throw new InputError(`expected a confidence from 0 to 1, or from 0 to 100, got ${shown(cell)}`);
  };
}

export function segmentsOf(
  sheet: Sheet,
  name: string,
  indices: ColumnIndices,
  options: TurnTableOptions,
): Segment[] {
  const readSpeaker = speakerReader(options);
  const readConfidence = confidenceReader(
    sheet.rows.map(({ cells }) => cells[indices.confidence ?? -1] ?? ""),
  );
  return sheet.rows.map(({ line, cells }) => {
    const place = `${name}, line ${line}`;
    const cellOf = (column: TurnColumn): string => cells[indices[column] ?? -1] ?? "";
    const required = <Value>(column: TurnColumn, read: (cell: string) => Value): Value =>
      atPlace(`${place}, column ${sheet.header[indices[column]!]}`, () => read(cellOf(column)));
    const optional = <Value>(column: TurnColumn, read: (cell: string) => Value): Value | undefined =>
      cellOf(column) === "" || NO_VALUE.test(cellOf(column)) ? undefined : required(column, read);
    return {
      place,
      dialogue: required("dialogue", (id) => {
        if (id === "") throw new InputError("the cell is empty, but every row needs its dialogue's id");
        return id;
      }),
      speaker: required("speaker", readSpeaker),
      text: indices.text === undefined ? undefined : cellOf("text"),
      acts: optional("acts", parseActCell),
      heard: optional("heard", parseActCell),
      confidence: optional("confidence", readConfidence),
      start: optional("start", parseTimeCell),
      end: optional("end", parseTimeCell),
      turn: optional("turn", decimalNumber),
      subtask: optional("subtask", String),
      part: optional("split", partNamed),
    };
  });
}
