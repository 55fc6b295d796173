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

/** Roles that a statement is not given on the guess alone. */
const NEEDS_A_SIGN = new Set<SystemRole | undefined>(["no-result", "explicit-confirmation", "anything-else"]);

type Entry = readonly [slot: string, value: string];

/** What is known of a sentence: its words, the known values among them, and what is left of the guess. */
interface Reading {
  readonly words: readonly string[];
  readonly entries: readonly Entry[];
  readonly guess: readonly Act[];
}

/** Holds a recognizer's guess to what the words really say, since a test must not hear what a bot left out. */
export class Grounding {
  readonly #domain: Domain;
  readonly #database: Database | undefined;
  readonly #gazetteer: Gazetteer;
  readonly #slots: ReadonlyMap<string, SlotUsage>;
  readonly #words: ReadonlySet<string>;
  readonly #usage: UsageData;

  constructor(usage: UsageData, gazetteer: Gazetteer, setting: Setting) {
    this.#domain = setting.domain;
    this.#database = databaseOf(setting);
    this.#gazetteer = gazetteer;
    this.#slots = new Map(usage.slots);
    this.#words = new Set(usage.words);
    this.#usage = usage;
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
    const words = phraseOf(sentence).split(" ");
    const spoken = this.spoken(sentence, guess);
    const entries = this.#entries(sentence, spoken, earlier);
    if (entries.some(([slot]) => this.#isOnlyTold(slot))) return this.#asRole("result", entries);
    const known = words.filter((word) => this.#words.has(word)).length;
    // Any word could be taken for a name, so in a new wording only a known name counts.
    const nameless = spoken.filter(({ slots = {} }) => !Object.hasOwn(slots, this.#domain.nameSlot ?? ""));
    const reading = { words, entries, guess: known >= LEAST_KNOWN_SHARE * words.length ? nameless : [] };
    return QUESTION.test(sentence) ? this.#question(reading) : this.#statement(reading, earlier);
  }

  #question({ words, entries, guess }: Reading): Act[] {
    const slots = new Set(entries.map(([slot]) => slot));
    if (slots.size > 0 && slots.size === entries.length)
      return this.#asRole("explicit-confirmation", entries);
    if (entries.length === 2) return this.#asRole("select", entries);

    const named = [...this.#slots.keys()].filter((slot) => this.#isNamed(slot, words));
    const guessed = guess.flatMap(slotEntries).map(([slot]) => slot);
    const [slot] = [...slots, ...named, ...guessed];
    if (slot === undefined) return [...guess];
    const isOpen = words.some((word) => this.#usage.anyWords.includes(word));
    const asked = isOpen
      ? this.#asRole("explicit-confirmation", [[slot, this.#domain.dontCare[0] ?? null]])
      : this.#asRole("request", [[slot, null]]);
    return asked.length > 0 ? asked : [...guess];
  }

  #statement({ words, entries, guess }: Reading, earlier: readonly Act[]): Act[] {
    const domain = this.#domain;
    const isRefusal = entries.length > 0 && hasSystemRole(domain, guess, "no-result");
    if (isRefusal || words.some((word) => this.#usage.refusalWords.includes(word)))
      return this.#refusal(entries);
    if (entries.length === 0) return guess.filter((act) => !NEEDS_A_SIGN.has(systemRole(domain, act)));
    // Where rows have names, "in the north" tells of a result only once one has been named.
    const isTold = hasSystemRole(
      domain,
      domain.nameSlot === undefined ? [...earlier, ...guess] : earlier,
      "result",
    );
    return this.#asRole(isTold ? "result" : "implicit-confirmation", entries);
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
}
