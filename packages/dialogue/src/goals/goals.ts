import type { Goal } from "@turnwise/core-types";
import type { Random } from "@turnwise/numerics";
import { type Domain, groupOf, isDontCare } from "../domain/domain.ts";
import { RARE_VALUE } from "../training/privacy.ts";
import type { Setting, TrainingSet } from "../training/training-set.ts";
import { isOpen, valuesOf, type Wish, wishesOf } from "./wish.ts";
import { WishPool, type WishPoolData } from "./wish-pool.ts";

export interface GoalsData {
  /** Real callers' opening goals, rare values masked, and how many had each. */
  readonly openings: readonly (readonly [goal: Goal, callers: number])[];
  readonly pool: WishPoolData;
  /** The groups that goals are made of. A caller may give others, such as a name, in passing. */
  readonly groups: readonly string[];
}

/** Those in the logs' goals or, where there are none, all that callers had wishes for. */
function goalGroups(
  openings: readonly Goal[],
  wishes: readonly Wish[],
  { dialogues, domain }: TrainingSet,
): string[] {
  const slots = dialogues.some(({ goal }) => goal !== undefined)
    ? openings.flatMap(({ constraints }) => Object.keys(constraints))
    : wishes.flatMap((wish) => [...wish.keys()]);
  return [...new Set(slots.map((slot) => groupOf(domain, slot)))];
}

/** The goals that callers ring with, and the wishes that they may turn to. */
export class Goals {
  readonly pool: WishPool;
  readonly #data: GoalsData;
  readonly #domain: Domain;
  readonly #weights: readonly number[];

  constructor(data: GoalsData, setting: Setting) {
    this.pool = new WishPool(data.pool, setting);
    this.#data = data;
    this.#domain = setting.domain;
    this.#weights = data.openings.map(([, callers]) => callers);
  }

  /** `wishesByDialogue` holds all that each caller really wished for, early or late. */
  static learn(
    openings: readonly Goal[],
    wishesByDialogue: readonly (readonly Wish[])[],
    set: TrainingSet,
  ): Goals {
    const mask = (value: string): string =>
      value === "" || isDontCare(set.domain, value) ? value : set.privacy.maskValue(value);
    const counts = new Map<string, number>();
    for (const { constraints, requests } of openings) {
      const masked = Object.entries(constraints).map(([slot, value]) => [slot, mask(value)]);
      const key = JSON.stringify({ constraints: Object.fromEntries(masked), requests });
      counts.set(key, 1 + (counts.get(key) ?? 0));
    }
    const pool = WishPool.learn(wishesByDialogue, set).toData();
    return new Goals(
      {
        openings: [...counts].map(([goal, callers]) => [JSON.parse(goal), callers]),
        pool,
        groups: goalGroups(openings, wishesByDialogue.flat(), set),
      },
      set,
    );
  }

  /** A real caller's opening goal, with other callers' wishes in place of any that may not be quoted. */
  draw(random: Random): Goal {
    const [goal] = this.#data.openings[random.weighted(this.#weights)]!;
    if (!Object.values(goal.constraints).includes(RARE_VALUE)) return goal;
    const wishes = [...wishesOf(this.#domain, Object.entries(goal.constraints)).values()].map((wish) =>
      [...wish.values()].includes(RARE_VALUE) ? this.pool.draw({ slots: [...wish.keys()] }, random) : wish,
    );
    return { ...goal, constraints: Object.fromEntries(valuesOf(wishes)) };
  }

  /** The goal of a caller who began with `opening` and now has these wishes; absent where the corpus has no slots. */
  settled(opening: Goal, wishes: ReadonlyMap<string, Wish>): Goal | undefined {
    const { openings, groups } = this.#data;
    if (groups.length === 0 && openings.every(([goal]) => goal.requests.length === 0)) return undefined;
    const atFirst = wishesOf(this.#domain, Object.entries(opening.constraints));
    const kept = [...wishes].filter(
      ([group, wish]) => atFirst.has(group) || (groups.includes(group) && !isOpen(this.#domain, wish)),
    );
    const values = valuesOf(kept.map(([, wish]) => wish)).filter(([, value]) => value !== "");
    return { constraints: Object.fromEntries(values), requests: opening.requests };
  }

  toData(): GoalsData {
    return this.#data;
  }
}
