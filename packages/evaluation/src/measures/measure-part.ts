import { type ModelData, needsRecognizing, type PartName, someTurn } from "@turnwise/dialogue";
import type { Job } from "../study/job.ts";
import type { Lab } from "../study/lab.ts";
import { type SplitName, trialOf } from "../study/splits.ts";
import type { Study } from "../study/study.ts";
import { isLabelled } from "./recognition.ts";

/** A job that scores a model on a split's test dialogues. */
export type ScoringJob<Result> = Job<{ readonly split: SplitName; readonly model: ModelData }, Result[]>;

/** The results of every split in order or, with none, what the dialogues would have needed. */
export interface Measured<Result> {
  readonly results: readonly Result[];
  readonly lacks?: string;
}

/** What the test dialogues would need before a part's score on them meant anything. */
export function lacksToScore(study: Study, splits: readonly SplitName[], part: PartName): string | undefined {
  if (part === "manager") return undefined;
  const { selfLabelled, dialogues } = study.test ?? study.corpus;
  if (part === "recognizer" && (selfLabelled || dialogues.some((dialogue) => dialogue.selfLabelled))) {
    return "users' true `acts`, and these are only what the system itself heard";
  }
  return splits.some((split) => someTurn(trialOf(study, split).test, "user", isLabelled))
    ? undefined
    : "user turns with `acts` to test on";
}

/** Trains one part by one method on each split, and scores it there. */
export async function measurePart<Result>(
  lab: Lab,
  splits: readonly SplitName[],
  { part, method }: { readonly part: PartName; readonly method: string },
  job: ScoringJob<Result>,
): Promise<Measured<Result>> {
  const lacks = lacksToScore(lab.study, splits, part);
  if (lacks !== undefined) return { results: [], lacks };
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
  return (
    bySplit.find(({ lacks }) => lacks !== undefined) ?? { results: bySplit.flatMap(({ results }) => results) }
  );
}
