import type { Turn } from "@turnwise/core-types";
import type { Random } from "@turnwise/numerics";
import type { Durations } from "./durations.ts";

/** The pause between one turn and the next, in seconds. */
const SHORTEST_PAUSE = 0.3;
const LONGEST_PAUSE = 1.1;

function toHundredths(seconds: number): number {
  return Math.round(seconds * 100) / 100;
}

/** The share of a prompt that has been played at a random moment of its `begun`th act. */
function playedShare({ acts = [] }: Turn, begun: number, durations: Durations, random: Random): number {
  const seconds = durations.secondsOfActs(acts);
  const upTo = (count: number): number => seconds.slice(0, count).reduce((sum, each) => sum + each, 0);
  const played = upTo(begun) - random.float() * (seconds[begun - 1] ?? 0);
  return played > 0 ? played / upTo(acts.length) : 0;
}

/** Gives turns their `start` and `end`. A barge-in starts inside the prompt, and stops it. */
export function timedTurns(turns: readonly Turn[], durations: Durations, random: Random): Turn[] {
  let clock = 0;
  return turns.map((turn, at) => {
    const bargeIn = turn.speaker === "system" ? turns[at + 1]?.bargeIn : undefined;
    if (at > 0 && turn.bargeIn === undefined)
      clock += SHORTEST_PAUSE + random.float() * (LONGEST_PAUSE - SHORTEST_PAUSE);
    const start = toHundredths(clock);
    const share = bargeIn === undefined ? 1 : playedShare(turn, bargeIn.afterActs, durations, random);
    clock += share * durations.secondsOfTurn(turn);
    return { ...turn, start, end: toHundredths(clock) };
  });
}
