import type { Dialogue, Goal, Turn } from "@turnwise/core-types";
import type { Domain } from "../../domain/domain.ts";
import { userStates } from "../../tracker/replay.ts";
import type { UserState } from "../../tracker/state.ts";

/** A point in a logged call at which the caller spoke, or left. */
export interface Moment {
  /** Ends with the whole of the system's turn. */
  readonly offered: UserState;
  /** Ends with as much of it as the caller heard. */
  readonly heard: UserState;
  /** Absent where the call ended on the system's turn. */
  readonly reply?: { readonly turn: Turn; readonly after: UserState; readonly isLast: boolean };
}

/** With the log's own goal, unless another is given. */
export function momentsOf(dialogue: Dialogue, domain: Domain, goal?: Goal): Moment[] {
  const { turns, ending } = dialogue;
  const states = userStates(dialogue, domain, goal);
  const endsByChoice = ending !== "turn-limit";
  const moments: Moment[] = turns.flatMap((turn, index) => {
    if (turn.speaker !== "user") return [];
    const after = states[index + 1]!;
    const isLast = endsByChoice && index === turns.length - 1;
    return { offered: states[index]!, heard: after.previous!, reply: { turn, after, isLast } };
  });
  const end = states.at(-1)!;
  if (endsByChoice && end.turn?.speaker === "system") moments.push({ offered: end, heard: end });
  return moments;
}
