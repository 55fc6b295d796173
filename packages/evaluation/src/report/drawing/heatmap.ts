import { sum } from "simple-statistics";
import type { HeatmapBlock } from "../report.ts";
import { shownValue } from "../shown-figures.ts";
import { distinct } from "../tables/table-of.ts";
import { type Chart, guideOf } from "./marks.ts";
import { shortened, widest } from "./text.ts";
import { ACCENT, CHART_WIDTH, INK, WASH } from "./theme.ts";

const ROW = 24;
const WIDEST_LABEL = 190;
const TITLE = 22;

/** Counts, shaded by their square root, so that small ones still show beside the largest. */
export function heatmapChart({ x, y, cells }: HeatmapBlock): Chart {
  const rows = distinct(cells.map((cell) => cell.y));
  const across = distinct(cells.map((cell) => cell.x));
  // Columns that are also rows take the rows' order, which puts agreement on the diagonal.
  const columns = distinct([...rows.filter((row) => across.includes(row)), ...across]);
  const largest = cells.reduce((most, { count }) => Math.max(most, count), 1);
  const values = rows.flatMap((label, row) => {
    const inRow = cells.filter((cell) => cell.y === label);
    return columns.map((name, column) => {
      const count = sum(inRow.filter((cell) => cell.x === name).map((cell) => cell.count));
      return {
        row,
        column,
        share: count / largest,
        text: count === 0 ? "" : shownValue(count, "count"),
      };
    });
  });
  const [rowLabels, columnLabels] = [rows, columns].map((labels) =>
    labels.map((label) => shortened(label, WIDEST_LABEL)),
  ) as [string[], string[]];
  const slanted = Math.ceil(widest(columnLabels) * Math.SQRT1_2) + 14;
  const padding = {
    left: Math.max(widest(rowLabels) + 6 + TITLE, slanted),
    right: 2,
    top: 2,
    bottom: slanted + TITLE,
  };
  const cellWidth = Math.max(30, widest(values.map(({ text }) => text)) + 4);
  const width = Math.max(CHART_WIDTH, padding.left + cellWidth * columns.length + padding.right);
  const plain = { ticks: false, domain: false, labelLimit: 0, labelPadding: 6, labelColor: INK };
  const spec: Chart["spec"] = {
    width,
    height: padding.top + Math.max(ROW * rows.length, widest([y.title])) + padding.bottom,
    padding,
    params: [
      { name: "rowLabels", value: rowLabels },
      { name: "columnLabels", value: columnLabels },
    ],
    data: { values },
    encoding: {
      x: {
        field: "column",
        type: "ordinal",
        axis: {
          ...plain,
          title: guideOf(x).title,
          labelExpr: "columnLabels[datum.value]",
          labelAngle: -45,
          titleY: slanted + 4,
        },
      },
      y: {
        field: "row",
        type: "ordinal",
        axis: {
          ...plain,
          title: guideOf(y).title,
          labelExpr: "rowLabels[datum.value]",
          titleX: 16 - padding.left,
        },
      },
    },
    layer: [
      {
        mark: { type: "rect", stroke: "white" },
        encoding: {
          color: {
            field: "share",
            type: "quantitative",
            legend: null,
            scale: { type: "sqrt", domain: [0, 1], range: [WASH, ACCENT] },
          },
        },
      },
      {
        mark: { type: "text", fontSize: 11 },
        encoding: {
          text: { field: "text" },
          color: { condition: { test: "datum.share > 0.6", value: "white" }, value: INK },
        },
      },
    ],
  };
  return { spec, width, series: [] };
}
