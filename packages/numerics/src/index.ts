export * from "./learning/learner.ts";
export * from "./log-space.ts";
export * from "./random.ts";
