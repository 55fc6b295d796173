export * from "./caller.ts";
export * from "./fit-graph.ts";
export * from "./manager.ts";
export { LABEL_MODES, type LabelMode } from "./node-labels.ts";
export {
  type GraphCallerOptions,
  type GraphManagerOptions,
  PAPER_GRAPH_CALLER,
  PAPER_GRAPH_MANAGER,
} from "./options.ts";
