import type { Act, Dialogue, Turn } from "@turnwise/core-types";
import { systemStates } from "../tracker/replay.ts";
import type { Scored } from "../tracker/seats.ts";
import type { SystemState } from "../tracker/state.ts";
import { actsOfShapeLabel, shapeLabelOf } from "../training/shape-labels.ts";
import type { Setting } from "../training/training-set.ts";

/** A logged system turn, as a manager learns from it. */
export interface Decision {
  /** What the system knew before it spoke. */
  readonly state: SystemState;
  readonly turn: Turn;
  /** The shape that it chose. */
  readonly label: string;
}

export function decisionsOf(dialogue: Dialogue, setting: Setting): Decision[] {
  const states = systemStates(dialogue, setting, "manager");
  return dialogue.turns.flatMap((turn, index) =>
    turn.speaker === "system" && turn.acts !== undefined
      ? { state: states[index]!, turn, label: shapeLabelOf(turn.acts) }
      : [],
  );
}

/** Turns a probability for each shape label into a manager's choices, leaving out the impossible. */
export function chooserOf(labels: readonly string[]): (probabilities: ArrayLike<number>) => Scored[] {
  const shapes: Act[][] = labels.map((label) => actsOfShapeLabel(label) ?? []);
  return (probabilities) =>
    shapes
      .map((acts, index) => ({ acts, score: probabilities[index]! }))
      .filter(({ score }) => score > 0)
      .sort((a, b) => b.score - a.score);
}
