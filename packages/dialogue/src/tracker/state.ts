import type { Goal } from "@turnwise/core-types";
import type { Domain } from "../domain/domain.ts";
import { foldPrompt } from "./fold-prompt.ts";
import { foldReply } from "./fold-reply.ts";
import { EMPTY_FRAME, type Frame } from "./frame.ts";
import { type HeardReply, type MeantReply, meaningsOf, type Prompt } from "./seats.ts";

export type Reply = HeardReply | MeantReply;

/** A dialogue so far, from one seat. Immutable: every model's input is a view of it. */
export interface State<SeatReply extends Reply> {
  readonly seat: SeatReply extends HeardReply ? "system" : "user";
  readonly domain: Domain;
  /** How many turns it holds, which is the index of the next one. */
  readonly length: number;
  /** The newest turn, and the state before it. Both are absent at the start. */
  readonly turn?: Prompt | SeatReply;
  readonly previous?: State<SeatReply>;
  /** The newest turn of each side. */
  readonly prompt?: Prompt;
  readonly reply?: SeatReply;
  readonly frame: Frame;
  /** Only ever set in the user's seat. */
  readonly goal?: Goal;
  /** What `derived` has worked out of this very state. It is kept here because weak maps burden the collector. */
  readonly views: Map<object, unknown>;
}

/** The system knows only what it heard. */
export type SystemState = State<HeardReply>;

/** The user knows what they meant, and hears the system only up to where they broke in. */
export type UserState = State<MeantReply>;

export function systemStart(domain: Domain): SystemState {
  return { seat: "system", domain, length: 0, frame: EMPTY_FRAME, views: new Map() };
}

export function userStart(domain: Domain, goal?: Goal): UserState {
  return { seat: "user", domain, length: 0, frame: EMPTY_FRAME, goal, views: new Map() };
}

/** The same moment in another domain or with another goal. */
export function amended<R extends Reply>(
  state: State<R>,
  changes: Partial<Pick<State<R>, "domain" | "goal">>,
): State<R> {
  return { ...state, ...changes, views: new Map() };
}

/** The state as it stood when the prompt just spoken had begun only `afterActs` of its acts. */
export function interrupted<R extends Reply>(state: State<R>, afterActs: number): State<R> {
  const { turn, previous } = state;
  if (turn?.speaker !== "system" || previous === undefined || afterActs >= turn.acts.length) return state;
  const unspoken = state.seat === "system" ? [...turn.acts.slice(afterActs), ...turn.unspoken] : [];
  const cut = track(previous, { speaker: "system", acts: turn.acts.slice(0, afterActs), unspoken });
  return cut.goal === state.goal ? cut : amended(cut, { goal: state.goal });
}

/** The one tracker: folds a turn into a state. After a barge-in, the unspoken acts leave no trace in the frame. */
export function track<R extends Reply>(state: State<R>, turn: Prompt | NoInfer<R>): State<R> {
  const { seat, domain, goal, length } = state;
  const views = new Map();
  if (turn.speaker === "system") {
    const frame = foldPrompt(domain, state.frame, turn.acts, length);
    const { reply } = state;
    return {
      seat,
      domain,
      length: length + 1,
      turn,
      previous: state,
      prompt: turn,
      reply,
      frame,
      goal,
      views,
    };
  }
  const previous = turn.bargeIn === undefined ? state : interrupted(state, turn.bargeIn.afterActs);
  const { prompt } = previous;
  const frame = foldReply(domain, previous.frame, prompt?.acts ?? [], meaningsOf(turn), length);
  return { seat, domain, length: length + 1, turn, previous, prompt, reply: turn, frame, goal, views };
}

/** Up to `count` of the latest turns, newest first. */
export function recentTurns<R extends Reply>(state: State<R>, count = state.length): (Prompt | R)[] {
  const turns: (Prompt | R)[] = [];
  for (let at = state; at.turn !== undefined && turns.length < count; at = at.previous!) turns.push(at.turn);
  return turns;
}
