import type { Corpus } from "@turnwise/core-types";
import type { TrainingSetOptions } from "@turnwise/dialogue";

/** Everything that an evaluation depends on. Plain data, so that its jobs can run anywhere. */
export interface Study extends TrainingSetOptions {
  readonly corpus: Corpus;
  readonly seed: number;
  /** Dialogues to test on, with all of the corpus to train on. */
  readonly test?: Corpus;
  /** How many random splits to test on, in place of the official split or each paper's own way. */
  readonly splits?: number;
}
