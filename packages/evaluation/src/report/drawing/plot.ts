import type { Axis, PlotBlock } from "../report.ts";
import { seriesOf } from "../tables/table-of.ts";
import { type Chart, COLOUR, guideOf, spanOf } from "./marks.ts";
import { CHART_WIDTH, MUTED, seriesColour } from "./theme.ts";

/** More points than this would hide a line, or each other. */
const CROWD = 40;

function position<Field extends string>(axis: Axis, field: Field) {
  return {
    field,
    type: "quantitative",
    scale: { zero: false, padding: 6, nice: false },
    axis: guideOf(axis),
  } as const;
}

/** Lines with a band for their intervals, or points with a whisker for theirs. */
export function plotChart(block: PlotBlock): Chart {
  const series = seriesOf(block.points);
  const values = block.points.flatMap(({ x, y, series: name = "" }) => {
    const index = series.indexOf(name);
    return y === null ? [] : [{ x, ...spanOf(y), index, colour: seriesColour(index) }];
  });
  const reach = values.flatMap(({ x, low, high }) => [x, low, high]).sort((a, b) => a - b);
  const diagonal = block.diagonal ? [reach[0], reach.at(-1)].map((x) => ({ x, value: x })) : [];
  const isCrowded = values.length > CROWD * series.length;
  const isLines = block.kind === "lines";
  const y = position(block.y, "value");
  const ofSeries = { color: COLOUR, detail: { field: "index" } };
  const interval = { ...ofSeries, y: position(block.y, "low"), y2: { field: "high" } };
  const spec: Chart["spec"] = {
    width: CHART_WIDTH,
    height: 290,
    padding: { left: 56, right: 14, top: 8, bottom: 42 },
    data: { values },
    encoding: { x: position(block.x, "x") },
    layer: [
      {
        data: { values: diagonal },
        mark: { type: "line", color: MUTED, strokeDash: [4, 4], strokeWidth: 1 },
        encoding: { y },
      },
      isLines
        ? { mark: { type: "area", opacity: Math.min(0.16, 0.32 / series.length) }, encoding: interval }
        : { transform: [{ filter: "datum.low < datum.high" }], mark: "rule", encoding: interval },
      ...(isLines ? [{ mark: "line", encoding: { ...ofSeries, y } } as const] : []),
      {
        transform: [{ filter: String(!(isLines && isCrowded)) }],
        mark: { type: "circle", size: isCrowded ? 18 : 36, opacity: isCrowded ? 0.55 : 1 },
        encoding: { color: COLOUR, y },
      },
    ],
  };
  return { spec, width: CHART_WIDTH, series };
}
