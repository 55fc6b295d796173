export const FONT = 'system-ui, -apple-system, "Segoe UI", Roboto, Helvetica, Arial, sans-serif';
export const FONT_SIZE = 12;
export const LINE_HEIGHT = 15;

export const INK = "#1b2430";
export const MUTED = "#556070";
export const RULE = "#dde2e8";
export const WASH = "#f4f6f9";
export const ACCENT = "#1f62a8";

/** After Okabe and Ito's palette, which stays distinct with each kind of colour blindness. */
const SERIES = ["#3b82c4", "#e69f00", "#009e73", "#cc79a7", "#d55e00", "#56b4e9", "#7a7f87", "#b8a900"];

export function seriesColour(index: number): string {
  return SERIES[index % SERIES.length]!;
}

/** Small enough to read on a phone at nearly its own size. Wider screens scale it up. */
export const CHART_WIDTH = 420;

export interface Drawing {
  readonly svg: string;
  /** In pixels, at its own size. */
  readonly width: number;
  /** What the colours stand for, in their order. */
  readonly series: readonly string[];
  /** What the drawing leaves out. */
  readonly omission?: string;
}
