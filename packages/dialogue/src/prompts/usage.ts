import { type Act, slotEntries } from "@turnwise/core-types";
import { hasSystemRole, isDontCare, systemRole } from "../domain/domain.ts";
import type { SystemRole } from "../domain/roles.ts";
import { countSharing } from "../training/privacy.ts";
import type { TrainingSet } from "../training/training-set.ts";
import { phraseOf, spells, type WordedTurn } from "./samples.ts";

/** A word marks a kind of turn if its share of those leads its share of the others by this much. */
const LEAST_LEAD = 0.6;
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
  /** The words that enough dialogues' prompts share. */
  readonly words: readonly string[];
  /** The words that best mark a refusal and a slot left open, such as "no" and "any". */
  readonly refusalWords: readonly string[];
  readonly anyWords: readonly string[];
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

function wordsOf({ text }: WordedTurn): string[] {
  return phraseOf(text).split(" ");
}

/** The words that best tell the marked turns from the others, if any do. */
function markersOf(
  words: readonly string[],
  turns: readonly WordedTurn[],
  isMarked: (acts: readonly Act[]) => boolean,
): string[] {
  const sharesIn = (some: readonly WordedTurn[]): ((word: string) => number) => {
    const counts = countSharing(some.map(wordsOf));
    return (word) => (counts.get(word) ?? 0) / Math.max(1, some.length);
  };
  const within = sharesIn(turns.filter(({ acts }) => isMarked(acts)));
  const elsewhere = sharesIn(turns.filter(({ acts }) => !isMarked(acts)));
  const lead = (word: string): number => within(word) - elsewhere(word);
  const best = words.reduce((most, word) => Math.max(most, lead(word)), LEAST_LEAD);
  return words.filter((word) => lead(word) === best);
}

export function learnUsage(turnsByDialogue: readonly (readonly WordedTurn[])[], set: TrainingSet): UsageData {
  const { domain, privacy } = set;
  const words = [...privacy.shared(turnsByDialogue.map((own) => own.flatMap(wordsOf)))];
  const turns = turnsByDialogue.flat();
  const checks = turns.filter(({ acts }) => hasSystemRole(domain, acts, "explicit-confirmation"));
  return {
    slots: slotUsages(turns, set),
    words,
    refusalWords: markersOf(words, turns, (acts) => hasSystemRole(domain, acts, "no-result")),
    anyWords: markersOf(words, checks, (acts) =>
      acts.flatMap(slotEntries).some(([, value]) => isDontCare(domain, value ?? "")),
    ),
  };
}
