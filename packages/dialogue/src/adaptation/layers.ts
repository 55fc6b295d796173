import type { Manager } from "../managers/manager.ts";
import type { Model, TrainedPart } from "../model/model.ts";
import { blended } from "./blend.ts";
import { PractisedManager, type Preferences } from "./practised-manager.ts";

/** A manager that adaptation built on earlier ones. */
export type Layer =
  | {
      readonly method: "practised";
      readonly data: { readonly first: TrainedPart; readonly preferences: Preferences };
    }
  | {
      readonly method: "blended";
      readonly data: {
        readonly first: TrainedPart;
        readonly newer: TrainedPart;
        readonly newerShare: number;
      };
    };

export function isLayer(part: TrainedPart): part is Layer {
  return part.method === "practised" || part.method === "blended";
}

export function loadLayer(
  { method, data }: Layer,
  load: (part: TrainedPart) => Manager,
  model: Model,
): Manager {
  const manager =
    method === "practised"
      ? new PractisedManager(load(data.first), model.part("filler"), model.data.domain, data.preferences)
      : blended(load(data.first), load(data.newer), data.newerShare);
  return { choices: (state) => manager.choices(state), toData: () => data };
}

/** The method that the manager was first trained by, under all its layers. */
export function firstMethodOf(part: TrainedPart): string {
  return isLayer(part) ? firstMethodOf(part.data.first) : part.method;
}

/** Whether the manager is meant to stand in for the logged system, whims and all, and not to do its best. */
export function imitates(part: TrainedPart): boolean {
  return isLayer(part) ? part.method === "blended" && imitates(part.data.first) : part.method === "default";
}
