import type { Dialogue, Goal, Turn } from "@turnwise/core-types";
import type { Domain } from "../domain/domain.ts";
import { type Hearing, heardReplyOf, type Listener, meantReplyOf, promptOf } from "./seats.ts";
import {
  type Reply,
  type State,
  type SystemState,
  systemStart,
  track,
  type UserState,
  userStart,
} from "./state.ts";

/** Element `i` is the state before turn `i`; the last is the state after the dialogue. */
export function replay<R extends Reply>(
  start: State<R>,
  turns: readonly Turn[],
  replyOf: (turn: Turn, before: State<R>) => R,
): State<R>[] {
  const states = [start];
  for (const turn of turns) {
    const before = states.at(-1)!;
    states.push(track(before, turn.speaker === "system" ? promptOf(turn) : replyOf(turn, before)));
  }
  return states;
}

/** A logged dialogue from the system's seat. See `replay`. */
export function systemStates(
  { turns }: Dialogue,
  { domain, hearing }: { readonly domain: Domain; readonly hearing: Hearing },
  listener: Listener,
): SystemState[] {
  return replay(systemStart(domain), turns, (turn) => heardReplyOf(turn, hearing, listener));
}

/** A logged dialogue from the user's seat, with the log's own goal unless another is given. See `replay`. */
export function userStates(
  dialogue: Dialogue,
  domain: Domain,
  goal: Goal | undefined = dialogue.goal,
): UserState[] {
  return replay(userStart(domain, goal), dialogue.turns, meantReplyOf);
}
