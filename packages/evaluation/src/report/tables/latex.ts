import type { Cell, TableBlock, Unit } from "../report.ts";
import { measureOf, shownInterval, shownValue } from "../shown-figures.ts";
import { holdsFigures } from "./table-of.ts";

/** Brackets and a star are braced because, at the start of a row, they would be arguments of `\\`. */
const ESCAPES = new Map([
  ...[..."#$%&_{}"].map((character) => [character, `\\${character}`] as const),
  ...[..."[]*"].map((character) => [character, `{${character}}`] as const),
  ["\\", "\\textbackslash{}"],
  ["^", "\\textasciicircum{}"],
  ["~", "\\textasciitilde{}"],
  ["<", "\\textless{}"],
  [">", "\\textgreater{}"],
  ["|", "\\textbar{}"],
  ["−", "$-$"],
  ["≤", "$\\le$"],
  ["≥", "$\\ge$"],
]);

function escaped(text: string): string {
  return Array.from(text.replace(/[\s\p{Cc}]+/gu, " "), (each) => ESCAPES.get(each) ?? each).join("");
}

function cellAsLatex(cell: Cell, columnUnit?: Unit): string {
  if (typeof cell === "string") return escaped(cell);
  const { figure, unit } = measureOf(cell, columnUnit);
  const [value, interval] = [escaped(shownValue(figure, unit)), escaped(shownInterval(figure, unit))];
  return interval === "" ? value : `${value} {\\footnotesize ${interval}}`;
}

/** A floating table, for `\input` in a document that uses the booktabs package. */
export function tableAsLatex(table: TableBlock, label: string, source: string): string {
  const { title, columns, rows } = table;
  const line = (cells: readonly Cell[]): string =>
    `    ${columns.map(({ unit }, index) => cellAsLatex(cells[index] === undefined ? "" : cells[index], unit)).join(" & ")} \\\\`;
  return [
    "% Needs \\usepackage{booktabs}. Brackets hold 95% intervals.",
    "\\begin{table}",
    "  \\centering",
    `  \\caption{${escaped(`${title}. ${source}`.trim())}}`,
    `  \\label{tab:${label}}`,
    `  \\begin{tabular}{${columns.map((_, index) => (holdsFigures(table, index) ? "r" : "l")).join("")}}`,
    "    \\toprule",
    line(columns.map((column) => column.title)),
    "    \\midrule",
    ...rows.map(line),
    "    \\bottomrule",
    "  \\end{tabular}",
    "\\end{table}",
    "",
  ].join("\n");
}
