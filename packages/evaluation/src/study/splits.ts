import type { Dialogue } from "@turnwise/core-types";
import { crossValidationFolds, officialParts, randomSplit, type Split } from "@turnwise/corpus";
import { type TrainingSet, trainingSetOf } from "@turnwise/dialogue";
import { Random } from "@turnwise/numerics";
import type { Study } from "./study.ts";

export const TEST_SHARE = 0.3;
const PAPER_SPLITS = 50;
const FOLDS = 5;

/** How an experiment tests when neither the user nor the corpus says: 50 random 70/30 splits, or five folds. */
export type Protocol = "random" | "folds";

/** Names a split, from which any thread can rebuild it. */
export interface SplitName {
  readonly kind: Protocol | "given" | "official";
  readonly index: number;
}

/** Trains on all of the corpus, as `train` does, and tests on the study's test corpus if it has one. */
export const WHOLE_CORPUS: SplitName = { kind: "given", index: 0 };

export interface Trial {
  readonly set: TrainingSet;
  readonly test: readonly Dialogue[];
  /** The seed to train with. With a given or official test part, it is the one that `train` would use. */
  readonly seed: number;
}

/** The splits that an experiment runs on; none where there is only one dialogue. */
export function splitsOf(study: Study, protocol: Protocol): SplitName[] {
  const named = (kind: SplitName["kind"], length: number): SplitName[] =>
    Array.from({ length }, (_, index) => ({ kind, index }));
  const { length } = study.corpus.dialogues;
  if (study.test !== undefined) return [WHOLE_CORPUS];
  if (length < 2) return [];
  if (study.splits !== undefined) return named("random", study.splits);
  if (officialParts(study.corpus) !== undefined) return named("official", 1);
  return named(protocol, protocol === "random" ? PAPER_SPLITS : Math.min(FOLDS, length));
}

/** Words for a report, to follow "Tested on". */
export function describeSplits(splits: readonly SplitName[]): string {
  const count = splits.length;
  return {
    given: "the test corpus",
    official: "the corpus's official split",
    folds: `${count} cross-validation folds`,
    random: count === 1 ? "one random 70/30 split" : `${count} random 70/30 splits`,
  }[splits[0]!.kind];
}

function partsOf({ corpus, test, seed }: Study, { kind, index }: SplitName): Split<Dialogue> {
  const random = Random.fromSeed(seed).fork("split", kind);
  switch (kind) {
    case "given":
      return { train: [...corpus.dialogues], test: [...(test?.dialogues ?? [])] };
    case "official":
      return officialParts(corpus)!;
    case "folds":
      return crossValidationFolds(corpus.dialogues, FOLDS, random)[index]!;
    case "random":
      return randomSplit(corpus.dialogues, TEST_SHARE, random.fork(index));
  }
}

const trials = new WeakMap<Study, Map<string, Trial>>();

/** A split's dialogues. The domain and all else that is learned comes from its training part alone. */
export function trialOf(study: Study, split: SplitName): Trial {
  const known = trials.get(study) ?? new Map<string, Trial>();
  const key = `${split.kind} ${split.index}`;
  if (!known.has(key)) {
    const { train, test } = partsOf(study, split);
    const isOnly = split.kind === "given" || split.kind === "official";
    const seed = isOnly ? study.seed : Random.fromSeed(study.seed).fork("trial", key).seed();
    trials.set(study, known.set(key, { set: trainingSetOf(train, study), test, seed }));
  }
  return known.get(key)!;
}
