import { formatActs, shapeOf } from "@turnwise/core-types";
import { Random } from "@turnwise/numerics";
import { describe, expect, it } from "vitest";
import { script } from "../testing/script.ts";
import { userStates } from "../tracker/replay.ts";
import { interrupted } from "../tracker/state.ts";
import { trainingSetOf } from "../training/training-set.ts";
import { bayesCaller } from "./algorithm-2-caller.ts";
import { calls, PROMPT } from "./testing/calls.ts";

const set = trainingSetOf([
  ...calls(140, [PROMPT, "U inform(from=Oakland)"]),
  ...calls(60, [PROMPT, "U2"]),
  ...calls(60, ["S offer(name=x)", "U request(fare)"]),
  ...calls(40, ["S offer(name=x)", "U ?"]),
  ...calls(2, [PROMPT, "U inform(from=secretlane)"]),
]);
const caller = bayesCaller().train(set);
const after = (...lines) => userStates(script("call", ...lines), set.domain).at(-1);

function draws(count, draw) {
  const random = Random.fromSeed(1);
  const outcomes = Array.from({ length: count }, () => draw(random));
  return (outcome) => outcomes.filter((each) => each === outcome).length / count;
}

describe("Algorithm 2", () => {
  it("breaks in where real callers do, and about as often", () => {
    const rateAfter = (acts) =>
      draws(500, (random) => caller.breaksIn(interrupted(after(PROMPT), acts), random))(true);
    expect(rateAfter(1)).toBeLessThan(0.02);
    expect(rateAfter(2)).toBeCloseTo(0.3, 1);
    expect(rateAfter(3)).toBeLessThan(0.02);
  });

  it("loses the less likely barge-ins under the paper's arg max", () => {
    expect(bayesCaller({ turnTaking: "arg-max" }).train(set).forecast(after(PROMPT)).bargeIn).toBe(0);
  });

  it("forecasts what it does when asked act by act", () => {
    const whole = after(PROMPT);
    const shareOf = draws(2000, (random) => {
      const cut = [1, 2, 3]
        .map((acts) => interrupted(whole, acts))
        .find((state) => caller.breaksIn(state, random));
      return shapeOf(caller.reply(cut ?? whole, cut !== undefined, random).acts);
    });
    const { shapes } = caller.forecast(whole);
    expect([...shapes.values()].reduce((sum, each) => sum + each)).toBeCloseTo(1, 10);
    expect(shapes.get("silence")).toBeCloseTo(0.3, 1);
    for (const [shape, probability] of shapes)
      expect(Math.abs(shareOf(shape) - probability)).toBeLessThan(0.03);
  });

  it("speaks outside the grammar as real callers do", () => {
    expect(caller.forecast(after("S offer(name=x)")).shapes.get("unknown")).toBeCloseTo(0.4, 1);
  });

  it.each([0, 0.5, 1])("leaves a value to the goal with probability ε = %d", (epsilon) => {
    const chosen = bayesCaller({ epsilon }).train(set);
    const shareOf = draws(600, (random) => formatActs(chosen.reply(after(PROMPT), false, random).acts ?? []));
    expect(shareOf("inform(from)")).toBeCloseTo(epsilon, 1);
    expect(shareOf("inform(from=Oakland)")).toBeCloseTo(1 - epsilon, 1);
    expect(shareOf("inform(from=<rare>)")).toBe(0);
  });

  it("never breaks in after learning from calls in which nobody does", () => {
    const patient = bayesCaller().train(trainingSetOf(calls(3, [PROMPT, "U affirm"])));
    expect(patient.forecast(after(PROMPT))).toEqual({ bargeIn: 0, shapes: new Map([["affirm()", 1]]) });
  });

  it("opens a dialogue, and answers acts that it has never heard", () => {
    for (const state of [after(), after("S constructor(__proto__=x)")]) {
      expect([...caller.forecast(state).shapes.values()].reduce((sum, each) => sum + each)).toBeCloseTo(
        1,
        10,
      );
    }
  });

  it("stores its options, and no value that too few dialogues share", () => {
    const trained = bayesCaller({ turnTaking: "arg-max" }).train(set);
    const stored = JSON.stringify(trained.toData());
    expect(stored).not.toContain("secretlane");
    expect(bayesCaller().load(JSON.parse(stored), set).forecast(after(PROMPT))).toEqual(
      trained.forecast(after(PROMPT)),
    );
  });

  it("refuses an ε that is no probability", () => {
    expect(() => bayesCaller({ epsilon: 2 }).train(set)).toThrow(/epsilon.*got 2/);
  });
});
