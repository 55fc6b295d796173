import type { Speaker } from "@turnwise/core-types";

/** One turn of a dialogue, as the graph sees it. */
export interface Step {
  readonly speaker: Speaker;
  /** The turn's label, such as `inform(from)`. */
  readonly act: string;
  /** All that has been given so far, this turn included, in any order: `from`, `from=oakland` or `from:high`. */
  readonly attributes: readonly string[];
}

/** What tells one node from another. `null` stands for a turn that has not happened yet. */
export interface State {
  /** Who spoke last. */
  readonly speaker: Speaker | null;
  readonly systemAct: string | null;
  readonly userAct: string | null;
  /** Sorted, each once. */
  readonly attributes: readonly string[];
}

export const OPENING_STATE: State = { speaker: null, systemAct: null, userAct: null, attributes: [] };

function asSortedSet(attributes: readonly string[]): string[] {
  const isReady = attributes.every((attribute, index) => index === 0 || attributes[index - 1]! < attribute);
  return isReady ? [...attributes] : [...new Set(attributes)].sort();
}

export function stateAfter(state: State, { speaker, act, attributes }: Step): State {
  return {
    speaker,
    systemAct: speaker === "system" ? act : state.systemAct,
    userAct: speaker === "user" ? act : state.userAct,
    attributes: asSortedSet(attributes),
  };
}

/** The act of whoever spoke last. */
export function lastAct(state: State): string | null {
  return state.speaker === "system" ? state.systemAct : state.userAct;
}

/** The string that the edit distance compares. */
export function labelOf({ systemAct, userAct, attributes }: State): string {
  return `${systemAct ?? ""}|${userAct ?? ""}|${attributes.join(";")}`;
}

/** Unlike labels, keys differ whenever states do, whatever their strings spell. */
export function keyOf({ speaker, systemAct, userAct, attributes }: State): string {
  return JSON.stringify([speaker, systemAct, userAct, attributes]);
}
