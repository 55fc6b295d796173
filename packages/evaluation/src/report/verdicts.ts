import { type Comparison, SIGNIFICANCE } from "../measures/tallies.ts";
import { shownValue } from "./shown-figures.ts";

/** Whether one method is better than another, in the words that the answer will use. */
export interface Question {
  readonly subject: string;
  readonly against: string;
  /** What the paper claims, if it does. */
  readonly claim?: string;
}

/** As in `p = 0.012` and `p < 0.001`. */
export function shownP(p: number): string {
  const digits = shownValue(p, "p");
  return digits.startsWith("<") ? `p ${digits}` : `p = ${digits}`;
}

/** What a test says of the claim that a difference is above 0. `p` is `null` where no test could be made. */
export function verdictOn(difference: number, p: number | null): string {
  if (p === null) return "cannot be tested on so little data";
  if (p >= SIGNIFICANCE) return "is not borne out";
  return difference > 0 ? "holds" : "does not hold";
}

/** A sentence on a difference between two percentages. */
export function answerTo({ subject, against, claim }: Question, { difference, p }: Comparison): string {
  const { value } = difference;
  const points = `${Math.abs(value).toFixed(1)} points`;
  const sign = value > 0 ? "+" : value < 0 ? "−" : "";
  const finding =
    p < SIGNIFICANCE
      ? `${subject} does ${points} ${value > 0 ? "better" : "worse"} than ${against} (${shownP(p)})`
      : `${subject} does neither clearly better nor worse than ${against} (${sign}${points}, ${shownP(p)})`;
  if (claim === undefined) return `${finding}.`;
  return `${finding}: the paper's claim that ${claim} ${verdictOn(value, p)} here.`;
}
