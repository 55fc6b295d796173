import type { Dialogue } from "@turnwise/core-types";
import type { ModelData, PartName } from "@turnwise/dialogue";
import { hasGoals, type Yardstick } from "../../measures/profile.ts";
import type { Lab } from "../../study/lab.ts";
import { type SplitName, trialOf, WHOLE_CORPUS } from "../../study/splits.ts";
import type { Study } from "../../study/study.ts";

export type Methods = Readonly<Partial<Record<PartName, string>>>;

/** What a whole call takes. The line gives the manager meanings, so it needs no recognizer. */
export const CALLING_PARTS = {
  caller: "default",
  manager: "default",
  habits: "default",
  filler: "default",
  channel: "default",
  wording: "default",
  durations: "default",
} as const satisfies Methods;

export function callingModel(lab: Lab, split: SplitName, methods: Methods = {}): Promise<ModelData> {
  return lab.model(split, { ...CALLING_PARTS, ...methods });
}

/** What a model's training dialogues would have needed for it to hold a call. Without a channel, the line is clear. */
export function lacksForCalls({ parts }: ModelData): string | undefined {
  return Object.entries(parts).flatMap(([name, part]) =>
    "lacks" in part && name !== "channel" ? part.lacks : [],
  )[0];
}

/** One yardstick for every split. Nothing learns from it, so its roles may come from the whole corpus. */
export function yardstickOf(study: Study): Yardstick {
  const { set, test } = trialOf(study, WHOLE_CORPUS);
  const sets: (readonly Dialogue[])[] = study.test === undefined ? [set.dialogues] : [set.dialogues, test];
  return { domain: set.domain, database: set.database, usesGoals: sets.every(hasGoals) };
}
