import type { Cell, TableBlock, Unit } from "../report.ts";
import { measureOf, shownInterval, shownValue } from "../shown-figures.ts";
import { type ColumnKind, columnKinds } from "./table-of.ts";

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
  const characters = Array.from(text.replace(/[\s\p{Cc}]+/gu, " "), (each) => ESCAPES.get(each) ?? each);
  // A shape has no spaces, so it may break between its acts.
  return characters.join("").replaceAll(")\\&", ")\\&\\allowbreak{}");
}

function cellAsLatex(cell: Cell, columnUnit?: Unit): string {
  if (typeof cell === "string") return escaped(cell);
  const { figure, unit } = measureOf(cell, columnUnit);
  const [value, interval] = [escaped(shownValue(figure, unit)), escaped(shownInterval(figure, unit))];
  return interval === "" ? value : `${value} {\\footnotesize ${interval}}`;
}

const COLUMNS: Record<ColumnKind, string> = {
  figure: "r",
  text: "l",
  "long-text": ">{\\raggedright\\arraybackslash}p{18em}",
};

/** A floating table for `\input`, which shrinks if it is wider than the text. */
export function tableAsLatex(table: TableBlock, label: string, source: string): string {
  const { title, columns, rows } = table;
  const layout = columnKinds(table).map((kind) => COLUMNS[kind]);
  const line = (cells: readonly Cell[]): string =>
    `    ${cells.map((cell, index) => cellAsLatex(cell, columns[index]?.unit)).join(" & ")} \\\\`;
  return [
    "% Needs \\usepackage{array,booktabs,graphicx}. Brackets hold 95% intervals.",
    "\\begin{table}",
    "  \\centering",
    `  \\caption{${escaped(`${title}. ${source}`.trim())}}`,
    `  \\label{tab:${label}}`,
    "  \\resizebox{\\ifdim\\width>\\linewidth\\linewidth\\else\\width\\fi}{!}{%",
    `  \\begin{tabular}{${layout.join("")}}`,
    "    \\toprule",
    line(columns.map((column) => column.title)),
    "    \\midrule",
    ...rows.map(line),
    "    \\bottomrule",
    "  \\end{tabular}}",
    "\\end{table}",
    "",
  ].join("\n");
}
