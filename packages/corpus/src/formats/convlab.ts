import type { Goal, Speaker } from "@turnwise/core-types";
import * as z from "zod";
import { entriesOf, foldName, name, present, scalarText, textOfValue } from "../json/fields.ts";
import { speaker } from "../native/dialogue-schema.ts";
import { type Found, partNamed } from "./format.ts";
import { type FlatAct, mergedActs } from "./merged-acts.ts";

const optionalName = z.string().overwrite(foldName).default("");

const actList = z
  .array(z.object({ intent: name, domain: optionalName, slot: optionalName, value: scalarText.nullish() }))
  .default([]);

const turn = z.object({
  speaker,
  utterance: z.string().nullish(),
  dialogue_acts: z
    .object({ categorical: actList, "non-categorical": actList, binary: actList })
    .transform((lists) => [...lists.categorical, ...lists["non-categorical"], ...lists.binary])
    .nullish(),
});

const slotsByDomain = entriesOf(entriesOf(z.unknown()))
  .transform((domains) =>
    domains.flatMap(([domain, slots]) =>
      slots.map(([slot, value]) => ({
        domain: foldName(domain),
        slot: foldName(slot),
        value: textOfValue(value ?? ""),
      })),
    ),
  )
  .default([]);

/** A dialogue in ConvLab-3's unified format. */
export const convlabDialogue = z.object({
  dialogue_id: scalarText,
  data_split: z.string().default(""),
  goal: z.object({ inform: slotsByDomain, request: slotsByDomain }).nullish(),
  turns: z.array(turn),
});

export type ConvlabDialogue = z.output<typeof convlabDialogue> & { readonly place: string };

type SlotName = (of: { readonly domain: string; readonly slot: string }) => string;

function goalOf({ goal }: ConvlabDialogue, slotName: SlotName): Goal | undefined {
  const constraints = goal?.inform.filter(({ value }) => value !== "") ?? [];
  const requests = goal?.request.map(slotName) ?? [];
  if (constraints.length + requests.length === 0) return undefined;
  return {
    constraints: Object.fromEntries(constraints.map((each) => [slotName(each), each.value])),
    requests,
  };
}

/** It takes the whole corpus to tell whether slots need their domain, and whether a side is labelled at all. */
export function* convlabCorpus(dialogues: readonly ConvlabDialogue[]): Generator<Found> {
  const domains = new Set<string>();
  const labelled = new Set<Speaker>();
  for (const { turns, goal } of dialogues) {
    const acts = turns.flatMap((each) => each.dialogue_acts ?? []);
    for (const { domain, slot } of [...acts, ...(goal?.inform ?? [])])
      if (domain && slot) domains.add(domain);
    for (const each of turns) if (each.dialogue_acts?.length) labelled.add(each.speaker);
  }
  const slotName: SlotName = ({ domain, slot }) => (domains.size > 1 && domain ? `${domain}.${slot}` : slot);

  for (const dialogue of dialogues) {
    const turns = dialogue.turns.map(({ speaker, utterance, dialogue_acts }) => {
      const flat = dialogue_acts?.map(
        (act): FlatAct => (act.slot === "" ? [act.intent] : [act.intent, [slotName(act), act.value || null]]),
      );
      return present({
        speaker,
        text: utterance,
        acts: flat && labelled.has(speaker) ? mergedActs(flat) : undefined,
      });
    });
    yield {
      dialogue: present({ id: dialogue.dialogue_id, goal: goalOf(dialogue, slotName), turns }),
      place: dialogue.place,
      part: partNamed(dialogue.data_split),
    };
  }
}
