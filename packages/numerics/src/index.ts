export * from "./checked.ts";
export { Activation, type Kernels, Loss, Rule, Semiring } from "./generated/kernels.ts";
export * from "./kernels/sparse-rows.ts";
export * from "./kernels/workspace.ts";
export * from "./learning/check-examples.ts";
export { checkFeatures, forEachFeature, isNamed } from "./learning/features.ts";
export * from "./learning/labels.ts";
export * from "./learning/learner.ts";
export * from "./learning/vocabulary.ts";
export * from "./log-space.ts";
export { Encoding } from "./network/encoding.ts";
export * from "./network/models.ts";
export {
  ACTIVATIONS,
  type ActivationName,
  type LayerWeights,
  Network,
  type NetworkData,
} from "./network/network.ts";
export * from "./network/training-set.ts";
export * from "./optimization/lbfgs.ts";
export * from "./packing.ts";
export * from "./random.ts";
