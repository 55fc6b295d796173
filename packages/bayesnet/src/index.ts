export type { BayesnetClassifier } from "./classifier/classifier.ts";
export type { BayesnetData } from "./classifier/data.ts";
export * from "./classifier/learner.ts";
export { type Evidence, ImpossibleEvidenceError, type Observed } from "./inference/evidence.ts";
export * from "./inference/junction-tree.ts";
export * from "./learning/learn-network.ts";
export { Network, type Variable, type VariableDefinition } from "./network/network.ts";
export * from "./network/sample.ts";
