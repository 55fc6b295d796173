import { type Act, meaningKey, type Turn, triplesOf } from "@turnwise/core-types";
import type { Hearing } from "@turnwise/dialogue";

/** Recognition is measured on user turns: those with N-best meanings, where the corpus has them. */
export function isRecognitionTurn(turn: Turn, hearing: Hearing): boolean {
  return turn.speaker === "user" && (!hearing.heard || turn.heard !== undefined);
}

/** Whether anything says what a turn meant. */
export function isLabelled({ acts, heard = [] }: Turn): boolean {
  return acts !== undefined || heard.some(({ correct }) => correct);
}

/** Whether `acts` mean what the turn's own acts, or one of its correct hypotheses, do. */
export function isRecognized(turn: Turn, acts: readonly Act[]): boolean {
  const key = meaningKey(acts);
  if (turn.acts !== undefined && meaningKey(turn.acts) === key) return true;
  return turn.heard?.some((hypothesis) => hypothesis.correct && meaningKey(hypothesis.acts) === key) ?? false;
}

/** One turn's share of the micro-averaged F1 over triples, which is Σ numerator / Σ denominator. */
export function f1Terms(turn: Turn, acts: readonly Act[]): { numerator: number; denominator: number } {
  const meant = triplesOf(turn.acts ?? []);
  const found = triplesOf(acts);
  const shared = [...found].filter((triple) => meant.has(triple)).length;
  return { numerator: 2 * shared, denominator: meant.size + found.size };
}
