import { InputError } from "@turnwise/core-types";
import { actsSchema, turnSchema } from "@turnwise/corpus";
import type { Overheard, SystemMove } from "@turnwise/dialogue";
import { checked, isRecord, shown } from "@turnwise/numerics";
import * as z from "zod";

/** Far beyond what anyone says in a turn. */
export const LIMITS = { messageBytes: 2 ** 20, characters: 10_000, acts: 100, idLength: 200 } as const;

/** What a bot receives: `null` to open a call, a caller's turn, or the end of the call. */
export type BotRequest =
  | { readonly dialogue: string; readonly turn: Overheard | null; readonly end?: undefined }
  | { readonly dialogue: string; readonly turn?: undefined; readonly end: true };

/** What a bot sends back. The end of a call is answered with `{}`. */
export type BotAnswer = SystemMove;

const acts = actsSchema.refine(
  (list) => list.length <= LIMITS.acts && JSON.stringify(list).length <= LIMITS.characters,
  `expected at most ${LIMITS.acts} acts and ${LIMITS.characters} characters`,
);

const answerSchema = z.object({
  acts: acts.nullish(),
  text: z
    .string()
    .refine((text) => text.length <= LIMITS.characters, `expected at most ${LIMITS.characters} characters`)
    .nullish(),
  end: z.boolean().nullish(),
});

const requestSchema = z.object({
  dialogue: z.union([z.string().max(LIMITS.idLength), z.number().transform(String)]),
  turn: z.preprocess((turn) => (isRecord(turn) ? { ...turn, speaker: "user" } : turn), turnSchema).nullish(),
  end: z.boolean().nullish(),
});

export function parseMessage(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw new InputError(`expected JSON, got ${shown(text)}`);
  }
}

/** A bot's answer, or an `InputError` that says how it breaks the protocol. */
export function checkAnswer(value: unknown): BotAnswer {
  const { acts, text, end } = checked(answerSchema, value);
  const [stray] = Object.entries(value as object);
  if (acts === undefined && text === undefined && end === undefined && stray !== undefined) {
    throw new InputError(`expected "acts", "text" or "end", got ${stray.map(shown).join(": ")}`);
  }
  return { acts: acts ?? undefined, text: text?.trim() || undefined, end: end ?? false };
}

/** A request to a bot, with only what a system could know, or an `InputError` that says how it breaks the protocol. */
export function checkRequest(value: unknown): BotRequest {
  const { dialogue, turn, end } = checked(requestSchema, value);
  if (end) return { dialogue, end };
  if (turn === undefined) throw new InputError('expected "turn" (null to open a call) or "end": true');
  if (turn === null) return { dialogue, turn };
  const { text, asr, bargeIn } = turn;
  const heard = turn.heard?.map(({ acts, score }) => ({ acts, score }));
  return { dialogue, turn: { speaker: "user", text, asr, heard, bargeIn } };
}

/** A bot can count on `text` and `heard`: for silence they are empty. */
export function requestOf(dialogue: string, turn: Overheard | null): BotRequest {
  if (turn === null) return { dialogue, turn };
  const { speaker, text = "", heard = [], bargeIn } = turn;
  return { dialogue, turn: { speaker, text, heard, bargeIn } };
}
