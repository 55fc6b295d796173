import type { Findings } from "./report.ts";

/** Several parts of one section, in order. */
export function joined(parts: readonly Findings[]): Findings {
  return {
    summary: parts.flatMap(({ summary }) => summary),
    method: parts.flatMap(({ method }) => method),
    blocks: parts.flatMap(({ blocks }) => blocks),
    unmeasured: parts.flatMap((part) => part.unmeasured),
    keyFigures: parts.flatMap(({ keyFigures = [] }) => keyFigures),
  };
}
