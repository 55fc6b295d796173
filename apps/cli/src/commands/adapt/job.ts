import { type Drill, type DrillResult, type ModelData, modelOf, runDrill } from "@turnwise/dialogue";
import type { Job } from "../../jobs/job.ts";

export const drillJob: Job<ModelData, Drill, DrillResult> = {
  name: "drill",
  run: (model, drill) => runDrill(modelOf(model), drill),
};
