import { atPlace, InputError } from "@turnwise/core-types";
import { shown } from "@turnwise/numerics";
import { ArffLine } from "./arff-line.ts";
import { plainNumber } from "./numbers.ts";
import type { Column, ColumnType, Table, TableRow } from "./table.ts";

const TYPES: ReadonlyMap<string, ColumnType> = new Map([
  ["numeric", "number"],
  ["real", "number"],
  ["integer", "number"],
  ["string", "category"],
  ["date", "category"],
]);

function parseAttribute(line: ArffLine): Column {
  const name = line.word("the attribute's name");
  if (line.take("{")) {
    const states = line.list(() => line.word("a state"));
    if (new Set(states).size < states.length)
      throw new InputError(`attribute ${shown(name)} lists a state twice`);
    return { name, type: "category", states };
  }
  const written = line.word("the attribute's type");
  const type = TYPES.get(written.toLowerCase());
  if (type !== undefined) return { name, type };
  throw new InputError(
    `attribute ${shown(name)}: expected ${[...TYPES.keys()].join(", ")} or {states}, got ${shown(written)}. ` +
      "A name with a space needs quotes",
  );
}

function parseDenseRow(line: ArffLine, width: number): Omit<TableRow, "line"> {
  const cells: (string | null)[] = [];
  for (; line.next !== "" && line.next !== "{"; line.take(",")) cells.push(line.value());
  if (cells.length !== width)
    throw new InputError(`expected ${width} values, one for each attribute, got ${cells.length}`);
  return { cells };
}

function parseSparseRow(line: ArffLine, width: number): Omit<TableRow, "line"> {
  const entries = line.list(() => {
    const index = line.word("an attribute's index");
    if (/^\d+$/.test(index) && Number(index) < width) return [Number(index), line.value()] as const;
    throw new InputError(`expected an attribute's index from 0 to ${width - 1}, got ${shown(index)}`);
  });
  const cells = new Map(entries);
  if (cells.size < entries.length) throw new InputError("an attribute's index is given twice");
  line.take(",");
  return { columns: [...cells.keys()], cells: [...cells.values()] };
}

function parseWeight(line: ArffLine): { readonly weight?: number } {
  if (!line.take("{")) return {};
  const written = line.list(() => line.word("a weight")).join(" ");
  const weight = plainNumber(written) ?? 0;
  if (weight > 0) return { weight };
  throw new InputError(`expected a weight above 0, got ${shown(written)}`);
}

function cellChecker({ name, type, states }: Column): (cell: string) => void {
  const allowed = states && new Set(states);
  return (cell) => {
    if (type === "number" ? plainNumber(cell) !== undefined : (allowed?.has(cell) ?? true)) return;
    const expected =
      states === undefined ? "a number" : `one of ${states.slice(0, 20).map(shown).join(", ")}`;
    throw new InputError(`attribute ${shown(name)}: expected ${expected}, got ${shown(cell)}`);
  };
}

/** Weka's format: `@attribute` lines, then `@data` and rows that are dense or `{index value, …}`. */
export function parseArff(text: string, name: string): Table {
  const columns: Column[] = [];
  const rows: TableRow[] = [];
  let checkers: ((cell: string) => void)[] | undefined;

  const readDeclaration = (line: ArffLine): void => {
    const keyword = line.word("@relation, @attribute or @data");
    if (/^@attribute$/i.test(keyword)) columns.push(parseAttribute(line));
    else if (/^@data$/i.test(keyword)) checkers = columns.map(cellChecker);
    else if (!/^@relation$/i.test(keyword)) {
      throw new InputError(`expected @relation, @attribute or @data, got ${shown(keyword)}`);
    }
  };
  const readRow = (line: ArffLine, number: number): void => {
    const row = (line.take("{") ? parseSparseRow : parseDenseRow)(line, columns.length);
    for (const [at, cell] of row.cells.entries())
      if (cell !== null) checkers![row.columns?.[at] ?? at]!(cell);
    rows.push({ line: number, ...row, ...parseWeight(line) });
    if (line.next !== "") line.fail("the end of the row");
  };

  for (const [index, written] of text.split(/\r\n?|\n/).entries()) {
    const line = new ArffLine(written);
    if (line.next === "") continue;
    atPlace(`${name}, line ${index + 1}`, () =>
      checkers ? readRow(line, index + 1) : readDeclaration(line),
    );
  }
  if (checkers === undefined) throw new InputError(`${name}: found no @data line`);
  return { name, format: "arff", columns, rows };
}
