import { shapeOf } from "@turnwise/core-types";
import { Random } from "@turnwise/numerics";
import { describe, expect, it } from "vitest";
import { script } from "../testing/script.ts";
import { userStates } from "../tracker/replay.ts";
import { trainingSetOf } from "../training/training-set.ts";
import { graphCaller } from "./caller.ts";

const times = (count, ...lines) => Array.from({ length: count }, (_, id) => script(`${id}`, ...lines));

function callerOn(dialogues, options) {
  const set = trainingSetOf(dialogues);
  const trained = graphCaller(options).train(set);
  const caller = graphCaller().load(JSON.parse(JSON.stringify(trained.toData())));
  const after = (...lines) => userStates(script("", ...lines), set.domain).at(-1);
  const shareOf = (shape, state) => {
    const random = Random.fromSeed(1);
    const replies = Array.from({ length: 2000 }, () => caller.reply(state, false, random));
    return replies.filter((reply) => shapeOf(reply.acts) === shape).length / 2000;
  };
  return { caller, after, shareOf };
}

describe("the graph caller", () => {
  const ASK = "S request(from)";
  const dialogues = [...times(6, ASK, "U inform(from=a)"), ...times(2, ASK, "U help"), ...times(2, ASK)];

  it.each([
    ["likeliest", 1],
    ["uniform", 0.5],
    ["proportional", 0.75],
  ])("chooses by the %s rule", (rule, informs) => {
    const { after, shareOf } = callerOn(dialogues, { rule });
    expect(shareOf("inform(from)", after(ASK))).toBeCloseTo(informs, 1);
  });

  it("knows how often callers hung up", () => {
    const { caller, after } = callerOn(dialogues);
    expect(caller.chanceOfLeaving(after(ASK))).toBe(0.2);
  });

  it.each([
    ["values", 3, "a"],
    ["values", 2, null],
    ["names", 3, null],
  ])("with %s from %i dialogues, gives the value %s", (labels, count, from) => {
    const { caller, after } = callerOn(times(count, ASK, "U inform(from=a)"), { labels });
    expect(caller.reply(after(ASK), false, Random.fromSeed(1))).toEqual({
      acts: [{ type: "inform", slots: { from } }],
    });
  });

  it("leaves a loop, even where its own values are not the edge's", () => {
    const loop = [ASK, "U inform(from=a)", ASK, "U inform(from=a)"];
    const corpus = [...times(5, ...loop, ASK, "U inform(from=a)"), script("", ...loop, ASK, "U help")];
    const { after, shareOf } = callerOn(corpus, { labels: "values", rule: "likeliest" });
    expect(shareOf("inform(from)", after(ASK))).toBe(1);
    expect(shareOf("help()", after(ASK, "U inform(from=b)", ASK))).toBe(1);
  });

  it("forecasts every shape, silence and unknown speech among them", () => {
    const { caller, after } = callerOn(dialogues);
    const { shapes, bargeIn } = caller.forecast(after(ASK));
    expect([...shapes.keys()].sort()).toEqual(["help()", "inform(from)", "silence", "unknown"]);
    expect(Math.min(...shapes.values())).toBeGreaterThan(0);
    expect([...shapes.values()].reduce((a, b) => a + b)).toBeCloseTo(1, 12);
    expect(shapes.get("inform(from)")).toBeCloseTo(0.75, 1);
    expect(bargeIn).toBe(0);
  });

  it("breaks in where real callers did, and forecasts what they said then", () => {
    const prompt = "S hello & example & request(from)";
    const { caller, after } = callerOn([
      ...times(60, prompt, "U2 help"),
      ...times(40, prompt, "U inform(from=a)"),
    ]);
    const random = Random.fromSeed(1);
    const rate = (heard) =>
      Array.from({ length: 1000 }, () => caller.breaksIn(after(heard), random)).filter(Boolean).length / 1000;
    expect(rate("S hello")).toBeLessThan(0.01);
    expect(rate("S hello & example")).toBeCloseTo(0.6, 1);
    const { bargeIn, shapes } = caller.forecast(after(prompt));
    expect(bargeIn).toBeCloseTo(0.6, 1);
    expect(shapes.get("help()")).toBeCloseTo(0.6, 1);
  });
});
