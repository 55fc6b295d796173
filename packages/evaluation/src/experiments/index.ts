import type { Experiment } from "../study/experiment.ts";
import { bargeInExperiment } from "./barge-in/experiment.ts";
import { userAdapted } from "./user-adapted/experiment.ts";

/** In the report's order. */
export const EXPERIMENTS: readonly Experiment[] = [
  // experiments
  bargeInExperiment,
  userAdapted,
];
