import { Model, predictReply } from "@turnwise/dialogue";
import { sum } from "../statistics/index.ts";
import { trialOf } from "../study/splits.ts";
import type { ScoringJob } from "./measure-part.ts";
import { isRecognitionTurn } from "./recognition.ts";
import { replyCost } from "./reply-cost.ts";
import type { Tally } from "./tallies.ts";

export interface ReplyScore {
  readonly cost: Tally;
  /** For each turn with N-best meanings: the forecast of a barge-in, and whether one came. */
  readonly bargeIns: readonly (readonly [probability: number, happened: boolean])[];
}

/** Scores a model's caller on each of a split's test dialogues. */
export const replyJob: ScoringJob<ReplyScore> = {
  name: "reply",
  run(study, { split, model: data }) {
    const model = new Model(data);
    return trialOf(study, split).test.map((dialogue) => {
      const forecasts = predictReply(model, dialogue).map((each) => ({
        ...each,
        turn: dialogue.turns[each.turn]!,
      }));
      const bits = sum(forecasts.map(({ turn, shapes }) => replyCost(turn, shapes)));
      return {
        cost: { dialogue: dialogue.id, numerator: bits, denominator: forecasts.length },
        bargeIns: forecasts
          .filter(({ turn }) => isRecognitionTurn(turn, data.hearing))
          .map(({ turn, bargeIn }) => [bargeIn, turn.bargeIn !== undefined] as const),
      };
    });
  },
};
