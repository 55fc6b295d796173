export * from "./mlp.ts";
export * from "./mlp-ranker.ts";
export type { MlpOptions, MlpRankerOptions, OptimizerName } from "./options.ts";
export * from "./search-topology.ts";
export type { TrainingHistory } from "./train.ts";
