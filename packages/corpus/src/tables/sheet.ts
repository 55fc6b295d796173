import { asSeen, InputError } from "@turnwise/core-types";
import { shown } from "@turnwise/numerics";
import Papa from "papaparse";

export interface SheetRow {
  /** Where it starts in the file, from 1. */
  readonly line: number;
  readonly cells: readonly string[];
}

interface SplitRow extends SheetRow {
  /** It has no delimiter at all, as a note has none. */
  readonly isUndivided: boolean;
}

/** A CSV or TSV file. Cells are trimmed, and no row is empty or longer than the header. */
export interface Sheet {
  readonly header: readonly string[];
  readonly rows: readonly SheetRow[];
  readonly delimiter: string;
}

/** On a tie the earlier wins, since commas also stand inside text and numbers. */
const DELIMITERS = ["\t", ";", ",", "|"];
const SAMPLE_ROWS = 50;
const SAMPLE_LENGTH = 2 ** 20;

/** The delimiter that gives the most rows one width. Papa Parse's own guess is thrown by a title above the header. */
function delimiterOf(text: string): string {
  const lines = text
    .slice(0, SAMPLE_LENGTH)
    .replace(/"[^"]*"/g, "")
    .split("\n", SAMPLE_ROWS);
  const agreement = DELIMITERS.map((delimiter) => {
    const widths = lines.map((line) => line.split(delimiter).length).filter((width) => width > 1);
    return Math.max(0, ...widths.map((width) => widths.filter((other) => other === width).length));
  });
  const best = Math.max(...agreement);
  return best === 0 ? "," : DELIMITERS[agreement.indexOf(best)]!;
}

function splitRows(text: string, name: string, delimiter: string, fastMode?: boolean): SplitRow[] {
  const rows: SplitRow[] = [];
  let line = 1;
  let lineEnd = text.indexOf("\n");
  let misquoted = false;
  Papa.parse<string[]>(text, {
    delimiter,
    fastMode,
    newline: "\n",
    step({ data, errors, meta }, parser) {
      misquoted = errors.length > 0;
      if (misquoted) return parser.abort();
      const cells = data.map(asSeen);
      while (cells.at(-1) === "") cells.pop();
      if (cells.length > 0) rows.push({ line, cells, isUndivided: data.length === 1 });
      for (; lineEnd >= 0 && lineEnd < meta.cursor; lineEnd = text.indexOf("\n", lineEnd + 1)) line++;
    },
  });
  if (!misquoted) return rows;
  // Databases write TSV with no quoting at all, so there a quote mark is just text.
  if (delimiter === "\t") return splitRows(text, name, delimiter, true);
  throw new InputError(
    `${name}, line ${line}: a quoted cell does not end with its quote. Inside one, write a quote mark as ""`,
  );
}

/** A title fills few cells of its row, where the header fills about as many as the rows below it. */
function headerIndex(rows: readonly SheetRow[]): number {
  const filled = rows.slice(0, SAMPLE_ROWS).map(({ cells }) => cells.filter(Boolean).length);
  const usual = filled.toSorted((a, b) => a - b)[Math.floor(filled.length * 0.75)]!;
  return filled.findIndex((count) => count >= usual || (count > 1 && count > usual / 2));
}

/** Reads CSV or TSV as spreadsheets save it. `isHeader` picks the header out, where its names are known. */
export function parseSheet(
  text: string,
  name: string,
  isHeader?: (cells: readonly string[]) => boolean,
): Sheet {
  const lines = text.replace(/\r\n?/g, "\n");
  const delimiter = delimiterOf(lines);
  const all = splitRows(lines, name, delimiter);
  if (all.length === 0) throw new InputError(`${name}: the file is empty`);
  const known = all.slice(0, SAMPLE_ROWS).findIndex(({ cells }) => isHeader?.(cells));
  const at = known >= 0 ? known : headerIndex(all);
  const header = all[at]!.cells;
  // Exports that were joined end to end repeat their header.
  const rows = all
    .slice(at + 1)
    .filter(({ cells }) => header.some((column, index) => cells[index] !== column));
  const long = rows.find(({ cells }) => cells.length > header.length);
  if (long !== undefined) {
    throw new InputError(
      `${name}, line ${long.line}: the row has ${long.cells.length} cells and the header has ${header.length}. ` +
        `Put quotes round any cell that holds ${JSON.stringify(delimiter)}`,
    );
  }
  const note = header.length > 2 ? rows.find(({ isUndivided }) => isUndivided) : undefined;
  if (note !== undefined) {
    throw new InputError(
      `${name}, line ${note.line}: expected a row of ${header.length} cells, got only ${shown(note.cells[0])}`,
    );
  }
  return { header, rows, delimiter };
}

const FORMULA = /^[\t\r]|^\s*[=+\-@＝＋－＠]/;

/** CSV with a line end after each row. Text that a spreadsheet would run as a formula gets a leading apostrophe. */
export function formatCsv(
  rows: readonly (readonly (string | number | boolean | null | undefined)[])[],
): string {
  return rows.map((row) => `${Papa.unparse([row], { escapeFormulae: FORMULA })}\r\n`).join("");
}
