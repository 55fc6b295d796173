import { Random } from "@turnwise/numerics";
import { describe, expect, it } from "vitest";
import { callerModel, phone, reciting, shareOf } from "../callers/testing/diner.ts";
import { inferDomain } from "../domain/infer.ts";
import { script } from "../testing/script.ts";
import { openingGoals } from "./opening-goals.ts";

const goalsOf = (...dialogues) => openingGoals(dialogues, inferDomain(dialogues), Random.fromSeed(1));
const trip = (to, ...more) =>
  script(to, "S request(to)", `U inform(to=${to})`, ...more, "S offer(name=bus)", "U bye");
const thrice = (dialogues) => [...dialogues, ...dialogues, ...dialogues];

describe("opening goals", () => {
  it("hold what a caller first said or agreed to, and what they asked", () => {
    const call = trip("zoo", "S expl-conf(day=monday)", "U affirm & inform(to=park) & request(fare)");
    expect(goalsOf(call)).toEqual([{ constraints: { to: "zoo", day: "monday" }, requests: ["fare"] }]);
  });

  it("put the first wish in place of the one that a log's goal ended with", () => {
    const goal = { constraints: { to: "park", day: "monday" }, requests: ["fare"] };
    const [opening] = goalsOf({ ...trip("zoo", "S canthelp(to=zoo)", "U inform(to=park)"), goal });
    expect(opening).toEqual({ constraints: { to: "zoo", day: "monday" }, requests: ["fare"] });
  });

  it("give a caller who left early somewhere to go", () => {
    expect(goalsOf(trip("zoo"), script("early", "S hello"))[1].constraints).toEqual({ to: "zoo" });
  });
});

describe("a simulated caller's goal", () => {
  it("never holds a value that one caller alone gave, and nor does the model", () => {
    const model = callerModel([...thrice([trip("zoo")]), trip("elmstreet")]);
    expect(JSON.stringify(model.data)).not.toContain("elmstreet");
    const calls = phone(model, reciting("request(to)", "offer(name=bus)"), { count: 40 });
    expect(new Set(calls.map(({ goal }) => goal.constraints.to))).toEqual(new Set(["zoo"]));
  });

  it("keeps the slots of a group together, even as it changes", () => {
    const at = (hour, minute) => `U inform(time.hour=${hour}, time.minute=${minute})`;
    const call = (first, second) =>
      script("", "S request(time)", first, "S canthelp", second, "S offer(name=bus)");
    const model = callerModel(thrice(thrice([call(at(7, 15), at(9, 45)), call(at(8, 30), at(7, 15))])));
    const stories = phone(model, reciting("request(time)", "canthelp", "offer(name=bus)"), { count: 40 })
      .filter(({ turns }) => turns.length > 3)
      .map(({ turns }) =>
        [turns[1], turns[3]].map(({ acts }) => Object.values(acts[0].slots).join(":")).join(" "),
      );
    expect(new Set(stories)).toEqual(new Set(["7:15 9:45", "8:30 7:15"]));
  });

  it("gains a wish that most callers do without only if it comes up", () => {
    const model = callerModel(
      thrice([trip("zoo"), trip("zoo"), trip("zoo", "S request(day)", "U inform(day=monday)")]),
    );
    const withDay = (...questions) =>
      shareOf(
        phone(model, reciting(...questions, "offer(name=bus)"), { count: 60 }),
        ({ goal }) => goal.constraints.day,
      );
    expect(withDay("request(to)", "request(day)")).toBeGreaterThan(0.7);
    expect(withDay("request(to)")).toBeLessThan(0.3);
  });
});
