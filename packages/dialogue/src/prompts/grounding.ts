import { type Act, actOf, foldValue, type SlotEntry, slotEntries } from "@turnwise/core-types";
import { type Database, databaseOf } from "../database/database.ts";
import { type Domain, hasSystemRole, isDontCare, systemRole } from "../domain/domain.ts";
import type { SystemRole } from "../domain/roles.ts";
import type { Setting } from "../training/training-set.ts";
import type { Gazetteer, Sighting } from "./gazetteer.ts";
import { phraseOf, spells } from "./samples.ts";
import type { SlotUsage, UsageData } from "./usage.ts";

const QUESTION = /[?？؟]\s*$/u;

/** A recognizer always has a guess, which is worth nothing for a sentence with fewer known words than this. */
const LEAST_KNOWN_SHARE = 0.5;

type Entry = readonly [slot: string, value: string];

/** Holds a recognizer's guess to what the words really say, since a test must not hear what a bot left out. */
export class Grounding {
  readonly #domain: Domain;
  readonly #database: Database | undefined;
  readonly #gazetteer: Gazetteer;
  readonly #slots: ReadonlyMap<string, SlotUsage>;
  readonly #words: ReadonlySet<string>;
  readonly #refusalWord: string | undefined;

  constructor({ slots, words, refusalWord }: UsageData, gazetteer: Gazetteer, setting: Setting) {
    this.#domain = setting.domain;
    this.#database = databaseOf(setting);
    this.#gazetteer = gazetteer;
    this.#slots = new Map(slots);
    this.#words = new Set(words);
    this.#refusalWord = refusalWord;
  }

  /** The guess without the values that would have been spelt out, and are not. */
  spoken(text: string, guess: readonly Act[]): Act[] {
    const phrase = phraseOf(text);
    const isSaid = ([slot, value]: SlotEntry): boolean =>
      value === null ||
      isDontCare(this.#domain, value) ||
      !this.#slots.get(slot)?.isSpelt ||
      spells(phrase, value);
    return guess.flatMap((act) => {
      const said = slotEntries(act).filter(isSaid);
      return said.length === 0 && slotEntries(act).length > 0 ? [] : actOf(act.type, said);
    });
  }

  /** Reads a sentence that the logs never had. The known values in it say more than the guess does. */
  reread(sentence: string, guess: readonly Act[], earlier: readonly Act[]): Act[] {
    const domain = this.#domain;
    const words = phraseOf(sentence).split(" ");
    const spoken = this.spoken(sentence, guess);
    const entries = this.#entries(sentence, spoken, earlier);
    const guessed = (role: SystemRole): boolean => hasSystemRole(domain, guess, role);

    if (entries.some(([slot]) => this.#isOnlyTold(slot))) return this.#asRole("result", entries);
    if (QUESTION.test(sentence)) {
      const isChoice = new Set(entries.map(([slot]) => slot)).size < entries.length;
      if (isChoice && !guessed("request")) return this.#asRole("select", entries);
      if (!isChoice && entries.length > 0) return this.#asRole("explicit-confirmation", entries);
    } else if (
      words.some((word) => word === this.#refusalWord) ||
      (guessed("no-result") && entries.length > 0)
    ) {
      return this.#refusal(entries);
    } else if (entries.length > 0) {
      const isAboutOffer =
        hasSystemRole(domain, earlier, "result") || (guessed("result") && domain.nameSlot === undefined);
      return this.#asRole(isAboutOffer ? "result" : "implicit-confirmation", entries);
    }

    const isFamiliar =
      words.filter((word) => this.#words.has(word)).length >= LEAST_KNOWN_SHARE * words.length;
    const named = [...this.#slots.keys()].filter((slot) => this.#isNamed(slot, words));
    if (QUESTION.test(sentence) && named.length === 1) return this.#questionAbout(named[0]!, spoken);
    return isFamiliar ? spoken.filter((act) => systemRole(domain, act) !== "no-result") : [];
  }

  /** Each known value with its slot: the only one that has it, the offered row's, or the guess's. */
  #entries(sentence: string, spoken: readonly Act[], earlier: readonly Act[]): Entry[] {
    const { nameSlot = "" } = this.#domain;
    const guessed = spoken.flatMap(slotEntries);
    const sightings = this.#gazetteer.sightings(sentence);
    const name =
      sightings.find(({ slots, isPlainWord }) => slots.includes(nameSlot) && !isPlainWord)?.value ??
      earlier.flatMap(slotEntries).findLast(([slot]) => slot === nameSlot)?.[1];
    const [row] = name ? (this.#database?.identify(new Map([[nameSlot, name]])) ?? []) : [];

    return sightings.flatMap(({ value, slots, isPlainWord }: Sighting): Entry[] => {
      const holds = (other: string | null | undefined): boolean =>
        foldValue(other ?? "") === foldValue(value);
      const slot =
        guessed.find(([slot, other]) => slots.includes(slot) && holds(other))?.[0] ??
        (isPlainWord ? undefined : slots.find((slot) => row && holds(this.#database!.valueOf(row, slot)))) ??
        (isPlainWord || slots.length > 1 ? undefined : slots[0]);
      return slot === undefined ? [] : [[slot, value]];
    });
  }

  /** A name or a phone number never comes up in a question, so to say one is to give a result. */
  #isOnlyTold(slot: string): boolean {
    const { result, "no-result": _, ...others } = this.#slots.get(slot)!.types;
    return result !== undefined && Object.keys(others).length === 0;
  }

  /** As "price range" names `pricerange`. */
  #isNamed(slot: string, words: readonly string[]): boolean {
    const name = phraseOf(slot).replaceAll(" ", "");
    return words.some((word, at) => word === name || word + words[at + 1] === name);
  }

  #asRole(role: SystemRole, entries: readonly SlotEntry[]): Act[] {
    return entries.flatMap((entry) => {
      const type = this.#slots.get(entry[0])!.types[role];
      return type === undefined ? [] : actOf(type, [entry]);
    });
  }

  #refusal(entries: readonly Entry[]): Act[] {
    const [type] = [...this.#slots.values()].flatMap(({ types }) => types["no-result"] ?? []);
    const [first] = this.#asRole("no-result", entries);
    return type === undefined ? [] : [actOf(first?.type ?? type, entries)];
  }

  #questionAbout(slot: string, spoken: readonly Act[]): Act[] {
    const open = spoken.flatMap(slotEntries).find(([, value]) => value && isDontCare(this.#domain, value));
    return open
      ? this.#asRole("explicit-confirmation", [[slot, open[1]]])
      : this.#asRole("request", [[slot, null]]);
  }
}
