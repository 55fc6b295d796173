import { interrupted, type UserState } from "../tracker/state.ts";
import type { Forecast } from "./caller.ts";

/** Sums a caller's replies over the act at which they break in, if any. Both functions get the prompt as heard so far. */
export function forecastOf(
  state: UserState,
  chanceOfSpeaking: (heard: UserState) => number,
  shapesAt: (heard: UserState, isBargeIn: boolean) => Iterable<readonly [shape: string, probability: number]>,
): Forecast {
  const shapes = new Map<string, number>();
  const mixIn = (heard: UserState, isBargeIn: boolean, share: number): void => {
    if (share === 0) return;
    for (const [shape, probability] of shapesAt(heard, isBargeIn)) {
      shapes.set(shape, share * probability + (shapes.get(shape) ?? 0));
    }
  };
  const actCount = state.turn?.speaker === "system" ? state.turn.acts.length : 0;
  let stillListening = 1;
  for (let begun = 1; begun <= actCount; begun++) {
    const heard = interrupted(state, begun);
    const speaks = stillListening * chanceOfSpeaking(heard);
    mixIn(heard, true, speaks);
    stillListening -= speaks;
  }
  mixIn(state, false, stillListening);
  return { bargeIn: 1 - stillListening, shapes };
}
