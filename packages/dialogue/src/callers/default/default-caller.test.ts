import { describe, expect, it } from "vitest";
import { predictReply } from "../../model/predict.ts";
import { script } from "../../testing/script.ts";
import { callerModel, dinerCalls } from "../testing/diner.ts";

const logs = dinerCalls(150);
const withoutGoal = (dialogue) => ({ ...dialogue, goal: undefined });
const withGoals = callerModel(logs);
const withNone = callerModel(logs.map(withoutGoal));

const call = script(
  "call",
  "S hello & request(food) & example(food=thai)",
  "U inform(food=greek)",
  "S request(area)",
  "U inform(area=north)",
  "S offer(name=olive, food=greek, area=north)",
  "U request(phone)",
);
const wanting = (request) => ({
  ...call,
  goal: { constraints: { food: "greek", area: "north" }, requests: [request] },
});

describe("the default caller's forecast", () => {
  it("is a distribution over shapes, with the real chance of a barge-in", () => {
    const [opening, area] = predictReply(withGoals, wanting("phone"));
    expect(Object.values(area.shapes).reduce((sum, share) => sum + share)).toBeCloseTo(1, 2);
    expect(area.shapes["inform(area)"]).toBeGreaterThan(0.65);
    expect(area.shapes.silence).toBeGreaterThan(0.03);
    expect(area.shapes.unknown).toBeGreaterThan(0.03);
    expect(opening.bargeIn).toBeCloseTo(0.4, 0.6);
    expect(area.bargeIn).toBeLessThan(0.05);
  });

  it("reads the log's goal, and does without it", () => {
    const asksPhone = (dialogue) => predictReply(withGoals, dialogue).at(-1).shapes["request(phone)"];
    expect(asksPhone(wanting("phone"))).toBeGreaterThan(0.85);
    expect(asksPhone(wanting("address"))).toBeLessThan(0.1);
    expect(asksPhone(call)).toBeCloseTo(0.5, 0.3);
  });

  it("ignores a goal if it was trained with none", () => {
    expect(predictReply(withNone, wanting("phone"))).toEqual(predictReply(withNone, call));
  });

  it("does not depend on the turn that it foretells, or on later ones", () => {
    const changed = { ...call, turns: [...call.turns.slice(0, 3), ...script("", "U1 bye").turns] };
    expect(predictReply(withNone, changed)).toEqual(predictReply(withNone, call).slice(0, 2));
  });

  it("learns a caller's own habit of barging in", () => {
    const lines = (mark) =>
      Array(3)
        .fill(["S offer(name=x) & example(say=next)", `U${mark} next`])
        .flat();
    const model = callerModel(
      Array.from({ length: 40 }, (_, index) => script(`${index}`, ...lines(index % 2 ? 2 : ""))),
    );
    expect(predictReply(model, script("eager", ...lines(2))).at(-1).bargeIn).toBeGreaterThan(0.85);
    expect(predictReply(model, script("calm", ...lines(""))).at(-1).bargeIn).toBeLessThan(0.15);
  });
});
