import { checked } from "@turnwise/numerics";
import * as z from "zod";
import { LABEL_MODES } from "./node-labels.ts";

/** How nodes spell their attributes. */
const labels = z.enum(LABEL_MODES);

/** Which node with the same last act stands in for a missing one: the nearest to closing, or the most alike. */
const sameAct = z.enum(["closing", "similar"]).default("similar");

const managerSchema = z.strictObject({
  labels: labels.default("confidence"),
  sameAct,
  /** Which meaning of an N-best list counts: the `top` one, or that of Eqs. 2–3 (`two-step`) or Eq. 1 (`joint`). */
  decoding: z.enum(["top", "two-step", "joint"]).default("top"),
});

const callerSchema = z.strictObject({
  labels: labels.default("names"),
  sameAct,
  /** `likeliest` is Eq. 4 and `uniform` is Eq. 5. `proportional` draws each reply as often as real callers gave it. */
  rule: z.enum(["likeliest", "uniform", "proportional"]).default("proportional"),
});

export type GraphManagerOptions = z.input<typeof managerSchema>;
export type GraphManagerSettings = z.output<typeof managerSchema>;
export type GraphCallerOptions = z.input<typeof callerSchema>;
export type GraphCallerSettings = z.output<typeof callerSchema>;

/** The manager and the user of the paper's experiments. */
export const PAPER_GRAPH_MANAGER: GraphManagerSettings = {
  labels: "values",
  sameAct: "closing",
  decoding: "top",
};
export const PAPER_GRAPH_CALLER: GraphCallerSettings = {
  labels: "values",
  sameAct: "closing",
  rule: "uniform",
};

export function managerSettings(options: GraphManagerOptions): GraphManagerSettings {
  return checked(managerSchema, options, "the graph manager's options");
}

export function callerSettings(options: GraphCallerOptions): GraphCallerSettings {
  return checked(callerSchema, options, "the graph caller's options");
}
