import type { BarsBlock } from "../report.ts";
import { shownValue } from "../shown-figures.ts";
import { distinct, seriesOf } from "../tables/table-of.ts";
import { type Chart, COLOUR, guideOf, spanOf } from "./marks.ts";
import { widest, wrapped } from "./text.ts";
import { CHART_WIDTH, INK, LINE_HEIGHT, MUTED, seriesColour } from "./theme.ts";

const GAP = 9;
/** Labels any wider stand above their bars, which leaves the bars room. */
const WIDEST_BESIDE = 120;

/** Horizontal bars, grouped by label, each with its interval and its value. */
export function barsChart({ axis, bars }: BarsBlock): Chart {
  const series = seriesOf(bars);
  const labels = distinct(bars.map(({ label }) => label));
  const isBeside = widest(labels) <= WIDEST_BESIDE;
  const thickness = series.length > 1 ? 13 : 16;
  const names: object[] = [];
  const values: (ReturnType<typeof spanOf> & Record<string, unknown>)[] = [];
  let top = GAP / 2;
  for (const label of labels) {
    const group = bars.filter((bar) => bar.label === label);
    if (isBeside) names.push({ text: label, y: top + (group.length * (thickness + 1)) / 2 });
    for (const text of isBeside ? [] : wrapped(label, CHART_WIDTH - 20)) {
      names.push({ text, y: top + LINE_HEIGHT / 2 - 1 });
      top += LINE_HEIGHT;
    }
    for (const { figure, series: name = "" } of group) {
      const span = spanOf(figure ?? 0);
      const [colour, text] = [seriesColour(series.indexOf(name)), shownValue(figure, axis.unit)];
      values.push({ ...span, end: Math.max(span.high, 0), colour, text, y: top + thickness / 2 });
      top += thickness + 1;
    }
    top += GAP;
  }
  const padding = {
    left: isBeside ? widest(labels) + 10 : 8,
    right: widest(values.map(({ text }) => String(text))) + 8,
    top: 0,
    bottom: 42,
  };
  const isFlat = values.every(({ low, high }) => low === 0 && high === 0);
  const x = {
    type: "quantitative",
    scale: isFlat ? { domain: [0, 1] } : { nice: false, zero: true },
    axis: { ...guideOf(axis), grid: isBeside },
  } as const;
  const spec: Chart["spec"] = {
    width: CHART_WIDTH,
    height: top + padding.bottom,
    padding,
    data: { values },
    encoding: { y: { field: "y", type: "quantitative", scale: null } },
    layer: [
      {
        mark: { type: "rule", strokeWidth: thickness },
        encoding: { x: { ...x, field: "value" }, x2: { datum: 0 }, color: COLOUR },
      },
      {
        mark: { type: "rule", color: INK, strokeWidth: 1.25 },
        encoding: { x: { ...x, field: "low" }, x2: { field: "high" } },
      },
      {
        mark: { type: "text", align: "left", dx: 5, color: MUTED, fontSize: 11 },
        encoding: { x: { ...x, field: "end" }, text: { field: "text" } },
      },
      {
        data: { values: names },
        mark: { type: "text", align: isBeside ? "right" : "left", x: isBeside ? -7 : 0 },
        encoding: { text: { field: "text" } },
      },
    ],
  };
  return { spec, width: CHART_WIDTH, series };
}
