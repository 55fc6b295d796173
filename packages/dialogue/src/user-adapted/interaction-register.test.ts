import { expect, it } from "vitest";
import { ferryCalls, said, spoken } from "../testing/ferry-line.ts";
import { systemStates } from "../tracker/replay.ts";
import { trainingSetOf } from "../training/training-set.ts";
import { interactionRegister, registerBits } from "./interaction-register.ts";

const set = trainingSetOf([...ferryCalls(20), { id: "no", turns: [spoken("negate", "no")] }]);
const registerAfter = (...turns) =>
  interactionRegister(systemStates({ id: "a", turns }, set, "manager").at(-1));
const unsure = [said("request(to)"), spoken("inform(to=mull)", "mull", 0.3)];

it("codes a value 1 when it is sure and 2 when it is not, whatever the value", () => {
  expect(registerAfter(...unsure).attributes).toEqual(new Map([["to", 2]]));
  expect(registerAfter(spoken("inform(to=oban)", "oban", 0.8)).attributes).toEqual(new Map([["to", 1]]));
});

it("raises a confirmed value to 1, and drops a rejected one to 0", () => {
  const checked = [...unsure, said("expl-conf(to=mull)")];
  expect(registerAfter(...checked, spoken("affirm", "yes", 0.4))).toMatchObject({
    lastResponse: "expl-conf(to)",
    attributes: new Map([["to", 1]]),
    affirmation: 2,
    negation: 0,
  });
  const rejected = registerAfter(...checked, spoken("negate", "no"));
  expect([rejected.attributes.size, rejected.negation]).toEqual([0, 1]);
});

it("marks a reply that has no meaning as not understood, for that turn only", () => {
  const silent = [said("request(to)"), { speaker: "user", heard: [] }];
  expect([
    registerAfter(...silent).notUnderstood,
    registerAfter(...silent, said("sorry")).notUnderstood,
  ]).toEqual([1, 0]);
});

it("sets one bit for each entry that is not 0", () => {
  expect(
    Object.fromEntries(registerBits({ ...registerAfter(...unsure), predictedAct: "inform(to)" })),
  ).toEqual({
    lastResponse: "request(to)",
    predictedAct: "inform(to)",
    "attributes to": "2",
    "concepts inform": "2",
  });
});
