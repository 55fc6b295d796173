import type { BargeIn } from "@turnwise/core-types";
import type { SlotState } from "../tracker/frame.ts";
import type { Scored } from "../tracker/seats.ts";
import type { SystemState } from "../tracker/state.ts";

/** The tracker's state as plain JSON, for an agent that makes features of its own. */
export interface TrackerView {
  readonly turns: number;
  /** The caller's latest turn, as the system heard it. */
  readonly text?: string;
  readonly heard: readonly Scored[];
  readonly bargeIn?: BargeIn;
  readonly slots: Readonly<Record<string, SlotState>>;
  readonly asked: readonly string[];
  readonly requests: Readonly<Record<string, number>>;
  readonly told: Readonly<Record<string, string>>;
  readonly offered: readonly string[];
}

export function trackerViewOf({ length, reply, frame }: SystemState): TrackerView {
  return {
    turns: length,
    text: reply?.words[0]?.text,
    heard: reply?.meanings ?? [],
    bargeIn: reply?.bargeIn,
    slots: Object.fromEntries(frame.slots),
    asked: frame.asked,
    requests: Object.fromEntries(frame.requests),
    told: Object.fromEntries(frame.told),
    offered: frame.offered,
  };
}
