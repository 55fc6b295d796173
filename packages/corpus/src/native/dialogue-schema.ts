import { type Act, actsOf, type Dialogue, InputError, parseActs } from "@turnwise/core-types";
import * as z from "zod";
import { entriesOf, foldName, name, present, scalarText } from "../json/fields.ts";

const act = z
  .object({ type: name, slots: entriesOf(scalarText.nullable()).nullish() })
  .transform(({ type, slots }) => actsOf(type, slots?.map(([slot, value]) => [foldName(slot), value]) ?? []));

const typedActs = z.string().transform((text, context): Act[] => {
  try {
    return parseActs(text);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    context.issues.push({ code: "custom", message: error.message, input: text });
    return z.NEVER;
  }
});

const acts = z.union([z.array(act).transform((lists) => lists.flat()), typedActs]);
const score = z.number().min(0).max(1);
const seconds = z.number().min(0);

export const speaker = name.pipe(z.enum(["system", "user"]));

const turn = z
  .object({
    speaker,
    text: z.string().nullish(),
    acts: acts.nullish(),
    asr: z.array(z.object({ text: z.string(), score })).nullish(),
    heard: z.array(z.object({ acts, score, correct: z.boolean().nullish() }).transform(present)).nullish(),
    bargeIn: z.object({ afterActs: z.int().min(0) }).nullish(),
    start: seconds.nullish(),
    end: seconds.nullish(),
    subtask: z.string().nullish(),
  })
  .transform(present);

const goal = z
  .object({ constraints: entriesOf(scalarText).nullish(), requests: z.array(name).nullish() })
  .transform(({ constraints, requests }) => ({
    constraints: Object.fromEntries(constraints?.map(([slot, value]) => [foldName(slot), value]) ?? []),
    requests: requests ?? [],
  }));

export const dialogueSchema: z.ZodType<Dialogue> = z
  .object({
    id: scalarText,
    caller: scalarText.nullish(),
    success: z.boolean().nullish(),
    goal: goal.nullish(),
    synthetic: z.boolean().nullish(),
    selfLabelled: z.boolean().nullish(),
    ending: z.enum(["closed", "hung-up", "turn-limit"]).nullish(),
    turns: z.array(turn),
  })
  .transform(present);
