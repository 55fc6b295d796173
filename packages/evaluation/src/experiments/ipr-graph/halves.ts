import { randomSplit } from "@turnwise/corpus";
import { lacksActs, type TrainingSet, trainingSetOf } from "@turnwise/dialogue";
import { Random } from "@turnwise/numerics";
import type { Study } from "../../study/study.ts";

/** What a graph learns depends much on which dialogues it gets, so the corpus is halved several times. */
export const HALVINGS = 5;

export interface Halves {
  /** What the manager learns from. */
  readonly system: TrainingSet;
  /** What the user learns from. */
  readonly user: TrainingSet;
}

/**
 * Section 4: manager and user learn from separate halves of the corpus. They keep rare values, as in the paper,
 * so nothing but counts and names may reach the report from them.
 */
export function halvesOf(study: Study, halving: number): Halves {
  const random = Random.fromSeed(study.seed).fork("ipr-graph", "halves", halving);
  const { train, test } = randomSplit(study.corpus.dialogues, 0.5, random);
  const options = { ...study, keepRare: true };
  return { system: trainingSetOf(train, options), user: trainingSetOf(test, options) };
}

export function halvesLack({ system, user }: Halves): string | undefined {
  return lacksActs(system.dialogues, "system") ?? lacksActs(user.dialogues, "user");
}
