import type { Corpus } from "@turnwise/core-types";
import type { TrainingSetOptions } from "@turnwise/dialogue";

/** A person's verdict on one row of the judging sheet. */
export interface Judgement {
  readonly id: string;
  readonly line: number;
  readonly isCoherent: boolean;
}

export interface Judge {
  readonly file: string;
  readonly verdicts: readonly Judgement[];
}

/** Everything that an evaluation depends on. Plain data, so that its jobs can run anywhere. */
export interface Study extends TrainingSetOptions {
  readonly corpus: Corpus;
  readonly seed: number;
  /** Dialogues to test on, with all of the corpus to train on. */
  readonly test?: Corpus;
  /** How many random splits to test on, in place of the official split or each paper's own way. */
  readonly splits?: number;
  /** People's verdicts on this study's judging sheet, from `parseJudgements`. */
  readonly judgements?: readonly Judge[];
}
