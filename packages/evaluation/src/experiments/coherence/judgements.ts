import { InputError } from "@turnwise/core-types";
import { parseSheet, type Sheet } from "@turnwise/corpus";
import type { Judge, Judgement } from "../../study/study.ts";

export const SHEET_COLUMNS = ["id", "dialogue so far", "answer"];
/** The user-adapted paper's question. */
export const VERDICT_COLUMN = "does the answer make sense here? (yes/no)";

const REMARKS = /^(notes?|comments?|remarks?)\b/i;
const VERDICTS = new Map([
  ...["yes", "y", "1", "true"].map((word) => [word, true] as const),
  ...["no", "n", "0", "false"].map((word) => [word, false] as const),
]);

const isId = (cell: string): boolean => cell.toLowerCase() === "id";

function sheetOf(text: string, file: string): Sheet {
  const sheet = parseSheet(text, file, (cells) => cells.some(isId));
  if (sheet.header.some(isId)) return sheet;
  throw new InputError(`${file}: expected a judging sheet, saved as CSV, with its column "id"`);
}

function verdictsIn({ header, rows }: Sheet, column: number, file: string): Judgement[] {
  const verdicts = new Map<string, Judgement>();
  for (const { line, cells } of rows) {
    const [id = "", cell = ""] = [cells[header.findIndex(isId)], cells[column]];
    if (cell === "") continue;
    const isCoherent = VERDICTS.get(cell.toLowerCase());
    if (isCoherent === undefined) {
      throw new InputError(
        `${file}, line ${line}, column ${JSON.stringify(header[column])}: expected yes, no, y, n, 1, 0 or a blank, ` +
          `got ${JSON.stringify(cell.slice(0, 40))}. Put remarks in a column called "notes"`,
      );
    }
    const earlier = verdicts.get(id);
    if (earlier !== undefined && earlier.isCoherent !== isCoherent)
      throw new InputError(
        `${file}, line ${line}: line ${earlier.line} judges the same answer the other way. Give each judge a column`,
      );
    verdicts.set(id, { id, line, isCoherent });
  }
  return [...verdicts.values()];
}

/** Reads a filled-in judging sheet. Each column that was filled in or added is one judge, unless it holds notes. */
export function parseJudgements(text: string, file: string): Judge[] {
  const sheet = sheetOf(text, file);
  const judges = sheet.header
    .flatMap((title, column) =>
      SHEET_COLUMNS.includes(title.toLowerCase()) || REMARKS.test(title)
        ? []
        : { file, verdicts: verdictsIn(sheet, column, file) },
    )
    .filter(({ verdicts }) => verdicts.length > 0);
  if (judges.length === 0)
    throw new InputError(`${file}: no answer has been judged. Write yes or no beside each`);
  return judges;
}

/** Whether a text is a judging sheet that nobody has written in, and so may be replaced. */
export function isBlankSheet(text: string): boolean {
  try {
    return sheetOf(text, "").rows.every(
      ({ cells }) => cells.length <= SHEET_COLUMNS.length && /^t\w+-\w+$/.test(cells[0]!),
    );
  } catch (error) {
    if (error instanceof InputError) return false;
    throw error;
  }
}
