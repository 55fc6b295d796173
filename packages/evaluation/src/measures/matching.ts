import type { Dialogue } from "@turnwise/core-types";

/** The indices of the turns that Matching counts: the system's labelled turns, the opening one aside. */
export function matchingTurns({ turns }: Dialogue): number[] {
  return turns.flatMap(({ speaker, acts }, index) =>
    speaker === "system" && index > 0 && acts !== undefined ? [index] : [],
  );
}
