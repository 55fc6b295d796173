import { formatActs, parseActs } from "@turnwise/core-types";
import { Random } from "@turnwise/numerics";
import { describe, expect, it } from "vitest";
import { ferryCalls, said, spoken, withUserTurns } from "../testing/ferry-line.ts";
import { nBest, script } from "../testing/script.ts";
import { systemStates, userStates } from "../tracker/replay.ts";
import { trainingSetOf } from "../training/training-set.ts";
import { maxentCaller } from "./caller.ts";
import { trainUserModel } from "./out-of-fold.ts";
import { maxentRecognizer } from "./recognizer.ts";

const calls = ferryCalls(120);
const set = trainingSetOf(calls);
const [greeting] = calls[0].turns;
const random = Random.fromSeed(1);
const typed = withUserTurns(calls, ({ speaker, text, acts }) => ({ speaker, text, acts }));
const heardState = (turns, on = set) => systemStates({ id: "a", turns }, on, "recognizer").at(-1);
const verdict = (recognizer, turns, on) => formatActs(recognizer.recognize(heardState(turns, on))[0].acts);
const saved = (part) => JSON.parse(JSON.stringify(part.toData()));

describe("the MaxEnt recognizer", () => {
  const recognizer = maxentRecognizer().train(set, random);

  it("finds the act, then the subtask of the answer", () => {
    const intention = (score) =>
      recognizer.interpret(heardState([greeting, spoken("inform(to=mull)", "to mull please", score)]));
    expect(intention(0.2)).toMatchObject({ act: "inform(to)", subtask: "confirm_attribute" });
    expect(intention(0.95)).toMatchObject({ act: "inform(to)", subtask: "provide_results" });
  });

  it("takes values from the best meaning of the predicted shape, even new ones", () => {
    const heard = nBest({ bye: 0.4, "inform(to=arran)": 0.35, "inform(to=mull)": 0.2 });
    const turns = [greeting, { speaker: "user", asr: [{ text: "to arran please", score: 0.4 }], heard }];
    expect(verdict(recognizer, turns)).toBe("inform(to=arran)");
    expect(verdict(maxentRecognizer().load(saved(recognizer), set), turns)).toBe("inform(to=arran)");
  });

  it("finds values in typed words, from training or the database", () => {
    const on = trainingSetOf(typed, { database: [{ to: "Arran" }] });
    const reader = maxentRecognizer().train(on, random);
    const read = (text) => verdict(reader, [greeting, { speaker: "user", text }], on);
    expect([read("To New Haven, please"), read("to arran please")]).toEqual([
      "inform(to=new haven)",
      "inform(to=Arran)",
    ]);
  });

  it("tells two slots with the same values apart by the word before", () => {
    const trip = (id, from, to) => script(id, `U inform(from=${from}, to=${to}) | from ${from} to ${to}`);
    const on = trainingSetOf(
      [1, 2, 3].flatMap((n) => [trip(`a${n}`, "oban", "mull"), trip(`b${n}`, "mull", "oban")]),
    );
    const turns = [{ speaker: "user", text: "to oban from mull" }];
    expect(verdict(maxentRecognizer().train(on, random), turns, on)).toBe("inform(from=mull, to=oban)");
  });

  it("learns from a user's own features", () => {
    const shouted = (index) =>
      index % 2 ? script(`${index}`, "U complain | WELL") : script(`${index}`, "U greet | well");
    const on = trainingSetOf(Array.from({ length: 20 }, (_, index) => shouted(index)));
    const ownFeatures = (turn) => (/[A-Z]/.test(turn.words?.[0].text ?? "") ? [["shouts", 1]] : []);
    const verdicts = (options) => {
      const method = maxentRecognizer(options);
      const loaded = method.load(saved(method.train(on, random)), on);
      return new Set(["WELL", "well"].map((text) => verdict(loaded, [{ speaker: "user", text }], on)));
    };
    expect([...verdicts({ ownFeatures })]).toEqual(["complain()", "greet()"]);
    expect(verdicts({}).size).toBe(1);
  });

  it("keeps nothing that one caller alone said", () => {
    const secret = script("b", "U inform(to=xanadu) | zounds xanadu");
    expect(
      JSON.stringify(
        maxentRecognizer()
          .train(trainingSetOf([...typed, secret]), random)
          .toData(),
      ),
    ).not.toMatch(/xanadu|zounds/);
  });
});

describe("the MaxEnt caller", () => {
  const caller = maxentCaller().train(set, random);
  const hearing = (...turns) => userStates({ id: "a", turns }, set.domain).at(-1);

  it("forecasts the reply and the barge-in from the history alone", () => {
    const { bargeIn, shapes } = caller.forecast(hearing(greeting));
    expect(Math.abs(bargeIn - 0.5)).toBeLessThan(0.12);
    expect(shapes.get("inform(to)")).toBeGreaterThan(0.9);
    expect([...shapes.values()].reduce((sum, share) => sum + share)).toBeCloseTo(1, 5);
    expect(maxentCaller().load(saved(caller), set).forecast(hearing(greeting))).toEqual({ bargeIn, shapes });
  });

  it("breaks in at the act where real callers did", () => {
    const times = (acts) =>
      Array.from({ length: 200 }, () => caller.breaksIn(hearing(said(acts)), random)).filter(Boolean).length;
    expect(times("hello")).toBeLessThan(15);
    expect(times("hello & request(to) & example(to=oban)")).toBeGreaterThan(70);
  });

  it("leaves values for the goal to fill", () => {
    expect(caller.reply(hearing(greeting), false, Random.fromSeed(1)).acts).toEqual(parseActs("inform(to)"));
  });

  it("never breaks in if nobody did", () => {
    expect(maxentCaller().train(trainingSetOf(typed), random).forecast(hearing(greeting)).bargeIn).toBe(0);
  });
});

it("gives the manager verdicts from a model that never saw the dialogue", () => {
  const odd = {
    id: "odd",
    turns: Array.from({ length: 30 }, () => [said("hum"), spoken("yodel", "la")]).flat(),
  };
  const on = trainingSetOf([odd, ...calls.slice(0, 9)], { keepRare: true });
  const { model, verdicts } = trainUserModel(on, {});
  const { act, features } = verdicts[0][2];
  expect([act === "yodel()", model.intentionOf(features).act]).toEqual([false, "yodel()"]);
});
