import type { Act, Dialogue, Turn } from "@turnwise/core-types";

/** What a system says in one turn. With neither acts nor text it says nothing. */
export interface SystemMove {
  readonly acts?: readonly Act[];
  readonly text?: string;
  /** The system closes the call once it has said this. */
  readonly end?: boolean;
}

/** What reaches the system of a user's turn: `text` as recognized, `asr`, `heard` (without verdicts) and `bargeIn`. */
export type Overheard = Pick<Turn, "speaker" | "text" | "asr" | "heard" | "bargeIn">;

/** The system's side of one dialogue: a manager, a hand-written bot or an agent. */
export interface SystemParty {
  /** The first `turn` is `null`, when the system may greet. */
  respond(turn: Overheard | null): SystemMove;
}

export interface UserMove {
  /** `[]` is silence; absent is speech outside the grammar. */
  readonly acts?: readonly Act[];
  readonly text?: string;
  /** The caller leaves as soon as they have said this. */
  readonly hangsUp?: boolean;
}

/** The user's side of one dialogue. */
export interface UserParty {
  /** The system has begun the last of `acts`. The caller speaks over it, or keeps listening. */
  listen(acts: readonly Act[]): UserMove | "hang-up" | undefined;
  /** The system has finished its turn, or left the opening to the caller, and it is the caller's turn. */
  answer(move: SystemMove): UserMove | "hang-up";
  /** The goal that the caller has now, where they have one. */
  goal(): Dialogue["goal"];
}

/** The line between caller and system during one dialogue: what the system's recognizers make of a turn. */
export type Line = (turn: Turn, prompt: readonly Act[]) => Pick<Turn, "asr" | "heard">;

/** A line with no noise: the system hears exactly what was meant, for certain. */
export const clearLine: Line = ({ acts, text }) => ({
  ...(text === undefined ? {} : { asr: [{ text, score: 1 }] }),
  heard: acts === undefined ? [] : [{ acts, score: 1, correct: true }],
});
