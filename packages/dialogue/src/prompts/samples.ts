import type { Act, Dialogue, Turn } from "@turnwise/core-types";
import type { Random } from "@turnwise/numerics";
import { tokensOf } from "../text/tokens.ts";
import { fieldsOf, signatureOf } from "../training/fields.ts";
import { templateOf } from "../wording/template.ts";

/** A system repeats itself, so a few turns of each wording teach as much as all of them, and far sooner. */
const TURNS_PER_WORDING = 8;
/** Training takes time for each act and slot, so the sample is bounded by those. */
const MOST_FIELDS = 3000;

export interface WordedTurn extends Turn {
  readonly text: string;
  readonly acts: readonly Act[];
}

/** A text's words, in lower case and without punctuation. */
export function phraseOf(text: string): string {
  return tokensOf(text, false)
    .map(({ word }) => word)
    .join(" ");
}

export function spells(phrase: string, value: string): boolean {
  return ` ${phrase} `.includes(` ${phraseOf(value)} `);
}

export function wordedPrompts({ turns }: Dialogue): WordedTurn[] {
  return turns.filter(
    (turn): turn is WordedTurn => turn.speaker === "system" && !!turn.text?.trim() && !!turn.acts?.length,
  );
}

/** Equal for two turns that put the same kinds of act in the same words, whatever their values. */
export function wordingKey(text: string, acts: readonly Act[]): string {
  const fields = fieldsOf(acts);
  const pieces = templateOf(text, fields).pieces.flatMap((piece) =>
    typeof piece === "string" ? phraseOf(piece) || [] : "_",
  );
  return `${signatureOf(fields)} ${pieces.join(" ")}`;
}

/** A sample of the system's turns as if users had typed them, each still in its own dialogue for privacy's count. */
export function swappedSample(dialogues: readonly Dialogue[], random: Random): Dialogue[] {
  const seen = new Map<string, number>();
  const ranked = random.shuffle([...dialogues]).flatMap((dialogue) =>
    wordedPrompts(dialogue).map(({ text, acts }) => {
      const key = wordingKey(text, acts);
      const rank = seen.get(key) ?? 0;
      seen.set(key, rank + 1);
      return { id: dialogue.id, turn: { speaker: "user", text, acts } satisfies Turn, key, rank };
    }),
  );
  const kept = ranked
    .filter(({ rank }) => rank < TURNS_PER_WORDING)
    .sort((a, b) => seen.get(b.key)! / (b.rank + 1) - seen.get(a.key)! / (a.rank + 1));
  const turnsById = new Map<string, Turn[]>();
  let fields = 0;
  for (const { id, turn } of kept) {
    if (fields >= MOST_FIELDS) break;
    fields += fieldsOf(turn.acts).length;
    turnsById.set(id, [...(turnsById.get(id) ?? []), turn]);
  }
  return Array.from(turnsById, ([id, turns]) => ({ id, turns }));
}
