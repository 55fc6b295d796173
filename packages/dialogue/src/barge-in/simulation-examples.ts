import type { Dialogue } from "@turnwise/core-types";
import type { Domain } from "../domain/domain.ts";
import { derived } from "../tracker/derived.ts";
import { userStates } from "../tracker/replay.ts";
import type { MeantReply } from "../tracker/seats.ts";
import type { UserState } from "../tracker/state.ts";
import { type Labels, labelsOf, USER_SPEAKS } from "./labels.ts";
import { hasFlags, heardFlags, type Moment, topicsOfPrompt } from "./table-3-features.ts";

/** A prompt, or the start of one, from the user's seat: all that Algorithm 2 reads. */
export interface Listening extends Moment {
  /** Those of the user's previous reply. */
  readonly previous: Labels | undefined;
}

export interface SimulationExample {
  /** The index in the dialogue's `turns`. */
  readonly turn: number;
  /** Element `k` is the moment when the prompt has begun `k` of its acts. */
  readonly moments: readonly Listening[];
  /** The moment at which the user broke in, if they did. */
  readonly afterActs: number | undefined;
  readonly labels: Labels;
}

const topicsHeard = derived<MeantReply, readonly string[]>(
  () => [],
  (earlier, { domain, turn }) =>
    turn?.speaker === "system" ? [...new Set([...earlier, ...topicsOfPrompt(domain, turn.acts)])] : earlier,
);

/** The moment at which the prompt that `state` ends with has begun some of its acts, by default all. */
export function listeningOf(state: UserState, begun?: number): Listening {
  const { domain, turn, reply } = state;
  const isPrompted = turn?.speaker === "system";
  const prompt = isPrompted ? turn.acts.slice(0, begun) : [];
  return {
    prompt,
    flags: [...heardFlags(domain, prompt), ...hasFlags(topicsHeard(isPrompted ? state.previous! : state))],
    previous: reply && new Map(labelsOf(reply.acts)).set(USER_SPEAKS, String(reply.bargeIn !== undefined)),
  };
}

/** Element `k` is the moment when the prompt has begun `k` of its acts. */
export function momentsOf(state: UserState): Listening[] {
  const whole = listeningOf(state);
  return [...whole.prompt.map((_, begun) => listeningOf(state, begun)), whole];
}

/** One for each of a dialogue's user turns. */
export function simulationExamplesOf(dialogue: Dialogue, domain: Domain): SimulationExample[] {
  const states = userStates(dialogue, domain);
  return dialogue.turns.flatMap(({ speaker, acts, bargeIn }, turn) => {
    if (speaker !== "user") return [];
    const moments = momentsOf(states[turn]!);
    // A caller is first asked once an act has begun, so an earlier barge-in counts as one over the first act.
    const afterActs = bargeIn && Math.min(Math.max(1, bargeIn.afterActs), moments.length - 1);
    return { turn, moments, afterActs, labels: labelsOf(acts) };
  });
}
