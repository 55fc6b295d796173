import { InputError } from "@turnwise/core-types";
import { DEFAULT_TURN_LIMIT, type SystemParty } from "@turnwise/dialogue";
import { shown } from "@turnwise/numerics";
import { type BotAnswer, checkRequest } from "./messages.ts";

export interface SwitchboardOptions {
  /** Past this many open dialogues a new one is refused, and those under way go on. Default: 5,000. */
  readonly mostOpen?: number;
  /** A dialogue is forgotten after this long without a request. Default: 600. */
  readonly idleSeconds?: number;
  /** The clock, in milliseconds. */
  readonly now?: () => number;
}

/** Every line is taken. The same request may succeed later. */
export class BusyError extends Error {
  override readonly name = "BusyError";
}

/** Answers one request of the protocol. It throws an `InputError` for a bad one, or a `BusyError`. */
export type Responder = (request: unknown) => BotAnswer;

/** A party remembers its dialogue, so one that never ended would grow without bound. */
const MOST_ANSWERS = 25 * DEFAULT_TURN_LIMIT;

interface OpenDialogue {
  readonly party: SystemParty;
  readonly answers: number;
  readonly usedAt: number;
}

/** Answers the bot protocol, with a party of its own for each dialogue. */
export function switchboard(
  partyFor: (dialogue: string) => SystemParty,
  { mostOpen = 5000, idleSeconds = 600, now = () => performance.now() }: SwitchboardOptions = {},
): Responder {
  // Each use moves a dialogue to the back, so the idle ones are at the front.
  const open = new Map<string, OpenDialogue>();

  function forgetIdle(): void {
    for (const [id, { usedAt }] of open) {
      if (now() - usedAt < 1000 * idleSeconds) return;
      open.delete(id);
    }
  }

  return (request) => {
    const { dialogue, turn, end } = checkRequest(request);
    forgetIdle();
    const known = open.get(dialogue);
    open.delete(dialogue);
    if (end) return {};
    if (turn !== null && known === undefined) {
      throw new InputError(`dialogue ${shown(dialogue)} is not open; a dialogue begins with "turn": null`);
    }
    if (open.size >= mostOpen) throw new BusyError(`${mostOpen} dialogues are open already; try again later`);

    const { party, answers } = turn === null ? { party: partyFor(dialogue), answers: 0 } : known!;
    const move = party.respond(turn);
    const isOver = move.end === true || answers + 1 >= MOST_ANSWERS;
    if (!isOver) open.set(dialogue, { party, answers: answers + 1, usedAt: now() });
    return { acts: move.acts, text: move.text, end: isOver };
  };
}
