import { formatDialogue } from "@turnwise/corpus";
import { type CallOptions, type ModelData, modelOf, simulateDialogue } from "@turnwise/dialogue";
import type { Job } from "../../jobs/job.ts";

export interface Simulation {
  readonly model: ModelData;
  readonly system?: ModelData;
  readonly options: CallOptions & { readonly seed?: number };
}

export interface Batch {
  readonly lines: string;
  readonly successes: number;
}

export const simulateJob: Job<Simulation, { readonly from: number; readonly to: number }, Batch> = {
  name: "simulate-batch",
  run({ model, system = model, options }, { from, to }) {
    const settings = { ...options, system: modelOf(system) };
    let [lines, successes] = ["", 0];
    for (let index = from; index < to; index++) {
      const dialogue = simulateDialogue(modelOf(model), index, settings);
      lines += `${formatDialogue(dialogue)}\n`;
      if (dialogue.success) successes++;
    }
    return { lines, successes };
  },
};
