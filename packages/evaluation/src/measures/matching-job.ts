import { shapeOf } from "@turnwise/core-types";
import { Model, predictNextAct } from "@turnwise/dialogue";
import { trialOf } from "../study/splits.ts";
import { matchingTurns } from "./matching.ts";
import type { ScoringJob } from "./measure-part.ts";
import { type Tally, tallyOf } from "./tallies.ts";

/** Scores a model's manager on each of a split's test dialogues. */
export const matchingJob: ScoringJob<Tally> = {
  name: "matching",
  run(study, { split, model: data }) {
    const model = new Model(data);
    return trialOf(study, split).test.map((dialogue) => {
      const predicted = new Map(
        predictNextAct(model, dialogue).map(({ turn, acts }) => [turn, shapeOf(acts)]),
      );
      const outcomes = matchingTurns(dialogue).map(
        (turn) => predicted.get(turn) === shapeOf(dialogue.turns[turn]!.acts),
      );
      return tallyOf(dialogue.id, outcomes);
    });
  },
};
