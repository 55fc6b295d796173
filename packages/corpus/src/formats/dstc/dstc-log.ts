import { type Act, actsOf, type Dialogue, type SlotEntry } from "@turnwise/core-types";
import * as z from "zod";
import { foldName } from "../../json/fields.ts";

const loggedAct = z.object({
  act: z.string(),
  slots: z.array(z.tuple([z.string(), z.unknown()])),
});

export const loggedActs = z.array(loggedAct);

/** What the challenges' logs share of a caller's turn. */
export const liveInput = z.object({
  "asr-hyps": z.array(z.object({ "asr-hyp": z.string(), score: z.number() })).default([]),
  "slu-hyps": z.array(z.object({ "slu-hyp": loggedActs, score: z.number() })).default([]),
});

function slotEntry([slot, value]: [string, unknown]): SlotEntry {
  if (slot === "slot" && typeof value === "string") return [foldName(value), null];
  return [foldName(slot), value === null || value === undefined ? null : String(value)];
}

export function actsFromLog(acts: z.output<typeof loggedActs>): Act[] {
  return acts.flatMap(({ act, slots }) => actsOf(foldName(act), slots.map(slotEntry)));
}

/** How one of the challenges lays out a call: a log, and labels whose turns run in parallel with it. */
export interface Challenge<Log extends Call = Call, Labels extends Call = Call> {
  readonly log: z.ZodType<Log>;
  readonly labels: z.ZodType<Labels>;
  dialogue(log: Log, labels: Labels | undefined): Dialogue;
}

export interface Call {
  readonly turns: readonly unknown[];
}
