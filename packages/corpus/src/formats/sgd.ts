import type { Turn } from "@turnwise/core-types";
import * as z from "zod";
import { databaseRow } from "../database.ts";
import { foldName, name, present, scalarText } from "../json/fields.ts";
import { speaker } from "../native/dialogue-schema.ts";
import type { Reading } from "./format.ts";
import { type FlatAct, mergedActs } from "./merged-acts.ts";

const action = z
  .object({
    act: name,
    slot: z.string().overwrite(foldName).nullish(),
    values: z.array(scalarText).nullish(),
    canonical_values: z.array(scalarText).nullish(),
  })
  .transform(({ act, slot, values, canonical_values }): FlatAct[] => {
    if (!slot) return [[act]];
    // The canonical form is the one that the database holds, and that stays the same however it was said.
    const given = canonical_values?.length ? canonical_values : (values ?? []);
    return given.length === 0 ? [[act, [slot, null]]] : given.map((value) => [act, [slot, value]]);
  });

const frame = z.object({
  actions: z.array(action).default([]),
  service_results: z.array(databaseRow).default([]),
});

const turn = z.object({ speaker, utterance: z.string().nullish(), frames: z.array(frame).default([]) });

function turnOf({ speaker, utterance, frames }: z.output<typeof turn>): Turn {
  const actions = frames.flatMap(({ actions }) => actions.flat());
  // Every labelled turn of this format has an action.
  return present({ speaker, text: utterance, acts: actions.length > 0 ? mergedActs(actions) : undefined });
}

/** A dialogue of the Schema-Guided Dialogue dataset. */
export const sgdDialogue: z.ZodType<Reading> = z
  .object({ dialogue_id: scalarText, turns: z.array(turn) })
  .transform(({ dialogue_id, turns }) => ({
    dialogue: { id: dialogue_id, turns: turns.map(turnOf) },
    database: turns.flatMap(({ frames }) => frames.flatMap((each) => each.service_results)),
  }));
