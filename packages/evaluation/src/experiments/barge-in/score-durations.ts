import type { Dialogue } from "@turnwise/core-types";
import { type Durations, type TrainingSet, wholeSeconds } from "@turnwise/dialogue";
import { addTo } from "../../measures/paired-scores.ts";
import { mean, sum } from "../../statistics/index.ts";
import type { Scorer } from "./scores.ts";

function secondsOfPrompts(dialogue: Dialogue): number[] {
  return dialogue.turns.flatMap(({ speaker }, index) =>
    speaker === "system" ? (wholeSeconds(dialogue, index) ?? []) : [],
  );
}

/** How long prompts play with and without a barge-in, and the regressor's absolute error on whole ones. */
export function durationScorer(set: TrainingSet, durations: Durations): Scorer {
  const trained = set.dialogues.flatMap(secondsOfPrompts);
  const usual = trained.length > 0 ? mean(trained) : undefined;
  return (dialogues, tallies) => {
    for (const dialogue of dialogues) {
      dialogue.turns.forEach((turn, index) => {
        if (turn.speaker !== "system" || turn.start === undefined) return;
        const reply = dialogue.turns[index + 1];
        const cutAt = reply?.bargeIn && (reply.start ?? turn.end);
        if (cutAt !== undefined) {
          addTo(tallies, "seconds with barge-in", Math.max(0, cutAt - turn.start));
          addTo(tallies, "seconds if let finish", durations.secondsOfTurn(turn));
        }
        const seconds = wholeSeconds(dialogue, index);
        if (seconds === undefined) return;
        addTo(tallies, "seconds without barge-in", seconds);
        if (usual === undefined) return;
        addTo(tallies, "error from the mean", Math.abs(usual - seconds));
        if (turn.text) addTo(tallies, "error from words", Math.abs(durations.secondsOfTurn(turn) - seconds));
        if (turn.acts?.length)
          addTo(tallies, "error from acts", Math.abs(sum(durations.secondsOfActs(turn.acts)) - seconds));
      });
    }
  };
}
