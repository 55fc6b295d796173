import type { Act } from "./act.ts";

export type Speaker = "system" | "user";

/** One entry of the speech recognizer's N-best words. */
export interface WordHypothesis {
  readonly text: string;
  readonly score: number;
}

/** One entry of the system's N-best meanings. */
export interface Hypothesis {
  readonly acts: readonly Act[];
  readonly score: number;
  /** The corpus's verdict. Several hypotheses of a turn may be correct. */
  readonly correct?: boolean;
}

export interface BargeIn {
  /** How many of its acts the previous turn had begun when the user spoke over it. */
  readonly afterActs: number;
}

export interface Turn {
  readonly speaker: Speaker;
  /** What was really said. */
  readonly text?: string;
  /** What was meant. `[]` is silence or noise; absent is unknown, such as speech outside the grammar. */
  readonly acts?: readonly Act[];
  /** In the order logged, which is not always by score. */
  readonly asr?: readonly WordHypothesis[];
  /** In the order logged, which is not always by score. */
  readonly heard?: readonly Hypothesis[];
  readonly bargeIn?: BargeIn;
  /** Seconds from the start of the dialogue. */
  readonly start?: number;
  readonly end?: number;
  readonly subtask?: string;
}

export interface Goal {
  readonly constraints: Readonly<Record<string, string>>;
  readonly requests: readonly string[];
}

/** The system closed the call, the caller hung up, or the loop cut it short. */
export type Ending = "closed" | "hung-up" | "turn-limit";

/** A dialogue's place in a user study. */
export interface StudyRecord {
  /** Which of the study's systems the visitor spoke to, and the name of its model. */
  readonly arm: string;
  readonly model?: string;
  /** The task as the visitor read it, where it was put in words. */
  readonly scenario?: string;
  /** To the six questions, from 1 to 5; `null` for one passed over. Absent where the visitor left first. */
  readonly answers?: readonly (number | null)[];
}

export interface Dialogue {
  readonly id: string;
  readonly caller?: string;
  readonly success?: boolean;
  readonly goal?: Goal;
  /** Set on dialogues that a program made, so that they never pass for real ones. */
  readonly synthetic?: boolean;
  /** Users' `acts` are the system's own top hypothesis, not a label of what they meant. */
  readonly selfLabelled?: boolean;
  readonly ending?: Ending;
  readonly study?: StudyRecord;
  readonly turns: readonly Turn[];
}

/** A row that the system can search for and tell of. Column names are lower case. */
export type DatabaseRow = Readonly<Record<string, string>>;

/** The ids of the dialogues that a corpus's makers set apart. */
export interface OfficialSplit {
  readonly train: readonly string[];
  readonly dev?: readonly string[];
  readonly test?: readonly string[];
}

export interface Corpus {
  readonly name: string;
  readonly format: string;
  /** Their ids are unique. */
  readonly dialogues: readonly Dialogue[];
  readonly officialSplit?: OfficialSplit;
  /** Rows that the logs themselves show the system searching. */
  readonly database?: readonly DatabaseRow[];
  /** Users' `acts` are the system's own top hypothesis, so recognition cannot be measured against them. */
  readonly selfLabelled?: boolean;
}
