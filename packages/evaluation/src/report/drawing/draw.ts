import { parse, View } from "vega";
import { type Config, compile } from "vega-lite";
import type { BarsBlock, GraphBlock, HeatmapBlock, PlotBlock } from "../report.ts";
import { barsChart } from "./bars.ts";
import { drawGraph } from "./graph.ts";
import { heatmapChart } from "./heatmap.ts";
import type { Chart } from "./marks.ts";
import { plotChart } from "./plot.ts";
import { type Drawing, FONT, FONT_SIZE, INK, MUTED, RULE } from "./theme.ts";

export type DrawnBlock = BarsBlock | PlotBlock | HeatmapBlock | GraphBlock;

const CONFIG: Config = {
  // The page describes each chart as a whole, and gives its figures as a table.
  aria: false,
  autosize: { type: "none", contains: "padding" },
  font: FONT,
  view: { stroke: null },
  text: { color: INK, fontSize: FONT_SIZE },
  axis: {
    domainColor: RULE,
    gridColor: RULE,
    tickColor: RULE,
    labelColor: MUTED,
    labelFontSize: 11,
    titleColor: MUTED,
    titleFontSize: FONT_SIZE,
    titleFontWeight: "normal",
    titlePadding: 7,
  },
  axisY: { titleX: -42 },
};

function chartOf(block: Exclude<DrawnBlock, GraphBlock>): Chart {
  if (block.kind === "bars") return barsChart(block);
  return block.kind === "heatmap" ? heatmapChart(block) : plotChart(block);
}

/** A block as SVG. This module is slow to import, so it is loaded only when a report is rendered. */
export async function draw(block: DrawnBlock): Promise<Drawing> {
  if (block.kind === "graph") return drawGraph(block);
  const { spec, width, series } = chartOf(block);
  const view = new View(parse(compile(spec, { config: CONFIG }).spec), { renderer: "none" });
  const svg = await view.toSVG();
  view.finalize();
  // Vega writes every digit of a coordinate, where a hundredth of a pixel will do.
  const rounded = svg.replace(/<[^>]*>/g, (tag) => tag.replace(/(\.\d\d)\d+/g, "$1"));
  return { svg: rounded, width, series };
}
