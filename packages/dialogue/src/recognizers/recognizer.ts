import type { Scored } from "../tracker/seats.ts";
import type { SystemState } from "../tracker/state.ts";
import type { Storable } from "../training/method.ts";

/** Tells what a caller meant. */
export interface Recognizer extends Storable {
  /**
   * Readings of the reply that `state` ends with, the verdict first, each scored with the probability
   * that it is right. Never empty: silence is `[]`.
   */
  recognize(state: SystemState): Scored[];
}
