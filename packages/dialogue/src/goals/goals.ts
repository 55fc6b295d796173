import type { Goal } from "@turnwise/core-types";
import type { Random } from "@turnwise/numerics";
import { type Domain, groupOf, isDontCare } from "../domain/domain.ts";
import { countSharing, RARE_VALUE } from "../training/privacy.ts";
import type { Setting, TrainingSet } from "../training/training-set.ts";
import { isOpen, valuesOf, type Wish, wishesOf } from "./wish.ts";
import { WishPool, type WishPoolData } from "./wish-pool.ts";

export interface GoalsData {
  /** Real callers' opening goals, rare values masked, and how many had each. */
  readonly openings: readonly (readonly [goal: Goal, callers: number])[];
  readonly pool: WishPoolData;
  /** Groups that stay in a goal only if the caller comes to state them. */
  readonly optional: readonly string[];
}

/** Where logs give no goals, a wish that most callers do without, such as a time of travel, may go unsaid. */
function optionalGroups(openings: readonly Goal[], { dialogues, domain }: TrainingSet): string[] {
  if (dialogues.some(({ goal }) => goal !== undefined)) return [];
  const groups = openings.map(({ constraints }) =>
    Object.keys(constraints).map((slot) => groupOf(domain, slot)),
  );
  return [...countSharing(groups)]
    .filter(([, count]) => count <= openings.length / 2)
    .map(([group]) => group);
}

/** The goals that callers ring with, and the wishes that they may turn to. */
export class Goals {
  readonly pool: WishPool;
  readonly #data: GoalsData;
  readonly #domain: Domain;
  readonly #weights: readonly number[];
  /** The groups that goals are made of. A caller may give others, such as a name, in passing. */
  readonly #groups: ReadonlySet<string>;

  constructor(data: GoalsData, setting: Setting) {
    this.pool = new WishPool(data.pool, setting);
    this.#data = data;
    this.#domain = setting.domain;
    this.#weights = data.openings.map(([, callers]) => callers);
    const slots = data.openings.flatMap(([goal]) => Object.keys(goal.constraints));
    this.#groups = new Set(slots.map((slot) => groupOf(setting.domain, slot)));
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
        optional: optionalGroups(openings, set),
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

  /**
   * The goal of a caller who began with `opening`, has stated these groups, and now has these wishes.
   * It is absent where the corpus has no slots.
   */
  settled(opening: Goal, stated: ReadonlySet<string>, wishes: ReadonlyMap<string, Wish>): Goal | undefined {
    const { openings, optional } = this.#data;
    if (this.#groups.size === 0 && openings.every(([goal]) => goal.requests.length === 0)) return undefined;
    const atFirst = wishesOf(this.#domain, Object.entries(opening.constraints));
    const kept = [...wishes].filter(([group, wish]) =>
      atFirst.has(group)
        ? stated.has(group) || !optional.includes(group)
        : this.#groups.has(group) && !isOpen(this.#domain, wish),
    );
    const values = valuesOf(kept.map(([, wish]) => wish)).filter(([, value]) => value !== "");
    return { constraints: Object.fromEntries(values), requests: opening.requests };
  }

  toData(): GoalsData {
    return this.#data;
  }
}
