export { busiestPaths, type Path } from "./busiest-paths.ts";
export type { Choice, Option } from "./choices.ts";
export {
  type Decoding,
  type DecodingOptions,
  decodeInTwoSteps,
  decodeJointly,
  type Reading,
} from "./decoding.ts";
export { type FitOptions, type GraphSize, IprGraph, type NewEdge, type WalkOptions } from "./graph.ts";
export type { GraphData } from "./graph-data.ts";
export type { ChoiceRule, Move, Outlook } from "./move.ts";
export { type Match, NearestIndex } from "./nearest/nearest-index.ts";
export type { Edge, GraphNode } from "./node.ts";
export type { Arrival, SameActRule, Smoothing } from "./node-finder.ts";
export { labelOf, type State, type Step } from "./state.ts";
export type { Limits, Walk } from "./walk.ts";
