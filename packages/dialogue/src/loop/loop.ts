import type { Dialogue, Ending, Turn } from "@turnwise/core-types";
import { bestFirst } from "../tracker/seats.ts";
import {
  clearLine,
  type Line,
  type Overheard,
  type SystemMove,
  type SystemParty,
  type UserMove,
  type UserParty,
} from "./parties.ts";

/** Far beyond real calls, so that only a dialogue that would never end meets it. */
export const DEFAULT_TURN_LIMIT = 200;

export interface Call {
  readonly id: string;
  readonly user: UserParty;
  readonly line?: Line;
  /** Whether the caller may speak over the system. Default: true. */
  readonly bargeIn?: boolean;
  /** Counting both sides. */
  readonly turnLimit?: number;
}

function overhear({ asr, heard, bargeIn }: Turn): Overheard {
  return {
    speaker: "user",
    text: bestFirst(asr ?? [])[0]?.text,
    asr,
    heard: heard?.map(({ acts, score }) => ({ acts, score })),
    bargeIn,
  };
}

/** Offers the system's turn act by act, until the caller speaks. */
function deliver(
  move: SystemMove,
  { user, bargeIn = true }: Call,
): [UserMove | "hang-up", afterActs?: number] {
  const acts = move.acts ?? [];
  for (let begun = 1; bargeIn && begun <= acts.length; begun++) {
    const interruption = user.listen(acts.slice(0, begun));
    if (interruption !== undefined) return [interruption, begun];
  }
  return [user.answer(move)];
}

/**
 * The one loop. It yields what the system hears and is given the system's answer, so that the system
 * may be a function, a bot across a network or an agent that takes one step at a time.
 */
export function* converse(call: Call): Generator<Overheard | null, Dialogue, SystemMove> {
  const { id, user, line = clearLine, turnLimit = DEFAULT_TURN_LIMIT } = call;
  const turns: Turn[] = [];
  const ended = (ending: Ending): Dialogue => ({ id, goal: user.goal(), synthetic: true, ending, turns });

  let overheard: Overheard | null = null;
  while (turns.length < turnLimit) {
    const move: SystemMove = yield overheard;
    const saysNothing = !move.acts?.length && !move.text;
    if (!saysNothing) turns.push({ speaker: "system", text: move.text, acts: move.acts });
    if (move.end) return ended("closed");
    if (turns.length >= turnLimit) break;

    const [reply, afterActs] = deliver(move, call);
    if (reply === "hang-up") return ended("hung-up");
    const bargeIn = afterActs === undefined ? undefined : { afterActs };
    const said: Turn = { speaker: "user", text: reply.text, acts: reply.acts, bargeIn };
    const turn: Turn = { ...said, ...line(said, move.acts?.slice(0, afterActs) ?? []) };
    turns.push(turn);
    if (reply.hangsUp) return ended("hung-up");
    overheard = overhear(turn);
  }
  return ended("turn-limit");
}

/** Runs the loop to its end against a system that answers at once. */
export function runDialogue(system: SystemParty, call: Call): Dialogue {
  const loop = converse(call);
  let step = loop.next();
  while (!step.done) step = loop.next(system.respond(step.value));
  return step.value;
}
