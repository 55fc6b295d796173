import type { Experiment } from "../study/experiment.ts";

/** In the report's order. */
export const EXPERIMENTS: readonly Experiment[] = [
  // experiments
];
