import type { Insight, Weighed } from "@turnwise/dialogue";
import { aligned } from "../../io/terminal.ts";

const MOST_LISTED = 3;

function listed(items: readonly Weighed[]): string {
  return items
    .slice(0, MOST_LISTED)
    .map(({ label, score }) => `${label} ${Math.round(100 * score)}%`)
    .join("; ");
}

/** What the page's side panel shows, in a few lines. */
export function explanationOf({ meanings, register, subtasks, nextActs }: Insight): string {
  const codes = register.entries.map(
    ({ kind, name, code }) => `${name}${kind === "request" ? "?" : ""}: ${code}`,
  );
  const rows = Object.entries({
    heard: listed(meanings),
    register: codes.join("; "),
    subtask: listed(subtasks),
    "next act": listed(nextActs),
  });
  return aligned(rows.filter(([, content]) => content !== ""));
}
