import {
  Model,
  type ModelData,
  type PartName,
  type Progress,
  practise,
  type StoredPart,
  simulate,
  subsetOf,
  trainPart,
} from "@turnwise/dialogue";
import { Random } from "@turnwise/numerics";
import type { Job } from "../../study/job.ts";
import { type SplitName, trialOf } from "../../study/splits.ts";

/** A part of a caller whom no manager has met: it learns from the held-out dialogues alone. */
export const strangerJob: Job<
  { readonly split: SplitName; readonly part: PartName; readonly method: string },
  StoredPart
> = {
  name: "practice stranger",
  run(study, { split, part, method }) {
    const { set, test, seed } = trialOf(study, split);
    return trainPart(subsetOf(set, test), part, method, seed);
  },
};

export interface Lesson {
  readonly manager: StoredPart;
  readonly curve: readonly Progress[];
  readonly kept: Progress;
}

export const practiceJob: Job<{ readonly model: ModelData; readonly dialogues: number }, Lesson> = {
  name: "practice",
  run({ seed }, { model, dialogues }) {
    const practised = practise(new Model(model), { seed, dialogues });
    return { manager: practised.model.stored("manager"), curve: practised.curve, kept: practised.kept };
  },
};

export interface Exam {
  readonly caller: ModelData;
  readonly system: ModelData;
  readonly calls: number;
  /** Default: as `simulate` would run this manager. */
  readonly sample?: boolean;
}

/** For each call. Call number n has the same goal in every exam of one caller, which is what pairs them. */
export interface Marks {
  readonly successes: readonly number[];
  readonly turns: readonly number[];
}

export const examJob: Job<Exam, Marks> = {
  name: "practice exam",
  run(study, { caller, system, calls, sample }) {
    const seed = Random.fromSeed(study.seed).fork("practice exam").seed();
    const marks = { successes: [] as number[], turns: [] as number[] };
    for (const { success, turns } of simulate(new Model(caller), calls, {
      seed,
      system: new Model(system),
      sample,
    })) {
      marks.successes.push(Number(success));
      marks.turns.push(turns.length);
    }
    return marks;
  },
};
