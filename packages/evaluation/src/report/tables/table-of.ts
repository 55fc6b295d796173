import type { Axis, BarsBlock, Block, Cell, Figure, HeatmapBlock, PlotBlock, TableBlock } from "../report.ts";

type Grid = Pick<TableBlock, "columns" | "rows">;

/** In the order in which they first appear. */
export function distinct<Item>(items: readonly Item[]): Item[] {
  return [...new Set(items)];
}

/** Each series' name, with `""` for marks that have none. */
export function seriesOf(marks: readonly { readonly series?: string }[]): string[] {
  return distinct(marks.map(({ series = "" }) => series));
}

function listed(axes: Axis[], marks: readonly { series?: string; cells: [Cell, Figure] }[]): Grid {
  const hasSeries = seriesOf(marks).some(Boolean);
  return {
    columns: hasSeries ? axes.toSpliced(1, 0, { title: "Series" }) : axes,
    rows: marks.map(({ series = "", cells }) => (hasSeries ? cells.toSpliced(1, 0, series) : cells)),
  };
}

function matrixOf({ x, y, cells }: HeatmapBlock): Grid {
  const columns = distinct(cells.map((cell) => cell.x));
  const rows = new Map(cells.map((cell) => [cell.y, columns.map(() => 0)]));
  for (const cell of cells) rows.get(cell.y)![columns.indexOf(cell.x)]! += cell.count;
  return {
    columns: [
      { title: `${y.title} / ${x.title}` },
      ...columns.map((title): Axis => ({ title, unit: "count" })),
    ],
    rows: [...rows].map(([label, counts]) => [label, ...counts]),
  };
}

function gridOf(block: BarsBlock | PlotBlock | HeatmapBlock): Grid {
  if (block.kind === "heatmap") return matrixOf(block);
  if (block.kind === "bars") {
    return listed(
      [{ title: "Label" }, block.axis],
      block.bars.map(({ label, series, figure }) => ({ series, cells: [label, figure] })),
    );
  }
  return listed(
    [block.x, block.y],
    block.points.map(({ x, y, series }) => ({ series, cells: [x, y] })),
  );
}

/** A table, or the figures behind a chart. Graphs and transcripts have none. */
export function tableOf(block: Block): TableBlock | undefined {
  if (block.kind === "graph" || block.kind === "transcripts") return undefined;
  if (block.kind === "table") return block;
  const { name, title, note } = block;
  return { kind: "table", name, title, note, ...gridOf(block) };
}

export type ColumnKind = "figure" | "text" | "long-text";

const SHORT_TEXT = 30;

/** Figures are set flush right, and long text as paragraphs. */
export function columnKinds({ columns, rows }: Grid): ColumnKind[] {
  return columns.map((_, column) => {
    const cells = rows.map(({ [column]: cell = "" }) => cell);
    if (cells.some((cell) => typeof cell !== "string")) return "figure";
    return cells.some((cell) => String(cell).length > SHORT_TEXT) ? "long-text" : "text";
  });
}
