import { type Act, type Dialogue, meaningKey, type Turn } from "@turnwise/core-types";
import type { Random } from "@turnwise/numerics";
import { systemStates } from "../../tracker/replay.ts";
import { type HeardReply, heardReplyOf } from "../../tracker/seats.ts";
import type { SystemState } from "../../tracker/state.ts";
import type { TrainingSet } from "../../training/training-set.ts";
import { History } from "./history.ts";
import type { Entry } from "./slot-lexicon.ts";
import { Utterance } from "./utterance.ts";

/** About this many turns are shown again as typed, as many typed after another prompt, and as many with one of their N-best lists missing. */
const PARTIAL_LESSONS = 800;
const PARTIAL_WEIGHT = 0.3;

/** A reply in its context. */
export interface Situation {
  /** Ends with the prompt, as far as it was spoken. */
  readonly before: SystemState;
  readonly reply: HeardReply;
  readonly utterance: Utterance;
  readonly history: History;
  /** In training only: a value to treat as new. */
  readonly forgotten?: Entry;
  /** In training only: how much of each value's count comes from this very dialogue. */
  readonly ownCounts?: ReadonlyMap<Entry, number>;
}

/** A reply and its right answers, the turn's own acts first. With none, nothing that was heard is right. */
export interface Lesson extends Omit<Situation, "before" | "history"> {
  /** Finds its context among the dialogue's states, which are too large to keep for a whole corpus. */
  readonly contextIn: (states: readonly SystemState[]) => SystemState;
  readonly answers: readonly (readonly Act[])[];
  readonly weight: number;
}

export type SituatedLesson = Lesson & Situation;

/** Speech has no punctuation, so a model that learned from it reads typed text without. */
export function situationOf(before: SystemState, reply: HeardReply, withPunctuation: boolean): Situation {
  return {
    before,
    reply,
    utterance: new Utterance(reply.words, withPunctuation),
    history: new History(before),
  };
}

/** How often other callers gave a value in training. */
export function familiarityOf(entry: Entry | undefined, { forgotten, ownCounts }: Situation): number {
  if (entry === undefined || entry.folded === forgotten?.folded) return 0;
  return entry.count - (ownCounts?.get(entry) ?? 0);
}

export function isBlank({ reply, utterance }: Situation): boolean {
  return reply.meanings.length === 0 && utterance.sentences.every(({ words }) => words.length === 0);
}

/** Absent for a turn that nobody labelled. */
export function answersOf({ acts, heard = [] }: Turn): Lesson["answers"] | undefined {
  if (acts === undefined && heard.every(({ correct }) => correct === undefined)) return undefined;
  const marked = heard.filter(({ correct }) => correct).map((hypothesis) => hypothesis.acts);
  return acts === undefined ? marked : [acts, ...marked];
}

function typed(text: string): HeardReply {
  return { speaker: "user", meanings: [], words: [{ text, score: 1 }] };
}

/** The reply as a chat would deliver it, and with words or meanings alone, where these differ from the log. */
function partialReplies(turn: Turn, reply: HeardReply, isLabelled: boolean, random: Random): HeardReply[] {
  const text = turn.text ?? reply.words[0]?.text;
  const isTyped = turn.asr === undefined && reply.meanings.length === 0 && reply.words.length > 0;
  const replies: HeardReply[] = [];
  // That no hypothesis was right says nothing of what the true words mean.
  if (text !== undefined && !isTyped && isLabelled) {
    replies.push(typed(text));
  }
  if (reply.meanings.length > 0 && reply.words.length > 0) {
    replies.push(
      random.chance(0.5) ? { ...reply, words: [] } : { ...reply, meanings: [], listed: undefined },
    );
  }
  return replies;
}

/** The texts that mean one thing wherever they are said, as "from oakland" does and "oakland" does not. */
function plainTexts({ dialogues }: TrainingSet): Set<string> {
  const meanings = new Map<string, string | null>();
  for (const { speaker, text, acts } of dialogues.flatMap(({ turns }) => turns)) {
    if (speaker !== "user" || !text || !acts?.length) continue;
    const key = meaningKey(acts);
    meanings.set(text, (meanings.has(text) ? meanings.get(text) : key) === key ? key : null);
  }
  return new Set([...meanings.keys()].filter((text) => meanings.get(text) !== null));
}

/** What each dialogue has to teach. */
export function lessonsOf(set: TrainingSet, random: Random): Lesson[][] {
  const turnCount = set.dialogues.reduce((sum, { turns }) => sum + turns.length / 2, 0);
  const partialShare = PARTIAL_LESSONS / turnCount;
  const plain = plainTexts(set);
  const elsewhere = random.fork("elsewhere");
  return set.dialogues.map(({ turns }) => {
    const prompts = [...turns.keys()].filter((index) => turns[index]!.speaker === "system");
    return turns.flatMap((turn, index) => {
      const answers = turn.speaker === "user" ? answersOf(turn) : undefined;
      if (answers === undefined) return [];
      const reply = heardReplyOf(turn, set.hearing, "recognizer");
      const partial = partialReplies(turn, reply, answers.length > 0, random).filter(() =>
        random.chance(partialShare),
      );
      const lessonOf = (each: HeardReply, contextIn: Lesson["contextIn"]): Lesson => ({
        reply: each,
        utterance: new Utterance(each.words, !set.hearing.asr),
        contextIn,
        answers,
        weight: each === reply ? 1 : PARTIAL_WEIGHT,
      });
      const lessons = [reply, ...partial].map((each) =>
        lessonOf(each, (states) => states[index + 1]!.previous!),
      );
      // Speech is doubtful enough for the prompt to outweigh it. Typed words are not, and people type what they like.
      const isPortable =
        set.hearing.asr && prompts.length > 0 && turn.acts?.length && plain.has(turn.text ?? "");
      if (isPortable && elsewhere.chance(partialShare)) {
        const prompt = elsewhere.pick(prompts);
        lessons.push(lessonOf(typed(turn.text!), (states) => states[prompt + 1]!));
      }
      return lessons;
    });
  });
}

/** One dialogue's lessons, each in its context. */
export function situated(lessons: readonly Lesson[], dialogue: Dialogue, set: TrainingSet): SituatedLesson[] {
  const states = systemStates(dialogue, set, "recognizer");
  return lessons.map((lesson) => {
    const before = lesson.contextIn(states);
    return { ...lesson, before, history: new History(before) };
  });
}
