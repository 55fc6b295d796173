import { type Act, actsOf, type Dialogue, InputError, parseActs } from "@turnwise/core-types";
import * as z from "zod";
import { entriesOf, foldName, name, present, scalarText } from "../json/fields.ts";

export const speaker = name.pipe(z.enum(["system", "user"]));

const slots = entriesOf(scalarText.nullable()).meta({
  description: "null names a slot with no value, as a request does.",
  type: "object",
  additionalProperties: { type: ["string", "number", "boolean", "null"] },
});

const act = z
  .object({ type: name, slots: slots.nullish() })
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

export const actsSchema = z.union([z.array(act).transform((lists) => lists.flat()), typedActs]).meta({
  id: "acts",
  description: "A list of acts, or the same as text: inform(from=oakland) & request(fare)",
});

const score = z.number().min(0).max(1);
const seconds = z.number().min(0).nullish().describe("Seconds from the start of the dialogue.");

const hypothesis = z
  .object({
    acts: actsSchema,
    score,
    correct: z.boolean().nullish().describe("The corpus's verdict. Several may be correct."),
  })
  .transform(present);

export const turnSchema = z
  .object({
    speaker: speaker.meta({ enum: ["system", "user"] }),
    text: z.string().nullish().describe("What was really said."),
    acts: actsSchema
      .nullish()
      .describe("What was meant. An empty list is silence or noise; absent is unknown."),
    asr: z
      .array(z.object({ text: z.string(), score }))
      .nullish()
      .describe("The N-best words, in the order logged."),
    heard: z.array(hypothesis).nullish().describe("The N-best meanings, in the order logged."),
    bargeIn: z
      .object({ afterActs: z.int().min(0) })
      .nullish()
      .describe("The user spoke over the previous turn, which had begun this many of its acts."),
    start: seconds,
    end: seconds,
    subtask: z.string().nullish(),
  })
  .transform(present);

const constraints = entriesOf(scalarText).meta({
  type: "object",
  additionalProperties: { type: ["string", "number", "boolean"] },
});

export const goalSchema = z
  .object({ constraints: constraints.nullish(), requests: z.array(name).nullish() })
  .transform(({ constraints, requests }) => ({
    constraints: Object.fromEntries(constraints?.map(([slot, value]) => [foldName(slot), value]) ?? []),
    requests: requests ?? [],
  }));

export const answersSchema = z.array(z.int().min(1).max(5).nullable()).length(6);

const study = z
  .object({
    arm: scalarText.describe("Which of the study's systems the visitor spoke to."),
    model: z.string().nullish(),
    scenario: z.string().nullish().describe("The task as the visitor read it."),
    answers: answersSchema.nullish().describe("To the six questions; null for one passed over."),
  })
  .transform(present);

/** One line of the native format. `null` counts as absent, and fields that it does not know are dropped. */
export const dialogueSchema: z.ZodType<Dialogue> = z
  .object({
    id: scalarText.describe("Unique in its corpus."),
    caller: scalarText.nullish(),
    success: z.boolean().nullish(),
    goal: goalSchema.nullish().describe("What the caller wanted by the end."),
    synthetic: z.boolean().nullish().describe("A program made the dialogue."),
    selfLabelled: z.boolean().nullish().describe("Users' acts are the system's own top hypothesis."),
    ending: z.enum(["closed", "hung-up", "turn-limit"]).nullish(),
    study: study.nullish().describe("The dialogue's place in a user study."),
    turns: z.array(turnSchema),
  })
  .transform(present)
  .meta({ title: "Turnwise dialogue", description: "One line of a JSON Lines corpus." });

export function dialogueJsonSchema(): object {
  return z.toJSONSchema(dialogueSchema, { io: "input", unrepresentable: "any" });
}
