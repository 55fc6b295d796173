import type { Act } from "@turnwise/core-types";
import type { Random } from "@turnwise/numerics";
import type { UserState } from "../tracker/state.ts";
import type { Storable } from "../training/method.ts";

/** What a caller will do about a system turn, before it is known whether they let it finish. */
export interface Forecast {
  readonly bargeIn: number;
  /** The probability of each shape, `silence` and `unknown` among them. */
  readonly shapes: ReadonlyMap<string, number>;
}

/** What a caller means to say. Values left `null` in acts that give information come from the goal. */
export interface Intent {
  /** Absent for speech outside the grammar. */
  readonly acts?: readonly Act[];
  /** Its slots were chosen with the goal in view, so they need no steering towards it. */
  readonly followsGoal?: boolean;
}

/** A model of when callers speak and what they say. Goals and hanging up are alike for every caller. */
export interface Caller extends Storable {
  /** `state` ends with the whole of the system's turn. */
  forecast(state: UserState): Forecast;
  /** Whether to speak over the prompt now. `state` ends with the acts begun so far. */
  breaksIn(state: UserState, random: Random): boolean;
  /** Draws a reply to the prompt as far as it was heard. */
  reply(state: UserState, isBargeIn: boolean, random: Random): Intent | "hang-up";
}
