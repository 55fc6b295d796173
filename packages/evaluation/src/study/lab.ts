import { type ModelData, modelDataOf, type PartName, type StoredPart, trainPart } from "@turnwise/dialogue";
import type { Job, JobRunner } from "./job.ts";
import { type SplitName, trialOf } from "./splits.ts";
import type { Study } from "./study.ts";

interface Training {
  readonly split: SplitName;
  readonly part: PartName;
  readonly method: string;
}

export const trainJob: Job<Training, StoredPart> = {
  name: "train",
  run(study, { split, part, method }) {
    const { set, seed } = trialOf(study, split);
    return trainPart(set, part, method, seed);
  },
};

/** Where experiments run their jobs. A part that several of them need is trained once. */
export class Lab {
  readonly study: Study;
  readonly run: JobRunner;
  readonly #trained = new Map<string, Promise<StoredPart>>();

  constructor(study: Study, run: JobRunner) {
    this.study = study;
    this.run = run;
  }

  /** A model with the parts named, each by the method named, from the split's training dialogues. */
  async model(split: SplitName, methods: Readonly<Partial<Record<PartName, string>>>): Promise<ModelData> {
    const parts = (Object.entries(methods) as [PartName, string][]).map(async ([part, method]) => {
      const key = `${split.kind} ${split.index} ${part} ${method}`;
      if (!this.#trained.has(key)) this.#trained.set(key, this.run(trainJob, { split, part, method }));
      return [part, await this.#trained.get(key)!] as const;
    });
    const trained = Object.fromEntries(await Promise.all(parts));
    return modelDataOf(trialOf(this.study, split).set, trained);
  }
}
