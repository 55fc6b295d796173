import { describe, expect, it } from "vitest";
import { ferryCalls, withUserTurns } from "../testing/ferry-line.ts";
import { trainingSetOf } from "../training/training-set.ts";
import { Model } from "./model.ts";
import { METHODS } from "./parts.ts";
import { PREDICTORS } from "./predict.ts";
import { modelDataOf, trainPart } from "./train.ts";

const calls = withUserTurns(ferryCalls(16), (turn) => ({
  ...turn,
  heard: [
    { ...turn.heard[0], correct: true },
    { acts: [{ type: "negate" }], score: 0.04, correct: false },
  ],
}));
const set = trainingSetOf(calls.slice(0, 12));
const labelled = calls.slice(12).map((call) => ({
  ...call,
  caller: "regular",
  success: true,
  turns: call.turns.map((turn) => ({ ...turn, subtask: "ask" })),
}));

const asHeard = ({ speaker, acts, text, asr, heard, bargeIn }) =>
  speaker === "system"
    ? { speaker, acts, text }
    : { speaker, asr, heard: heard.map(({ acts, score }) => ({ acts, score })), bargeIn };
const asMeant = ({ speaker, acts, text, bargeIn }) => ({ speaker, acts, text, bargeIn });
const asUnspoken = ({ speaker }) => ({ speaker });

describe.each([
  ["recognition", "recognizer", asHeard, asHeard],
  ["next-act", "manager", asHeard, asUnspoken],
  ["reply", "caller", asMeant, asUnspoken],
])("a prediction of %s", (task, part, ofEarlier, ofItsOwn) => {
  it.each(Object.keys(METHODS[part]))("by %s is the same without gold labels or later turns", (method) => {
    const model = new Model(modelDataOf(set, { [part]: trainPart(set, part, method, 1) }));
    for (const call of labelled) {
      const predictions = PREDICTORS[task](model, call);
      const blind = predictions.map(({ turn }) => {
        const turns = [...call.turns.slice(0, turn).map(ofEarlier), ofItsOwn(call.turns[turn])];
        return PREDICTORS[task](model, { id: call.id, turns }).at(-1);
      });
      expect(predictions.length).toBeGreaterThan(1);
      expect(blind).toEqual(predictions);
    }
  });
});
