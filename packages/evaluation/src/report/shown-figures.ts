import type { Cell, Estimate, Figure, Unit } from "./report.ts";

function fixed(least: number, most = least): Intl.NumberFormat {
  return new Intl.NumberFormat("en", { minimumFractionDigits: least, maximumFractionDigits: most });
}

const DIGITS: Record<Unit, Intl.NumberFormat> = {
  percent: fixed(1),
  bits: fixed(3),
  count: fixed(0, 1),
  number: fixed(2),
  auc: fixed(3),
  p: fixed(3),
  seconds: fixed(2),
};

const SYMBOLS: Partial<Record<Unit, string>> = { percent: "%", bits: "bits", seconds: "s" };

const NOT_MEASURED = "not measured";

export function isEstimate(figure: Figure): figure is Estimate {
  return typeof figure === "object" && figure !== null;
}

export function centreOf(figure: number | Estimate): number {
  return isEstimate(figure) ? figure.value : figure;
}

function digitsOf(value: number, unit: Unit): string {
  if (unit === "p" && value < 0.001) return "< 0.001";
  const digits = DIGITS[unit].format(value);
  return digits.replace("-", /[1-9∞]/.test(digits) ? "−" : "");
}

/** As in `81.2%` and `2.514 bits`. */
export function shownValue(figure: Figure, unit: Unit = "number"): string {
  if (figure === null) return NOT_MEASURED;
  const symbol = SYMBOLS[unit] ?? "";
  return `${digitsOf(centreOf(figure), unit)}${/\w/.test(symbol) ? " " : ""}${symbol}`;
}

/** As in `[79.0, 83.1]`; empty where there is no interval, or one of no width, as a single test dialogue gives. */
export function shownInterval(figure: Figure, unit: Unit = "number"): string {
  if (!isEstimate(figure) || figure.low === figure.high) return "";
  return `[${digitsOf(figure.low, unit)}, ${digitsOf(figure.high, unit)}]`;
}

export function titleWithUnit({ title, unit }: { title: string; unit?: Unit }): string {
  const symbol = unit && SYMBOLS[unit];
  return symbol ? `${title} (${symbol})` : title;
}

/** A cell's figure, in its own unit or else its column's. */
export function measureOf(cell: Exclude<Cell, string>, unit?: Unit): { figure: Figure; unit?: Unit } {
  return typeof cell === "object" && cell !== null && "figure" in cell ? cell : { figure: cell, unit };
}
