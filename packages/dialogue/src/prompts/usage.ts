import { slotEntries } from "@turnwise/core-types";
import { hasSystemRole, isDontCare, systemRole } from "../domain/domain.ts";
import type { SystemRole } from "../domain/roles.ts";
import { countSharing } from "../training/privacy.ts";
import type { TrainingSet } from "../training/training-set.ts";
import { phraseOf, spells, type WordedTurn } from "./samples.ts";

/** A word can mark a refusal if its share of refusals leads its share of other turns by this much. */
const LEAST_LEAD = 0.8;
const LEAST_SPELT_SHARE = 0.6;

/** How the logged system speaks of one slot. */
export interface SlotUsage {
  /** For each role, the act type that most often has the slot. */
  readonly types: Readonly<Partial<Record<SystemRole, string>>>;
  /** Its values are mostly said word for word, so one that is not in the words was not said. */
  readonly isSpelt: boolean;
}

/** What holds of the system's turns whatever their wording. */
export interface UsageData {
  readonly slots: readonly (readonly [slot: string, usage: SlotUsage])[];
  /** The words that enough dialogues' prompts share, and the one that best marks a refusal, such as "no". */
  readonly words: readonly string[];
  readonly refusalWord?: string;
}

function slotUsages(turns: readonly WordedTurn[], { domain }: TrainingSet): UsageData["slots"] {
  const tallies = new Map<string, { types: Map<string, number>; spelt: number; valued: number }>();
  for (const { text, acts } of turns) {
    const phrase = phraseOf(text);
    for (const act of acts) {
      for (const [slot, value] of slotEntries(act)) {
        const tally = tallies.get(slot) ?? { types: new Map(), spelt: 0, valued: 0 };
        tallies.set(slot, tally);
        tally.types.set(act.type, 1 + (tally.types.get(act.type) ?? 0));
        if (value === null || isDontCare(domain, value)) continue;
        tally.valued++;
        tally.spelt += Number(spells(phrase, value));
      }
    }
  }
  return Array.from(tallies, ([slot, { types, spelt, valued }]) => {
    const rarestFirst = [...types].sort(([, a], [, b]) => a - b);
    const byRole = rarestFirst.map(([type]) => [systemRole(domain, { type }) ?? "other", type]);
    return [slot, { types: Object.fromEntries(byRole), isSpelt: spelt >= LEAST_SPELT_SHARE * valued }];
  });
}

export function learnUsage(turnsByDialogue: readonly (readonly WordedTurn[])[], set: TrainingSet): UsageData {
  const wordsOf = ({ text }: WordedTurn): string[] => phraseOf(text).split(" ");
  const words = [...set.privacy.shared(turnsByDialogue.map((own) => own.flatMap(wordsOf)))];
  const turns = turnsByDialogue.flat();
  const [inRefusals, elsewhere] = [true, false].map((isRefusal) => {
    const alike = turns.filter(({ acts }) => hasSystemRole(set.domain, acts, "no-result") === isRefusal);
    const counts = countSharing(alike.map(wordsOf));
    return (word: string): number => (counts.get(word) ?? 0) / Math.max(1, alike.length);
  });
  const lead = (word: string): number => inRefusals!(word) - elsewhere!(word);
  const [refusalWord] = words.filter((word) => lead(word) >= LEAST_LEAD).sort((a, b) => lead(b) - lead(a));
  return { slots: slotUsages(turns, set), words, refusalWord };
}
