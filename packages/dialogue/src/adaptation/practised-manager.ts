import { type Act, shapeOf } from "@turnwise/core-types";
import { Random, softmax } from "@turnwise/numerics";
import type { Filler } from "../filling/filler.ts";
import type { Manager } from "../managers/manager.ts";
import { bestFirst, type Scored } from "../tracker/seats.ts";
import type { SystemState } from "../tracker/state.ts";
import { choiceFeatures, circumstancesOf } from "./choice-features.ts";

/** What practice has learned: a bonus, in log-odds, for each feature of a choice. */
export type Preferences = readonly (readonly [feature: string, bonus: number])[];

/** A choice that can be said now, with its probability and the features behind it. */
export interface Option extends Scored {
  readonly features: readonly string[];
}

/** How many of the first manager's choices are weighed, and how many of the logs' commonest shapes beside them. */
const OWN_CHOICES = 8;
const COMMON_SHAPES = 12;

/** Lets practice try what the first manager would never say. */
const LEAST_PROBABILITY = 0.002;

/** Any manager, with its choices weighed again by what practice has taught. */
export class PractisedManager implements Pick<Manager, "choices"> {
  readonly #first: Pick<Manager, "choices">;
  readonly #filler: Filler;
  readonly #bonuses: ReadonlyMap<string, number>;
  readonly #common: ReadonlyMap<string, readonly Act[]>;

  constructor(first: Pick<Manager, "choices">, filler: Filler, preferences: Preferences) {
    this.#first = first;
    this.#filler = filler;
    this.#bonuses = new Map(preferences);
    this.#common = new Map(filler.commonShapes(COMMON_SHAPES).map((acts) => [shapeOf(acts), acts]));
  }

  choices(state: SystemState): Scored[] {
    return this.options(state);
  }

  /** Likeliest first. */
  options(state: SystemState): Option[] {
    // Which row or example is drawn does not matter to the choice, and a fixed stream keeps this a pure function.
    const filling = this.#filler.begin(state, Random.fromSeed(0));
    const own = bestFirst(filling.informed(this.#first.choices(state))).slice(0, OWN_CHOICES);
    const others = new Map(this.#common);
    for (const { acts } of own) others.delete(shapeOf(acts));
    const circumstances = circumstancesOf(state, filling.suitableRows);
    const sayable = [...own, ...Array.from(others.values(), (acts) => ({ acts, score: 0 }))].flatMap(
      (choice) => {
        const filled = filling.fill(choice.acts);
        return filled === undefined
          ? []
          : { ...choice, features: choiceFeatures(state, circumstances, filled) };
      },
    );
    if (sayable.length === 0) return own.map((choice) => ({ ...choice, features: [] }));
    const probabilities = softmax(
      sayable.map(({ score, features }) =>
        features.reduce(
          (sum, feature) => sum + (this.#bonuses.get(feature) ?? 0),
          Math.log(score + LEAST_PROBABILITY),
        ),
      ),
    );
    return bestFirst(sayable.map((option, at) => ({ ...option, score: probabilities[at]! })));
  }
}
