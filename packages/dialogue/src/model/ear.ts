import type { Turn } from "@turnwise/core-types";
import type { Overheard } from "../loop/parties.ts";
import { bestFirst, type HeardReply, type Hearing, heardReplyOf, mergeMeanings } from "../tracker/seats.ts";
import { type SystemState, track } from "../tracker/state.ts";
import type { Model } from "./model.ts";

/** Whether a logged turn has words but not the N-best meanings that a manager was trained on. */
export function needsRecognizing(turn: Turn, hearing: Hearing): boolean {
  return hearing.heard && turn.heard === undefined && (turn.asr?.length ?? 0) > 0;
}

/** A reply that came as words alone, with the meanings that the model's recognizer finds in them. */
export function recognized(model: Model, before: SystemState, reply: HeardReply): HeardReply {
  if (!model.has("recognizer")) return reply;
  return { ...reply, meanings: model.part("recognizer").recognize(track(before, reply)) };
}

/** A logged user turn as the model's manager takes it in. */
export function managerReplyOf(model: Model, turn: Turn, before: SystemState): HeardReply {
  const { hearing } = model.data;
  const reply = heardReplyOf(turn, hearing, "manager");
  return needsRecognizing(turn, hearing) ? recognized(model, before, reply) : reply;
}

/** A live user turn as the model's manager takes it in. Text alone, as typed, is recognized first. */
export function overheardReplyOf(model: Model, turn: Overheard, before: SystemState): HeardReply {
  const { text, heard, bargeIn } = turn;
  const words = bestFirst(turn.asr ?? (text ? [{ text, score: 1 }] : []));
  const meanings = mergeMeanings(heard ?? []);
  const reply: HeardReply = { speaker: "user", meanings, listed: heard, words, bargeIn };
  return heard === undefined && words.length > 0 ? recognized(model, before, reply) : reply;
}
