import { type Act, shapeOf } from "@turnwise/core-types";
import { Random, softmax } from "@turnwise/numerics";
import { type Domain, hasSystemRole } from "../domain/domain.ts";
import { actGroupOf } from "../domain/subtasks.ts";
import type { Filler } from "../filling/filler.ts";
import type { Manager } from "../managers/manager.ts";
import { bestFirst, type Scored } from "../tracker/seats.ts";
import type { SystemState } from "../tracker/state.ts";
import { choiceFeatures } from "./choice-features.ts";

/** What practice has learned: a bonus, in log-odds, for each feature of a choice. */
export type Preferences = readonly (readonly [feature: string, bonus: number])[];

/** A choice that can be said now, with its probability and the features behind it. */
export interface Option extends Scored {
  readonly features: readonly string[];
}

/** How many of the first manager's choices are weighed, and how many of the logs' commonest shapes beside them. */
const OWN_CHOICES = 6;
const COMMON_SHAPES = 20;

/** Lets practice try what the first manager would never say. */
const LEAST_PROBABILITY = 0.002;

/** What telling everything at once starts with, as a share of the first manager's wish to give a result. */
const FULL_ANSWER_SHARE = 0.1;

/** Any manager, with its choices weighed again by what practice has taught. */
export class PractisedManager implements Pick<Manager, "choices"> {
  readonly #first: Pick<Manager, "choices">;
  readonly #filler: Filler;
  readonly #bonuses: ReadonlyMap<string, number>;
  readonly #common: ReadonlyMap<string, readonly Act[]>;
  readonly #fullAnswer: readonly Act[];

  constructor(first: Pick<Manager, "choices">, filler: Filler, domain: Domain, preferences: Preferences) {
    this.#fullAnswer = filler.fullAnswer(domain);
    this.#first = first;
    this.#filler = filler;
    this.#bonuses = new Map(preferences);
    // When to greet and when to close stay the first manager's to say: a second welcome gains only on a simulation.
    const isFormal = (acts: readonly Act[]): boolean =>
      acts.some((act) => actGroupOf(domain, act) === "formal");
    this.#common = new Map(
      filler
        .commonShapes(COMMON_SHAPES)
        .filter((acts) => !isFormal(acts))
        .map((acts) => [shapeOf(acts), acts]),
    );
  }

  choices(state: SystemState): Scored[] {
    return this.options(state);
  }

  /** Likeliest first. */
  options(state: SystemState): Option[] {
    // Which row or example is drawn does not matter to the choice, and a fixed stream keeps this a pure function.
    const filling = this.#filler.begin(state, Random.fromSeed(0));
    const own = bestFirst(filling.informed(this.#first.choices(state))).slice(0, OWN_CHOICES);
    const unweighed = (): Option[] => own.map((choice) => ({ ...choice, features: [] }));
    if (state.length === 0) return unweighed();
    const candidates = new Map(Array.from(this.#common, ([shape, acts]) => [shape, { acts, score: 0 }]));
    const answering = own.filter(({ acts }) => hasSystemRole(state.domain, acts, "result"));
    if (this.#fullAnswer.length > 0) {
      const score = FULL_ANSWER_SHARE * answering.reduce((sum, choice) => sum + choice.score, 0);
      candidates.set(shapeOf(this.#fullAnswer), { acts: this.#fullAnswer, score });
    }
    for (const choice of own) candidates.set(shapeOf(choice.acts), choice);
    const featuresOf = choiceFeatures(state, filling.suitableRows);
    const sayable = [...candidates].flatMap(([shape, { acts, score }]) => {
      const filled = filling.fill(acts);
      return filled === undefined ? [] : { acts, score, features: featuresOf(shape, filled) };
    });
    if (sayable.length === 0) return unweighed();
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
