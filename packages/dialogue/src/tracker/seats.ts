import {
  type Act,
  type BargeIn,
  type Dialogue,
  meaningKey,
  type Turn,
  type WordHypothesis,
} from "@turnwise/core-types";

/** Acts with a score or probability. */
export interface Scored {
  readonly acts: readonly Act[];
  readonly score: number;
}

/** A system turn as far as it was spoken. */
export interface Prompt {
  readonly speaker: "system";
  readonly acts: readonly Act[];
  /** What a barge-in cut off. Always empty in the user's seat. */
  readonly unspoken: readonly Act[];
  /** Absent once a barge-in has cut the turn short. */
  readonly text?: string;
}

/** A user turn as the system knows it. It has no field that could hold the answer. */
export interface HeardReply {
  readonly speaker: "user";
  /** The N-best meanings, best first, those that mean the same merged and their scores summed. */
  readonly meanings: readonly Scored[];
  /** The N-best words, best first. */
  readonly words: readonly WordHypothesis[];
  /** The N-best meanings as logged: unmerged, and in an order that may say more than their scores. */
  readonly listed?: readonly Scored[];
  readonly bargeIn?: BargeIn;
}

/** A user turn as the user knows it. */
export interface MeantReply {
  readonly speaker: "user";
  /** Absent for speech outside the grammar. */
  readonly acts?: readonly Act[];
  readonly text?: string;
  readonly bargeIn?: BargeIn;
}

/** Which records of users' turns a model's training corpus had. They decide what the model may read. */
export interface Hearing {
  readonly asr: boolean;
  readonly heard: boolean;
}

/** A recognizer never reads users' acts. A manager may, where there are no N-best meanings. */
export type Listener = "recognizer" | "manager";

export function hearingOf(dialogues: readonly Dialogue[]): Hearing {
  const has = (field: keyof Hearing): boolean =>
    dialogues.some(({ turns }) => turns.some((turn) => turn.speaker === "user" && turn[field] !== undefined));
  return { asr: has("asr"), heard: has("heard") };
}

export function bestFirst<Item extends { readonly score: number }>(items: readonly Item[]): Item[] {
  return items.toSorted((a, b) => b.score - a.score);
}

/** Sums the scores of hypotheses that mean the same, and drops every other field. */
export function mergeMeanings(hypotheses: readonly Scored[]): Scored[] {
  if (hypotheses.length < 2) return hypotheses.map(({ acts, score }) => ({ acts, score }));
  const merged = new Map<string, Scored>();
  for (const { acts, score } of bestFirst(hypotheses)) {
    const key = meaningKey(acts);
    const known = merged.get(key);
    merged.set(key, { acts: known?.acts ?? acts, score: Math.min(1, score + (known?.score ?? 0)) });
  }
  return bestFirst([...merged.values()]);
}

export function promptOf({ acts = [], text }: Pick<Turn, "acts" | "text">): Prompt {
  return { speaker: "system", acts, unspoken: [], text };
}

/** The one place that decides what the system's seat may know of a user's turn. */
export function heardReplyOf(turn: Turn, hearing: Hearing, listener: Listener): HeardReply {
  const readsText = !hearing.asr && !hearing.heard && turn.text !== undefined;
  const readsActs = !hearing.heard && listener === "manager" && turn.acts !== undefined;
  return {
    speaker: "user",
    meanings: readsActs ? [{ acts: turn.acts!, score: 1 }] : mergeMeanings(turn.heard ?? []),
    words: bestFirst(turn.asr ?? (readsText ? [{ text: turn.text!, score: 1 }] : [])),
    listed: readsActs ? undefined : turn.heard?.map(({ acts, score }) => ({ acts, score })),
    bargeIn: turn.bargeIn,
  };
}

export function meantReplyOf({ acts, text, bargeIn }: Omit<Turn, "speaker">): MeantReply {
  return { speaker: "user", acts, text, bargeIn };
}

/** What the tracker takes a reply to mean: the N-best list in one seat, the truth in the other. */
export function meaningsOf(reply: HeardReply | MeantReply): readonly Scored[] {
  if ("meanings" in reply) return reply.meanings;
  return reply.acts === undefined ? [] : [{ acts: reply.acts, score: 1 }];
}
