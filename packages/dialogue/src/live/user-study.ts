import type { Dialogue, Goal } from "@turnwise/core-types";
import type { Random } from "@turnwise/numerics";
import { databaseOf } from "../database/database.ts";
import { isDontCare } from "../domain/domain.ts";
import type { Model } from "../model/model.ts";
import { isSuccess } from "../success.ts";

/** After the user-adapted paper's questionnaire (5.3.2), in its order. Answers run from 1 to 5, and 5 is best. */
export const QUESTIONS = [
  "Did the system understand what you told it?",
  "Were the system's messages clear to you?",
  "Could you easily find out what you needed?",
  "Did the conversation move along fast enough?",
  "When the system made a mistake, could you easily put it right?",
  "All in all, were you happy with the system?",
] as const;

/** What a visitor is asked to do: in words, as a goal that success is judged by, or both. */
export interface Scenario {
  readonly text?: string;
  readonly goal?: Goal;
}

const MOST_DRAWS = 100;

/** A goal that a caller rang with, and one that the database can meet: a visitor is not free to settle for another. */
export function drawScenario(model: Model, random: Random): Scenario {
  const { goals } = model.part("habits");
  const database = databaseOf(model.data);
  for (let draws = 0; draws < MOST_DRAWS; draws++) {
    const { constraints, requests } = goals.draw(random);
    const wanted = Object.entries(constraints).filter(([, value]) => !isDontCare(model.data.domain, value));
    if (wanted.length + requests.length > 0 && database?.search(wanted).length !== 0) {
      return { goal: { constraints: Object.fromEntries(wanted), requests } };
    }
  }
  return {};
}

/** A visitor's dialogue with their scenario's goal, and the verdict of the one rule of success against it. */
export function judged(model: Model, dialogue: Dialogue, { goal }: Scenario): Dialogue {
  const withGoal = { ...dialogue, goal };
  return { ...withGoal, success: dialogue.ending !== "turn-limit" && isSuccess(withGoal, model.data) };
}
