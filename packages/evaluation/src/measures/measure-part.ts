import { type ModelData, needsRecognizing, type PartName } from "@turnwise/dialogue";
import type { Job } from "../study/job.ts";
import type { Lab } from "../study/lab.ts";
import { type SplitName, trialOf } from "../study/splits.ts";
import { hasUserLabels } from "./recognition.ts";

/** A job that scores a model on a split's test dialogues. */
export type ScoringJob<Result> = Job<{ readonly split: SplitName; readonly model: ModelData }, Result[]>;

/** The results of every split in order or, with none, what the dialogues would have needed. */
export interface Measured<Result> {
  readonly results: readonly Result[];
  readonly lacks?: string;
}

/** Trains one part by one method on each split, and scores it there. */
export async function measurePart<Result>(
  lab: Lab,
  splits: readonly SplitName[],
  { part, method }: { readonly part: PartName; readonly method: string },
  job: ScoringJob<Result>,
): Promise<Measured<Result>> {
  const bySplit = await Promise.all(
    splits.map(async (split): Promise<Measured<Result>> => {
      const { set, test } = trialOf(lab.study, split);
      // As in `predict`, a manager is given the recognizer's meanings for a turn that has only words.
      const needsEar =
        part === "manager" &&
        test.some(({ turns }) => turns.some((turn) => needsRecognizing(turn, set.hearing)));
      const model = await lab.model(split, {
        ...(needsEar ? { recognizer: "default" } : {}),
        [part]: method,
      });
      const stored = model.parts[part]!;
      return "lacks" in stored
        ? { results: [], lacks: stored.lacks }
        : { results: await lab.once(job, { split, model }, [split, part, method]) };
    }),
  );
  const untrained = bySplit.find(({ lacks }) => lacks !== undefined);
  if (untrained !== undefined) return untrained;
  if (part !== "manager" && !splits.some((split) => hasUserLabels(trialOf(lab.study, split).test))) {
    return { results: [], lacks: "test dialogues whose user turns have `acts`" };
  }
  return { results: bySplit.flatMap(({ results }) => results) };
}
