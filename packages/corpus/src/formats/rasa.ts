import { type Act, actOf, actsOf, type Hypothesis, type SlotEntry, type Turn } from "@turnwise/core-types";
import { isRecord } from "@turnwise/numerics";
import * as z from "zod";
import { foldName, name, present, scalarText, textOfValue } from "../json/fields.ts";
import { probability, roundedSeconds } from "./amounts.ts";
import type { Reading } from "./format.ts";

/** Rasa's own bookkeeping, which the user never sees. */
const SILENT_ACTIONS: ReadonlySet<string> = new Set(["action_session_start", "action_extract_slots"]);

const intent = z.object({ name: z.string().nullish(), confidence: z.number().nullish() });

const entity = z
  .object({ entity: name, role: z.string().nullish(), value: z.unknown().optional() })
  .transform(
    ({ entity, role, value }): SlotEntry => [
      role ? `${entity}.${foldName(role)}` : entity,
      value === undefined || value === null ? null : textOfValue(value),
    ],
  );

const parseData = z.object({
  intent: intent.nullish(),
  intent_ranking: z.array(intent).nullish(),
  entities: z.array(entity).nullish(),
});

const event = z.object({
  event: z.string(),
  timestamp: z.number().nullish(),
  name: z.string().nullish(),
  text: z.string().nullish(),
  value: z.unknown().optional(),
  metadata: z.unknown().optional(),
  parse_data: parseData.nullish(),
});

type Event = z.output<typeof event>;

/** `deny+inform` is Rasa's spelling of two intents at once. The entities go with the last. */
function intentActs(intentName: string, entities: readonly SlotEntry[]): Act[] {
  const types = intentName.split("+").map(foldName).filter(Boolean);
  return types.flatMap((type, index) => actsOf(type, index === types.length - 1 ? entities : []));
}

/** The intent that the bot acted on leads, though a fallback may have put it there with a lower score. */
function hypotheses({ intent, intent_ranking, entities }: z.output<typeof parseData>): Hypothesis[] {
  const ranking = [intent ?? {}, ...(intent_ranking ?? []).filter((other) => other.name !== intent?.name)];
  return ranking.flatMap(({ name, confidence }) =>
    name ? [{ acts: intentActs(name, entities ?? []), score: probability(confidence ?? 1) }] : [],
  );
}

function userTurn({ text, parse_data }: Event, start: number | undefined): Turn {
  const heard = hypotheses(parse_data ?? {});
  return present({ speaker: "user" as const, text, start, acts: heard[0]?.acts, heard });
}

function systemTurn(events: readonly Event[], start: number | undefined): Turn[] {
  const actions = events.flatMap((each) =>
    each.event === "action" && each.name && !SILENT_ACTIONS.has(each.name) ? [each.name] : [],
  );
  const messages = events.filter((each) => each.event === "bot" || each.event === "agent");
  if (actions.length + messages.length === 0) return [];

  // A custom action or a form shows which response it sent only in the message's metadata.
  const responses = messages.flatMap(({ metadata }) => {
    const response = isRecord(metadata) ? (metadata.utter_action ?? metadata.template_name) : undefined;
    return typeof response === "string" && response !== "" ? [response] : [];
  });
  const acts = [...new Set([...actions, ...responses].map(foldName))].map((type) => actOf(type));
  const asked = events.findLast((each) => each.event === "slot" && each.name === "requested_slot")?.value;
  if (typeof asked === "string" && asked !== "") acts.push(actOf("request", [[foldName(asked), null]]));
  const text = messages.flatMap((message) => message.text || []).join(" ");
  return [
    present({
      speaker: "system" as const,
      text: text || undefined,
      start,
      acts: acts.length > 0 ? acts : undefined,
    }),
  ];
}

/** Rewinds and restarts undo the bot's memory, not what was said, so every message stays. */
function turnsOf(events: readonly Event[]): Turn[] {
  const opening = events.find(({ timestamp }) => timestamp)?.timestamp ?? 0;
  const startOf = (first?: Event): number | undefined =>
    first?.timestamp ? roundedSeconds(Math.max(0, first.timestamp - opening)) : undefined;
  const turns: Turn[] = [];
  let pending: Event[] = [];
  const endSystemTurn = (): void => {
    turns.push(...systemTurn(pending, startOf(pending.find((each) => each.event === "bot") ?? pending[0])));
    pending = [];
  };
  for (const each of events) {
    const listens = each.event === "action" && each.name === "action_listen";
    if (listens || each.event === "user") endSystemTurn();
    else pending.push(each);
    if (each.event === "user") turns.push(userTurn(each, startOf(each)));
  }
  endSystemTurn();
  return turns;
}

export const rasaTracker: z.ZodType<Reading> = z
  .object({ sender_id: scalarText, events: z.array(event) })
  .transform(({ sender_id, events }) => ({
    dialogue: { id: sender_id, selfLabelled: true, turns: turnsOf(events) },
  }));
