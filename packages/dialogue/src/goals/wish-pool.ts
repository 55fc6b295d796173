import { foldValue } from "@turnwise/core-types";
import type { Random } from "@turnwise/numerics";
import { type Database, databaseOf } from "../database/database.ts";
import { type Domain, groupOf } from "../domain/domain.ts";
import { countSharing, RARE_VALUE } from "../training/privacy.ts";
import type { Setting, TrainingSet } from "../training/training-set.ts";
import { conflict, isOpen, type Wish } from "./wish.ts";

/** Each wish, and how many callers had it. */
export type WishPoolData = readonly (readonly [
  wish: readonly (readonly [string, string])[],
  callers: number,
])[];

interface Entry {
  readonly wish: Wish;
  readonly callers: number;
}

export interface WishOrder {
  /** Slots of one group, which the wish must give. */
  readonly slots: readonly string[];
  /** A wish that it should agree with, or one that it should differ from. */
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
  readonly #byGroup = new Map<string, Entry[]>();

  constructor(data: WishPoolData, setting: Setting) {
    this.#data = data;
    this.#domain = setting.domain;
    this.#database = databaseOf(setting);
    for (const [values, callers] of data) {
      const group = groupOf(setting.domain, values[0]![0]);
      if (!this.#byGroup.has(group)) this.#byGroup.set(group, []);
      this.#byGroup.get(group)!.push({ wish: new Map(values), callers });
    }
  }

  static learn(wishesByDialogue: readonly (readonly Wish[])[], set: TrainingSet): WishPool {
    const isUsable = (wish: Wish): boolean =>
      !isOpen(set.domain, wish) &&
      [...wish.values()].every((value) => value !== "" && set.privacy.allowsValue(value));
    const counts = countSharing(
      wishesByDialogue.map((wishes) =>
        wishes.filter(isUsable).map((wish) => JSON.stringify([...wish].sort())),
      ),
    );
    return new WishPool(
      [...counts].map(([wish, callers]) => [JSON.parse(wish), callers]),
      set,
    );
  }

  /** Meets as much of the order as any known wish can. A placeholder stands in for values that no callers share. */
  draw({ slots, like, unlike, besides }: WishOrder, random: Random): Wish {
    const known = this.#byGroup.get(groupOf(this.#domain, slots[0]!)) ?? [];
    const preferences: ((wish: Wish) => boolean)[] = [(wish) => slots.every((slot) => wish.has(slot))];
    if (like !== undefined) preferences.push((wish) => !conflict(wish, like));
    if (unlike !== undefined) preferences.push((wish) => conflict(wish, unlike));
    if (besides !== undefined) preferences.push(this.#canBeMet(slots, besides));
    let entries = known;
    for (const prefers of preferences) {
      const preferred = entries.filter(({ wish }) => prefers(wish));
      if (preferred.length > 0) entries = preferred;
    }
    const drawn =
      entries.length === 0 ? undefined : entries[random.weighted(entries.map(({ callers }) => callers))];
    return new Map(slots.map((slot) => [slot, like?.get(slot) ?? drawn?.wish.get(slot) ?? RARE_VALUE]));
  }

  toData(): WishPoolData {
    return this.#data;
  }

  #canBeMet(slots: readonly string[], besides: NonNullable<WishOrder["besides"]>): (wish: Wish) => boolean {
    const database = this.#database;
    const columns = slots.filter((slot) => database?.hasSlot(slot));
    if (database === undefined || columns.length === 0) return () => true;
    const keyOf = (valueFor: (slot: string) => string | undefined): string =>
      foldValue(columns.map(valueFor).join("\n"));
    const onOffer = new Set(
      database.search(besides).map((row) => keyOf((slot) => database.valueOf(row, slot))),
    );
    return (wish) => onOffer.has(keyOf((slot) => wish.get(slot)));
  }
}
