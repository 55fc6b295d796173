import type { Experiment } from "../study/experiment.ts";
import { bargeInExperiment } from "./barge-in/experiment.ts";
import { coherence } from "./coherence/experiment.ts";
import { iprGraph } from "./ipr-graph/experiment.ts";
import { models } from "./models/experiment.ts";
import { learningCurve } from "./models/learning-curve.ts";
import { practice } from "./practice/experiment.ts";
import { simulation } from "./simulation/experiment.ts";
import { trouble } from "./trouble/experiment.ts";
import { userAdapted } from "./user-adapted/experiment.ts";

/** In the report's order. */
export const EXPERIMENTS: readonly Experiment[] = [
  models,
  learningCurve,
  simulation,
  bargeInExperiment,
  userAdapted,
  iprGraph,
  coherence,
  practice,
  trouble,
];
