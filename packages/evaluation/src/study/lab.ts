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
  readonly #done = new Map<string, Promise<unknown>>();

  constructor(study: Study, run: JobRunner) {
    this.study = study;
    this.run = run;
  }

  /** Runs a job unless one of the same name and `identity` has been run already. */
  once<Input, Output>(job: Job<Input, Output>, input: Input, identity: unknown): Promise<Output> {
    const key = `${job.name} ${JSON.stringify(identity)}`;
    if (!this.#done.has(key)) this.#done.set(key, this.run(job, input));
    return this.#done.get(key) as Promise<Output>;
  }

  /** A model with the parts named, each by the method named, from the split's training dialogues. */
  async model(split: SplitName, methods: Readonly<Partial<Record<PartName, string>>>): Promise<ModelData> {
    const parts = (Object.entries(methods) as [PartName, string][]).map(async ([part, method]) => {
      return [part, await this.once(trainJob, { split, part, method }, [split, part, method])] as const;
    });
    const trained = Object.fromEntries(await Promise.all(parts));
    return modelDataOf(trialOf(this.study, split).set, trained);
  }
}
