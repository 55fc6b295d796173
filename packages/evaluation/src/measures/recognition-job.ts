import { shapeOf } from "@turnwise/core-types";
import { Model, predictRecognition } from "@turnwise/dialogue";
import { sum } from "../statistics/index.ts";
import { trialOf } from "../study/splits.ts";
import type { ScoringJob } from "./measure-part.ts";
import { f1Terms, isLabelled, isRecognitionTurn, isRecognized } from "./recognition.ts";
import { type Tally, tallyOf } from "./tallies.ts";

export interface RecognizedTurn {
  readonly p: number;
  readonly isRight: boolean;
  readonly isLabelled: boolean;
  /** Shapes, which hold no caller's words. */
  readonly meant: string;
  readonly recognized: string;
}

export interface RecognitionScore {
  readonly accuracy: Tally;
  readonly f1: Tally;
  readonly turns: readonly RecognizedTurn[];
}

/** Scores a model's recognizer on each of a split's test dialogues. */
export const recognitionJob: ScoringJob<RecognitionScore> = {
  name: "recognition",
  run(study, { split, model: data }) {
    const model = new Model(data);
    return trialOf(study, split).test.map((dialogue) => {
      const predictions = predictRecognition(model, dialogue)
        .map(({ turn, acts, p }) => ({ turn: dialogue.turns[turn]!, acts, p }))
        .filter(({ turn }) => isRecognitionTurn(turn, data.hearing));
      const terms = predictions.map(({ turn, acts }) => f1Terms(turn, acts));
      const turns = predictions.map(({ turn, acts, p }) => ({
        p,
        isRight: isRecognized(turn, acts),
        isLabelled: isLabelled(turn),
        meant: shapeOf(turn.acts),
        recognized: shapeOf(acts),
      }));
      return {
        accuracy: tallyOf(
          dialogue.id,
          turns.map(({ isRight }) => isRight),
        ),
        f1: {
          dialogue: dialogue.id,
          numerator: sum(terms.map(({ numerator }) => numerator)),
          denominator: sum(terms.map(({ denominator }) => denominator)),
        },
        turns,
      };
    });
  },
};
