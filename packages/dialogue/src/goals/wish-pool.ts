import { foldValue } from "@turnwise/core-types";
import type { Random } from "@turnwise/numerics";
import { type Database, databaseOf } from "../database/database.ts";
import { type Domain, groupOf } from "../domain/domain.ts";
import { countSharing, RARE_VALUE } from "../training/privacy.ts";
import type { Setting, TrainingSet } from "../training/training-set.ts";
import { conflict, isOpen, type Wish } from "./wish.ts";

interface Entry {
  readonly values: readonly (readonly [slot: string, value: string])[];
  /** How many callers had the wish. */
  readonly callers: number;
  /** The keys of the wishes that callers gave up for it. */
  readonly replaces: readonly string[];
}

export type WishPoolData = readonly Entry[];

type Known = Entry & { readonly wish: Wish };

function keyOf(wish: Wish): string {
  return JSON.stringify([...wish].sort());
}

/** For each wish, the keys of those that it took the place of. */
function replacementsOf(
  wishesByDialogue: readonly (readonly Wish[])[],
  domain: Domain,
): Map<string, Set<string>> {
  const replacements = new Map<string, Set<string>>();
  for (const wishes of wishesByDialogue) {
    const held = new Map<string, Wish>();
    for (const wish of wishes) {
      const group = groupOf(domain, [...wish.keys()][0]!);
      const earlier = held.get(group);
      held.set(group, wish);
      if (earlier === undefined || !conflict(wish, earlier)) continue;
      replacements.set(keyOf(wish), (replacements.get(keyOf(wish)) ?? new Set<string>()).add(keyOf(earlier)));
    }
  }
  return replacements;
}

export interface WishOrder {
  /** Slots of one group, which the wish must give. */
  readonly slots: readonly string[];
  /** A wish that it should agree with, or one that it takes the place of. */
  readonly like?: Wish;
  readonly unlike?: Wish;
  /** The caller's other constraints. If given, some row should meet them together with the wish. */
  readonly besides?: readonly (readonly [string, string])[];
}

/** What real callers wished for, as far as it may be quoted: the source of every value that a caller makes up. */
export class WishPool {
  readonly #data: WishPoolData;
  readonly #domain: Domain;
  readonly #database: Database | undefined;
  readonly #byGroup = new Map<string, Known[]>();

  constructor(data: WishPoolData, setting: Setting) {
    this.#data = data;
    this.#domain = setting.domain;
    this.#database = databaseOf(setting);
    for (const entry of data) {
      const group = groupOf(setting.domain, entry.values[0]![0]);
      if (!this.#byGroup.has(group)) this.#byGroup.set(group, []);
      this.#byGroup.get(group)!.push({ ...entry, wish: new Map(entry.values) });
    }
  }

  /** Each dialogue's wishes are in the order that the caller had them. */
  static learn(wishesByDialogue: readonly (readonly Wish[])[], set: TrainingSet): WishPool {
    const isUsable = (wish: Wish): boolean =>
      !isOpen(set.domain, wish) &&
      [...wish.values()].every((value) => value !== "" && set.privacy.allowsValue(value));
    const usable = wishesByDialogue.map((wishes) => wishes.filter(isUsable));
    const replacements = replacementsOf(usable, set.domain);
    const entries = [...countSharing(usable.map((wishes) => wishes.map(keyOf)))].map(
      ([key, callers]): Entry => ({
        values: JSON.parse(key),
        callers,
        replaces: [...(replacements.get(key) ?? [])],
      }),
    );
    return new WishPool(entries, set);
  }

  /** Meets as much of the order as any known wish can. A placeholder stands in for values that no callers share. */
  draw({ slots, like, unlike, besides }: WishOrder, random: Random): Wish {
    const known = this.#byGroup.get(groupOf(this.#domain, slots[0]!)) ?? [];
    const preferences: ((entry: Known) => boolean)[] = [({ wish }) => slots.every((slot) => wish.has(slot))];
    if (like !== undefined) preferences.push(({ wish }) => !conflict(wish, like));
    if (unlike !== undefined) preferences.push(({ wish }) => conflict(wish, unlike));
    if (besides !== undefined) {
      preferences.push(this.#canBeMet(slots, besides));
      // Nobody travels from a place to the same place.
      const taken = new Set(besides.map(([, value]) => value));
      preferences.push(({ wish }) => !slots.every((slot) => taken.has(wish.get(slot) ?? "")));
    }
    if (unlike !== undefined) {
      const givenUp = keyOf(unlike);
      preferences.push(({ replaces }) => replaces.includes(givenUp));
    }
    let entries = known;
    for (const prefers of preferences) {
      const preferred = entries.filter(prefers);
      if (preferred.length > 0) entries = preferred;
    }
    const drawn =
      entries.length === 0 ? undefined : entries[random.weighted(entries.map(({ callers }) => callers))];
    return new Map(slots.map((slot) => [slot, like?.get(slot) || (drawn?.wish.get(slot) ?? RARE_VALUE)]));
  }

  toData(): WishPoolData {
    return this.#data;
  }

  #canBeMet(slots: readonly string[], besides: NonNullable<WishOrder["besides"]>): (entry: Known) => boolean {
    const database = this.#database;
    const columns = slots.filter((slot) => database?.hasSlot(slot));
    if (database === undefined || columns.length === 0) return () => true;
    const cellsOf = (valueFor: (slot: string) => string | undefined): string =>
      foldValue(columns.map(valueFor).join("\n"));
    const onOffer = new Set(
      database.search(besides).map((row) => cellsOf((slot) => database.valueOf(row, slot))),
    );
    return ({ wish }) => onOffer.has(cellsOf((slot) => wish.get(slot)));
  }
}
