import { type Act, type Dialogue, foldValue, sameMeaning, UNKNOWN } from "@turnwise/core-types";
import { systemStates } from "../tracker/replay.ts";
import type { Scored } from "../tracker/seats.ts";
import type { SystemState } from "../tracker/state.ts";
import type { Setting } from "../training/training-set.ts";
import { type Labels, labelsOf, TYPES } from "./labels.ts";
import { type Moment, momentOf, topicsOfReply } from "./table-3-features.ts";

/** How much of an interrupted prompt is evidence: the acts begun before the barge-in, or all of them (Figure 3). */
export type Context = "partial" | "full";

export interface Candidate extends Scored {
  readonly labels: Labels;
}

/** A reply from the system's seat: all that Algorithm 1 reads. */
export interface Overhearing extends Moment {
  /** The N-best meanings, best first, and then silence. */
  readonly candidates: readonly Candidate[];
  readonly isBargeIn: boolean;
  /** Those of the previous reply's top hypothesis, as the system never learns the true ones. */
  readonly previous: Labels | undefined;
}

export interface RecognitionExample extends Overhearing {
  /** The index in the dialogue's `turns`. */
  readonly turn: number;
  /** Those of the right candidate, or `unknown` where none is right. */
  readonly labels: Labels;
}

const NONE_IS_RIGHT: Labels = new Map([[TYPES, UNKNOWN]]);

export function totalScore(items: readonly Pick<Scored, "score">[]): number {
  return items.reduce((sum, { score }) => sum + score, 0);
}

function candidateOf({ acts, score }: Scored): Candidate {
  return { acts, score, labels: labelsOf(acts, foldValue) };
}

/** Where the list does not hold silence, silence has the score that the list leaves over. */
function withSilence(meanings: readonly Scored[]): readonly Scored[] {
  if (meanings.some(({ acts }) => acts.length === 0)) return meanings;
  return [...meanings, { acts: [], score: Math.max(0, 1 - totalScore(meanings)) }];
}

/** `state` ends with the reply. */
export function overhearingOf(
  { domain, prompt, reply, previous }: SystemState,
  context: Context,
): Overhearing {
  const meanings = reply?.meanings ?? [];
  const spoken: readonly Act[] = [
    ...(prompt?.acts ?? []),
    ...(context === "full" ? (prompt?.unspoken ?? []) : []),
  ];
  const topics = meanings.flatMap(({ acts }) => topicsOfReply(domain, acts));
  return {
    ...momentOf(domain, spoken, topics),
    candidates: withSilence(meanings).map(candidateOf),
    isBargeIn: reply?.bargeIn !== undefined,
    previous: previous?.reply && labelsOf(previous.reply.meanings[0]?.acts ?? [], foldValue),
  };
}

/** One for each of a dialogue's user turns that has an N-best list. */
export function recognitionExamplesOf(
  dialogue: Dialogue,
  setting: Setting,
  context: Context,
): RecognitionExample[] {
  const states = systemStates(dialogue, setting, "recognizer");
  return dialogue.turns.flatMap(({ speaker, acts, heard }, turn) => {
    if (speaker !== "user" || heard === undefined) return [];
    const overhearing = overhearingOf(states[turn + 1]!, context);
    const truths = [acts, ...heard.filter(({ correct }) => correct).map((hypothesis) => hypothesis.acts)];
    const right = overhearing.candidates.find((candidate) =>
      truths.some((truth) => truth !== undefined && sameMeaning(truth, candidate.acts)),
    );
    return { ...overhearing, turn, labels: right?.labels ?? NONE_IS_RIGHT };
  });
}
