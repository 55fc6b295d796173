import type { Scored } from "../tracker/seats.ts";
import type { SystemState } from "../tracker/state.ts";
import type { Storable } from "../training/method.ts";

/** Decides what kind of thing the system says next. Values are filled in afterwards, alike for every manager. */
export interface Manager extends Storable {
  /** The shapes that it could say, as acts whose values are `null`, likeliest first. Never empty. */
  choices(state: SystemState): Scored[];
}
