import type { TopLevelSpec } from "vega-lite";
import type { Axis, Estimate } from "../report.ts";
import { isEstimate, titleWithUnit } from "../shown-figures.ts";

/**
 * Vega looks categories up in plain objects, so a corpus's text enters a specification only as something to print:
 * places and colours are worked out beforehand, and pass through unscaled.
 */
export interface Chart {
  readonly spec: TopLevelSpec;
  readonly width: number;
  readonly series: readonly string[];
}

export const COLOUR = { field: "colour", type: "nominal", scale: null } as const;

export function spanOf(figure: number | Estimate): Estimate {
  return isEstimate(figure) ? figure : { value: figure, low: figure, high: figure };
}

/** Vega fails on a title that spells a property of every object, such as `constructor`; a space after it does not show. */
export function guideOf(axis: Axis): { title: string; tickCount: number; tickMinStep?: number } {
  return { title: `${titleWithUnit(axis)} `, tickCount: 5, ...(axis.unit === "count" && { tickMinStep: 1 }) };
}
