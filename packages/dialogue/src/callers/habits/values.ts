import { type Act, actOf, type SlotEntry, slotEntries } from "@turnwise/core-types";
import type { Random } from "@turnwise/numerics";
import type { Database } from "../../database/database.ts";
import { groupOf, userRole } from "../../domain/domain.ts";
import { isOpen, type Wish } from "../../goals/wish.ts";
import type { WishPool } from "../../goals/wish-pool.ts";
import { type Situation, verdictOn } from "../situation/situation.ts";
import { changing, leavingOpen } from "./choices.ts";
import { slotKey } from "./phrasebook.ts";
import type { Rates } from "./rates.ts";

/** What a caller draws on to give their acts values. */
export interface ValueSources {
  readonly pool: WishPool;
  readonly rates: Rates;
  readonly database: Database | undefined;
  readonly valued: ReadonlySet<string>;
  readonly dontCare: string | undefined;
}

/** Gives the acts of one reply their values. This is where a caller keeps to their goal, or changes it. */
export class ValueFiller {
  readonly #acts: readonly Act[];
  readonly #situation: Situation;
  readonly #sources: ValueSources;
  readonly #random: Random;
  /** The caller's wishes, with any that this reply has changed so far. */
  readonly #wishes: Map<string, Wish>;

  constructor(acts: readonly Act[], situation: Situation, sources: ValueSources, random: Random) {
    this.#acts = acts;
    this.#situation = situation;
    this.#sources = sources;
    this.#random = random;
    this.#wishes = new Map(situation.memory.wishes);
  }

  fill(): Act[] {
    const { domain } = this.#situation.state;
    return this.#acts.map((act) => {
      const entries = slotEntries(act);
      const blanks = entries.filter(
        ([slot, value]) => value === null && this.#sources.valued.has(slotKey(act.type, slot)),
      );
      if (blanks.length === 0) return act;
      const slots = blanks.map(([slot]) => slot);
      const role = userRole(domain, act);
      const filled: SlotEntry[] =
        role === "no" || role === "check"
          ? slots.map((slot) => [slot, role === "no" ? this.#rejected(slot) : this.#checked(slot)])
          : this.#stated(slots);
      return actOf(act.type, [...entries.filter((entry) => !blanks.includes(entry)), ...filled]);
    });
  }

  #stated(named: readonly string[]): SlotEntry[] {
    const { domain, frame } = this.#situation.state;
    const entries: SlotEntry[] = [];
    const slotsByGroup = new Map<string, Set<string>>();
    for (const slot of named) {
      let slots: Iterable<string> = [slot];
      if (slot === domain.askedSlot) {
        // "Any will do" is for a caller who has no wish; one who has gives it.
        const wish = this.#firmWish(frame.asked[0] ?? slot);
        slots = wish?.keys() ?? [];
        if (wish === undefined) entries.push([slot, this.#sources.dontCare ?? null]);
      }
      for (const each of slots) {
        const group = groupOf(domain, each);
        slotsByGroup.set(group, (slotsByGroup.get(group) ?? new Set()).add(each));
      }
    }
    for (const [group, slots] of slotsByGroup) {
      const wish = this.#wishFor(group, [...slots]);
      this.#wishes.set(group, wish);
      for (const slot of slots) entries.push([slot, wish.get(slot)!]);
    }
    return entries;
  }

  #wishFor(group: string, slots: readonly string[]): Wish {
    const { pool, rates, database, dontCare } = this.#sources;
    const situation = this.#situation;
    const random = this.#random;
    const held = this.#wishes.get(group);
    const besides = (): [string, string][] =>
      [...this.#wishes].flatMap(([other, wish]) => (other === group ? [] : [...wish]));
    if (held === undefined) {
      const leavesOpen = dontCare !== undefined && random.chance(rates.of(leavingOpen(group, situation)));
      return leavesOpen
        ? new Map(slots.map((slot) => [slot, dontCare]))
        : pool.draw({ slots, besides: besides() }, random);
    }
    const wasTold = situation.memory.tellings.has(group);
    if (wasTold && random.chance(rates.of(changing(group, situation, this.#acts, this.#wishes, database)))) {
      return pool.draw({ slots, unlike: held, besides: besides() }, random);
    }
    return slots.every((slot) => held.get(slot)) ? held : pool.draw({ slots, like: held }, random);
  }

  /** The caller's wish for a slot's group, unless any value will do. */
  #firmWish(slot: string): Wish | undefined {
    const { domain } = this.#situation.state;
    const wish = this.#wishes.get(groupOf(domain, slot));
    return wish === undefined || isOpen(domain, wish) ? undefined : wish;
  }

  /** "Is it cheap?" */
  #checked(slot: string): string {
    const known = this.#firmWish(slot)?.get(slot) ?? this.#situation.state.frame.told.get(slot);
    return known ?? this.#sources.pool.draw({ slots: [slot] }, this.#random).get(slot)!;
  }

  /** "Not Indian." */
  #rejected(slot: string): string {
    const { state, memory } = this.#situation;
    const echo = state.frame.slots.get(slot)?.echo?.value;
    if (echo !== undefined && verdictOn(state.domain, memory, slot, echo) !== "right") return echo;
    return this.#sources.pool.draw({ slots: [slot], unlike: this.#firmWish(slot) }, this.#random).get(slot)!;
  }
}
