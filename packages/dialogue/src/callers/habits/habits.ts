import type { Act } from "@turnwise/core-types";
import type { Random } from "@turnwise/numerics";
import { databaseOf } from "../../database/database.ts";
import { Goals, type GoalsData } from "../../goals/goals.ts";
import { openingGoals } from "../../goals/opening-goals.ts";
import { type Wish, wishesOf } from "../../goals/wish.ts";
import type { UserState } from "../../tracker/state.ts";
import type { Method, Storable } from "../../training/method.ts";
import { lacksActs } from "../../training/needs.ts";
import type { Setting, TrainingSet } from "../../training/training-set.ts";
import type { Intent } from "../caller.ts";
import { memoryOf } from "../situation/memory.ts";
import { momentsOf } from "../situation/moments.ts";
import { situationOf } from "../situation/situation.ts";
import { observeChoices, quitting } from "./choices.ts";
import { Leaving, type LeavingData } from "./leaving.ts";
import { type Phrasebook, phrasebookOf } from "./phrasebook.ts";
import { Rates, type RatesData } from "./rates.ts";
import { answeredTruly, steered } from "./steering.ts";
import { ValueFiller, type ValueSources } from "./values.ts";

const HARDLY_EVER = 0.02;

interface HabitsData {
  readonly goals: GoalsData;
  readonly leaving: LeavingData;
  readonly rates: RatesData;
  readonly phrasebook: Phrasebook;
}

/** What is alike for every caller method: goals, the values that come of them, and hanging up. */
export class Habits implements Storable {
  readonly goals: Goals;
  readonly leaving: Leaving;
  readonly #data: HabitsData;
  readonly #sources: ValueSources;

  constructor(data: HabitsData, setting: Setting) {
    this.goals = new Goals(data.goals, setting);
    this.leaving = new Leaving(data.leaving);
    this.#data = data;
    this.#sources = {
      pool: this.goals.pool,
      rates: new Rates(data.rates),
      database: databaseOf(setting),
      valued: new Set(data.phrasebook.valued),
      dontCare: data.phrasebook.dontCare,
    };
  }

  /** The acts that carry out an intent, in keeping with the goal in `state`. */
  actsFor({ acts, followsGoal }: Intent, state: UserState, random: Random): readonly Act[] | undefined {
    if (acts === undefined || acts.length === 0) return acts;
    const situation = situationOf(state);
    const { rates } = this.#sources;
    const aimed = followsGoal ? acts : steered(acts, situation, rates, random);
    const answered = answeredTruly(aimed, situation, rates, this.#data.phrasebook, random);
    return new ValueFiller(answered, situation, this.#sources, random).fill();
  }

  /**
   * Whether a goodbye now would fail the system unfairly: real callers hardly ever said one at this stage,
   * or the call is going well and the caller has a wish that the system has yet to hear.
   */
  wouldStay(state: UserState): boolean {
    const situation = situationOf(state);
    const hasMoreToSay =
      situation.unsaid.length > 0 && state.frame.results > 0 && situation.memory.stall <= 1;
    return hasMoreToSay || this.#sources.rates.of(quitting(situation)) < HARDLY_EVER;
  }

  toData(): HabitsData {
    return this.#data;
  }
}

function learn(set: TrainingSet, random: Random): HabitsData {
  const { dialogues, domain, privacy } = set;
  const openings = openingGoals(dialogues, domain, random);
  const calls = dialogues.map((dialogue, index) => momentsOf(dialogue, domain, openings[index]));
  const rates = new Rates();
  const wishesByDialogue = calls.map((moments, index) => {
    const wishes: Wish[] = [];
    for (const { heard, reply } of moments) {
      if (reply === undefined) continue;
      const exchange = memoryOf(reply.after).exchanges[0]!;
      observeChoices(rates, situationOf(heard), exchange, databaseOf(set));
      wishes.push(...exchange.stated.values());
    }
    const logged = wishesOf(domain, Object.entries(dialogues[index]!.goal?.constraints ?? {}));
    return [...wishes, ...logged.values()];
  });
  return {
    goals: Goals.learn(openings, wishesByDialogue, set).toData(),
    leaving: Leaving.learn(calls, privacy).toData(),
    rates: rates.toData(),
    phrasebook: phrasebookOf(dialogues, domain),
  };
}

export const learnedHabits: Method<Habits> = {
  lacks: ({ dialogues }) => lacksActs(dialogues, "user"),
  train: (set, random) => new Habits(learn(set, random), set),
  load: (data, setting) => new Habits(data as HabitsData, setting),
};
