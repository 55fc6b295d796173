import type { Dialogue } from "@turnwise/core-types";
import { type Domain, hasSystemRole, reachesClosing } from "@turnwise/dialogue";

/** What the graph paper's Table 3 needs of a real or generated dialogue. */
export interface CallFacts {
  readonly length: number;
  readonly givesResult: boolean;
  readonly closes: boolean;
  readonly isCutShort: boolean;
}

export function factsOf(dialogue: Dialogue, domain: Domain): CallFacts {
  const { turns, ending } = dialogue;
  return {
    length: turns.length,
    givesResult: turns.some(
      ({ speaker, acts }) => speaker === "system" && hasSystemRole(domain, acts, "result"),
    ),
    closes: reachesClosing(dialogue, domain),
    isCutShort: ending === "turn-limit",
  };
}
