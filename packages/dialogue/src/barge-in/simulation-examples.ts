import type { Act, Dialogue } from "@turnwise/core-types";
import type { Domain } from "../domain/domain.ts";
import { derived } from "../tracker/derived.ts";
import { userStates } from "../tracker/replay.ts";
import type { MeantReply } from "../tracker/seats.ts";
import type { UserState } from "../tracker/state.ts";
import { type Labels, labelsOf, USER_SPEAKS } from "./labels.ts";
import { type Moment, momentOf, topicsOfPrompt } from "./table-3-features.ts";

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

function momentsAt(state: UserState, prompts: readonly (readonly Act[])[]): Listening[] {
  const { domain, turn, reply } = state;
  const topics = topicsHeard(turn?.speaker === "system" ? state.previous! : state);
  const previous =
    reply && new Map(labelsOf(reply.acts)).set(USER_SPEAKS, String(reply.bargeIn !== undefined));
  return prompts.map((prompt) => ({ ...momentOf(domain, prompt, topics), previous }));
}

/** A user who opens the dialogue, or speaks twice running, answers no prompt. */
function promptIn({ turn }: UserState): readonly Act[] {
  return turn?.speaker === "system" ? turn.acts : [];
}

/** The moment that `state` ends with. */
export function listeningOf(state: UserState): Listening {
  return momentsAt(state, [promptIn(state)])[0]!;
}

/** Element `k` is the moment when the prompt that `state` ends with has begun `k` of its acts. */
function momentsOf(state: UserState): Listening[] {
  const prompt = promptIn(state);
  return momentsAt(state, [...prompt.map((_, begun) => prompt.slice(0, begun)), prompt]);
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
