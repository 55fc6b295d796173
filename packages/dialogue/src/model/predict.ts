import type { Act, Dialogue, Speaker } from "@turnwise/core-types";
import { replay, systemStates, userStates } from "../tracker/replay.ts";
import { systemStart } from "../tracker/state.ts";
import { managerReplyOf } from "./ear.ts";
import type { Model } from "./model.ts";

/** Shapes less likely than this are left out of a forecast. */
export const LEAST_SHAPE_PROBABILITY = 0.0001;

interface Place {
  readonly dialogue: string;
  /** The index in the dialogue's `turns`. */
  readonly turn: number;
}

export interface ActsPrediction extends Place {
  readonly acts: readonly Act[];
  readonly p: number;
}

export interface ReplyPrediction extends Place {
  readonly bargeIn: number;
  readonly shapes: Readonly<Record<string, number>>;
}

function forTurnsOf<Fields>(
  { id, turns }: Dialogue,
  speaker: Speaker,
  predict: (turn: number) => Fields,
): (Place & Fields)[] {
  return turns.flatMap((each, turn) =>
    each.speaker === speaker ? [{ dialogue: id, turn, ...predict(turn) }] : [],
  );
}

/** What each user turn meant, from what the system heard. */
export function predictRecognition(model: Model, dialogue: Dialogue): ActsPrediction[] {
  const recognizer = model.part("recognizer");
  const states = systemStates(dialogue, model.data, "recognizer");
  return forTurnsOf(dialogue, "user", (turn) => {
    const { acts, score } = recognizer.recognize(states[turn + 1]!)[0]!;
    return { acts, p: score };
  });
}

/** What the system should say at each of its turns, from the turns before. */
export function predictNextAct(model: Model, dialogue: Dialogue): ActsPrediction[] {
  const manager = model.part("manager");
  const states = replay(systemStart(model.data.domain), dialogue.turns, (turn, before) =>
    managerReplyOf(model, turn, before),
  );
  return forTurnsOf(dialogue, "system", (turn) => {
    const { acts, score } = manager.choices(states[turn]!)[0]!;
    return { acts, p: score };
  });
}

/** What the caller will do at each user turn, from the turns before. */
export function predictReply(model: Model, dialogue: Dialogue): ReplyPrediction[] {
  const caller = model.part("caller");
  const states = userStates(dialogue, model.data.domain);
  return forTurnsOf(dialogue, "user", (turn) => {
    const { bargeIn, shapes } = caller.forecast(states[turn]!);
    const likely = [...shapes].filter(([, probability]) => probability >= LEAST_SHAPE_PROBABILITY);
    return { bargeIn, shapes: Object.fromEntries(likely.sort(([, a], [, b]) => b - a)) };
  });
}

export const PREDICTORS = {
  recognition: predictRecognition,
  reply: predictReply,
  "next-act": predictNextAct,
} as const;

export type Task = keyof typeof PREDICTORS;

/** The dialogue with the recognizer's acts on the user turns that have none, and marked as labelled by a model. */
export function labelled(model: Model, dialogue: Dialogue): Dialogue {
  const guesses = predictRecognition(model, dialogue).filter(
    ({ turn }) => dialogue.turns[turn]!.acts === undefined,
  );
  if (guesses.length === 0) return dialogue;
  const turns = [...dialogue.turns];
  for (const { turn, acts } of guesses) turns[turn] = { ...turns[turn]!, acts };
  return { ...dialogue, selfLabelled: true, turns };
}
