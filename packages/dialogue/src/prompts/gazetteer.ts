import { slotEntries } from "@turnwise/core-types";
import { databaseOf } from "../database/database.ts";
import { isDontCare, systemRole } from "../domain/domain.ts";
import type { Setting, TrainingSet } from "../training/training-set.ts";
import { phraseOf, spells, type WordedTurn } from "./samples.ts";

const LONGEST_VALUE = 16;

export interface GazetteerData {
  /** The values that the system has spelt out, for each slot. */
  readonly values: readonly (readonly [slot: string, values: readonly string[]])[];
  /** Values that it more often says as mere words, as it would a restaurant called "Ask". */
  readonly plainWords: readonly string[];
}

/** A known value in a text, and the slots that it may belong to. */
export interface Sighting {
  readonly value: string;
  readonly slots: readonly string[];
  readonly isPlainWord: boolean;
}

/** Values from the logs and from the database, to be found in wordings that the logs never had. */
export class Gazetteer {
  readonly #byPhrase = new Map<string, Sighting>();

  constructor({ values, plainWords }: GazetteerData, setting: Setting) {
    const database = databaseOf(setting);
    const plain = new Set(plainWords);
    for (const [slot, logged] of values) {
      const listed = database?.rows.flatMap((row) => database.valueOf(row, slot) || []) ?? [];
      for (const value of new Set([...logged, ...listed])) {
        const phrase = phraseOf(value);
        const slots = [...new Set([...(this.#byPhrase.get(phrase)?.slots ?? []), slot])];
        if (phrase !== "") this.#byPhrase.set(phrase, { value, slots, isPlainWord: plain.has(phrase) });
      }
    }
  }

  /** From left to right, the longest that fits at each place. */
  sightings(text: string): Sighting[] {
    const words = phraseOf(text).split(" ");
    const found: Sighting[] = [];
    for (let start = 0; start < words.length; start++) {
      for (let end = Math.min(words.length, start + LONGEST_VALUE); end > start; end--) {
        const known = this.#byPhrase.get(words.slice(start, end).join(" "));
        if (known === undefined) continue;
        found.push(known);
        start = end - 1;
        break;
      }
    }
    return found;
  }
}

export function learnGazetteer(turns: readonly WordedTurn[], set: TrainingSet): GazetteerData {
  const { domain, privacy } = set;
  const valuesBySlot = new Map<string, Set<string>>();
  for (const { text, acts } of turns) {
    const phrase = phraseOf(text);
    const said = acts.filter((act) => systemRole(domain, act) !== "instruction").flatMap(slotEntries);
    for (const [slot, value] of said) {
      if (!value || slot === domain.commandSlot || isDontCare(domain, value) || !spells(phrase, value))
        continue;
      if (!valuesBySlot.has(slot)) valuesBySlot.set(slot, new Set());
      if (privacy.allowsValue(value)) valuesBySlot.get(slot)!.add(value);
    }
  }
  const values = Array.from(valuesBySlot, ([slot, known]) => [slot, [...known]] as const);

  const gazetteer = new Gazetteer({ values, plainWords: [] }, set);
  const leads = new Map<string, number>();
  for (const { text, acts } of turns) {
    // An act may give a value less fully than the words do, or ask for a slot whose values the words list.
    const entries = acts.flatMap(slotEntries);
    for (const { value, slots } of gazetteer.sightings(text)) {
      const isMeant = entries.some(([slot]) => slots.includes(slot));
      leads.set(phraseOf(value), (leads.get(phraseOf(value)) ?? 0) + (isMeant ? 1 : -1));
    }
  }
  return { values, plainWords: [...leads].flatMap(([phrase, lead]) => (lead < 0 ? phrase : [])) };
}
