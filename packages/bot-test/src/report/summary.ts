import { CAUSES } from "../calls/causes.ts";
import type { FailureGroup, TestResult } from "./result.ts";

const MOST_LISTED = 12;

export function percent(share: number): string {
  return `${(100 * share).toFixed(1)}%`;
}

function indented(text: string): string {
  return text.replace(/^/gm, "  ");
}

function listed(calls: readonly number[]): string {
  return `Calls: ${calls.slice(0, MOST_LISTED).join(", ")}${calls.length > MOST_LISTED ? ", …" : ""}`;
}

function unansweredNote(calls: readonly number[]): string[] {
  if (calls.length === 0) return [];
  const note = `Note: ${calls.length} of the successes left a request unanswered, which counts only with a database.`;
  return [`${note}\n${indented(listed(calls))}`];
}

function groupText({ cause, calls, shortest }: FailureGroup): string {
  const details = [
    listed(calls.map(({ call }) => call)),
    `Shortest, call ${shortest.call}: ${shortest.reason}`,
    indented(shortest.transcript),
    `Replay: ${shortest.replay}`,
  ];
  return `${cause} (${calls.length}): ${CAUSES[cause]}\n${indented(details.join("\n"))}`;
}

/** The success rate, then each cause of failure with its shortest call. */
export function summaryOf({ calls, successes, success, failures, leftUnanswered }: TestResult): string {
  const rate = `${percent(success.value)} (95% interval ${percent(success.low)} to ${percent(success.high)})`;
  const headline = `${successes} of ${calls.length} ${calls.length === 1 ? "call" : "calls"} succeeded: ${rate}`;
  return [headline, ...unansweredNote(leftUnanswered), ...failures.map(groupText)].join("\n\n");
}
