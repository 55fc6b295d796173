export * from "./checked.ts";
export * from "./learning/check-examples.ts";
export { checkFeatures, forEachFeature, isNamed } from "./learning/features.ts";
export * from "./learning/labels.ts";
export * from "./learning/learner.ts";
export * from "./learning/vocabulary.ts";
export * from "./log-space.ts";
export * from "./packing.ts";
export * from "./random.ts";
