import { describe, expect, it } from "vitest";
import { Model } from "../model/model.ts";
import { train, trainPart } from "../model/train.ts";
import { nBest, script } from "../testing/script.ts";
import { trainingSetOf } from "../training/training-set.ts";
import { simulate } from "./simulate.ts";

const STOPS = ["oakland", "airport", "downtown"];
const dialogues = Array.from({ length: 60 }, (_, index) => {
  const stop = STOPS[index % 3];
  const { id, turns } = script(
    `${index}`,
    "S hello & request(to) & example(to=airport) | Hello. Where to? Say airport.",
    `U${index % 2 === 0 ? 2 : ""} inform(to=${stop}) | to ${stop}`,
    `S schedule(to=${stop}, time=9) | It leaves for ${stop} at 9.`,
    "U bye | bye",
  );
  const heard = ({ acts }) => [{ acts, score: 0.6 }, ...nBest({ repeat: index % 4 === 0 ? 0.7 : 0.1 })];
  return {
    id,
    turns: turns.map((turn) => (turn.speaker === "user" ? { ...turn, heard: heard(turn) } : turn)),
  };
});
const model = train(dialogues);
const userTurns = (options) =>
  [...simulate(model, 100, options)].flatMap(({ turns }) =>
    turns.filter(({ speaker }) => speaker === "user"),
  );

describe.each(["default", "bayes", "maxent", "graph"])("the %s caller", (method) => {
  const set = trainingSetOf(dialogues);
  const caller = trainPart(set, "caller", method, 1);

  it.each(["default", "mlp", "graph"])("gets its bus from the %s manager", (other) => {
    const parts = { ...model.data.parts, caller, manager: trainPart(set, "manager", other, 1) };
    const calls = [...simulate(new Model({ ...model.data, parts }), 30, { noise: 0 })];
    expect(calls.filter(({ success }) => success).length).toBeGreaterThan(20);
    for (const call of calls) {
      expect(call).toMatchObject({ synthetic: true, ending: expect.stringMatching(/closed|hung-up/) });
      expect(STOPS).toContain(call.goal.constraints.to);
    }
  });
});

it("gives turns words, and times in which a barge-in stops the prompt", () => {
  const { turns } = [...simulate(model, 20)].find((call) => call.turns[1]?.bargeIn);
  expect(turns[0].text).toBe("Hello. Where to? Say airport.");
  expect(turns[1].start).toBe(turns[0].end);
  expect(turns[2].start).toBeGreaterThan(turns[1].end);
});

it("has noise and barge-ins unless they are turned off", () => {
  const isMisheard = ({ heard }) => heard.some(({ correct }) => !correct);
  expect([userTurns().some(isMisheard), userTurns({ noise: 0 }).some(isMisheard)]).toEqual([true, false]);
  const isBargeIn = ({ bargeIn }) => bargeIn !== undefined;
  expect([userTurns().some(isBargeIn), userTurns({ bargeIn: false }).some(isBargeIn)]).toEqual([true, false]);
});

it("never counts a call that was cut short as a success", () => {
  const calls = [...simulate(model, 10, { turnLimit: 3, noise: 0 })];
  expect(calls.map(({ ending, success }) => [ending, success])).toContainEqual(["turn-limit", false]);
  expect(calls.some(({ ending, success }) => ending === "turn-limit" && success)).toBe(false);
});
