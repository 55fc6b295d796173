import type { Dialogue, Turn } from "@turnwise/core-types";
import {
  BayesRecognizer,
  bestFirst,
  type FeatureTable,
  type RecognitionExample,
  recognitionExamplesOf,
  someTurn,
  type TrainingSet,
} from "@turnwise/dialogue";
import { addTo } from "../../measures/paired-scores.ts";
import { isRecognized } from "../../measures/recognition.ts";
import { mean } from "../../statistics/index.ts";
import { oncePerDialogue } from "./once-per-dialogue.ts";
import { percentOf, RECOGNIZERS, type Scorer } from "./scores.ts";

const partialExamples = oncePerDialogue((dialogue, setting) =>
  recognitionExamplesOf(dialogue, setting, "partial"),
);
const fullExamples = oncePerDialogue((dialogue, setting) => recognitionExamplesOf(dialogue, setting, "full"));

/** Each turn's accuracy under the recognizers that learn nothing. Semi-random's is its expectation. */
const baselines = oncePerDialogue(({ turns }) =>
  turns.map((turn) => {
    const marks = bestFirst(turn.heard ?? []).map(({ acts }) => percentOf(isRecognized(turn, acts)));
    const silence = percentOf(isRecognized(turn, []));
    return {
      "Semi-random": marks.length > 0 ? mean(marks) : silence,
      "Top hypothesis": marks[0] ?? silence,
      Ceiling: Math.max(silence, ...marks),
    };
  }),
);

/** Figures 2 and 3. The recognizer with full context is trained on full context too. */
export function recognitionScorer(set: TrainingSet, test: readonly Dialogue[], table: FeatureTable): Scorer {
  const markerOf = (examplesOf: (dialogue: Dialogue) => RecognitionExample[]) => {
    const recognizer = BayesRecognizer.fit(set.dialogues.flatMap(examplesOf), table, set.privacy);
    return (dialogue: Dialogue, index: number, turn: Turn): number =>
      percentOf(isRecognized(turn, recognizer.readingsOf(examplesOf(dialogue)[index]!)[0]!.acts));
  };
  const [examplesOf, baselinesOf] = [partialExamples(set), baselines(set)];
  const markPartial = markerOf(examplesOf);
  const markFull = someTurn(test, "user", ({ bargeIn }) => bargeIn !== undefined)
    ? markerOf(fullExamples(set))
    : undefined;

  return (dialogues, tallies) => {
    for (const dialogue of dialogues) {
      examplesOf(dialogue).forEach(({ turn: at, isBargeIn }, index) => {
        const turn = dialogue.turns[at]!;
        const marks = { ...baselinesOf(dialogue)[at]!, "Bayes nets": markPartial(dialogue, index, turn) };
        for (const name of RECOGNIZERS) {
          addTo(tallies, `${name}, all turns`, marks[name]);
          addTo(tallies, `${name}, ${isBargeIn ? "with" : "without"} barge-in`, marks[name]);
        }
        if (isBargeIn && markFull) addTo(tallies, "full context", markFull(dialogue, index, turn));
      });
    }
  };
}
