import { shapeOf } from "@turnwise/core-types";
import { Random } from "@turnwise/numerics";
import { describe, expect, it } from "vitest";
import { METHODS } from "../model/parts.ts";
import { ferryCalls, said, spoken, withUserTurns } from "../testing/ferry-line.ts";
import { script } from "../testing/script.ts";
import { systemStates } from "../tracker/replay.ts";
import { trainingSetOf } from "../training/training-set.ts";
import { decisionsOf } from "./decisions.ts";

const calls = ferryCalls(150);
const set = trainingSetOf(calls);
const [greeting] = calls[0].turns;
const trained = (name, on = set) => METHODS.manager[name].train(on, Random.fromSeed(1));
const after = (turns, on = set) => systemStates({ id: "a", turns }, on, "manager").at(-1);
const answer = (manager, turns, on = set) => shapeOf(manager.choices(after(turns, on))[0].acts);
const toPort = (port, score) => spoken(`inform(to=${port})`, `to ${port} please`, score);

const LEARNED = ["default", "mlp", "one-mlp", "no-user-model", "mlp-next-turn"];

describe.each([...LEARNED, "last-exchange"])("the %s manager", (name) => {
  const manager = trained(name);

  it("opens, answers a question and says goodbye as the logged system did", () => {
    const offered = [greeting, toPort("mull"), said("offer(name=mull queen, to=mull)")];
    expect(answer(manager, [])).toBe("example(to)&hello()&request(to)");
    expect(answer(manager, [...offered, spoken("request(fare)", "how much is it")])).toBe("offer(fare,name)");
    expect(answer(manager, [...offered, spoken("bye", "goodbye")])).toBe("bye()");
  });

  it("gives a distribution, likeliest first, in a state unlike any that it saw", () => {
    const strange = [spoken("constructor(__proto__=x)", "zzz"), said("shrug"), said("")];
    for (const turns of [strange, strange.slice(0, 1), [{ speaker: "user" }]]) {
      const scores = manager.choices(after(turns)).map(({ score }) => score);
      expect(scores.reduce((sum, score) => sum + score)).toBeCloseTo(1, 5);
      expect(scores).toEqual(scores.toSorted((a, b) => b - a));
    }
  });

  it("chooses alike once saved and loaded", () => {
    const loaded = METHODS.manager[name].load(JSON.parse(JSON.stringify(manager.toData())), set);
    for (const { state } of decisionsOf(calls[1], set))
      expect(loaded.choices(state)).toEqual(manager.choices(state));
  });

  it("learns from one dialogue that the user opens", () => {
    const one = trainingSetOf([script("a", "U hi | hi", "S greet")]);
    expect(answer(trained(name, one), [spoken("hi", "hi")], one)).toBe("greet()");
  });

  it("is the same for the same seed, and keeps nothing that one caller alone said", () => {
    const secret = { id: "b", turns: [greeting, toPort("xanadu"), said("offer(name=xanadu, to=xanadu)")] };
    const stored = () =>
      JSON.stringify(trained(name, trainingSetOf([...calls.slice(0, 10), secret])).toData());
    const first = stored();
    expect(first).not.toContain("xanadu");
    expect(stored()).toBe(first);
  });
});

it.each(LEARNED)("the %s manager checks a value only when it is unsure of it", (name) => {
  const manager = trained(name);
  expect(answer(manager, [greeting, toPort("mull", 0.25)])).toBe("expl-conf(to)");
  expect(answer(manager, [greeting, toPort("mull", 0.9)])).toBe("offer(name,to)");
});

describe("the default manager", () => {
  const manager = trained("default");

  it("needs no words, and takes a certain meaning as a sure one", () => {
    const bare = (port, score) => ({ ...toPort(port, score), asr: undefined });
    expect(answer(manager, [greeting, bare("mull", 0.25)])).toBe("expl-conf(to)");
    expect(answer(manager, [greeting, bare("mull", 1)])).toBe("offer(name,to)");
    expect(answer(manager, [greeting, bare("skye", 1)])).toBe("canthelp(to)");
  });

  it("knows from the database whether a value that it never heard has a row", () => {
    const ports = Array.from({ length: 120 }, (_, index) => `port ${index}`);
    const database = ports.filter((_, index) => index % 2 === 0).map((to) => ({ name: `${to} queen`, to }));
    const dialogues = ports.slice(0, 100).map((port, index) => ({
      id: port,
      turns: [
        greeting,
        spoken(`inform(to=${port})`, "there"),
        said(index % 2 ? `canthelp(to=${port})` : `offer(name=${port} queen)`),
      ],
    }));
    const searching = trainingSetOf(dialogues, { database });
    const informed = trained("default", searching);
    const answers = ports
      .slice(100, 102)
      .map((port) => answer(informed, [greeting, spoken(`inform(to=${port})`, "there")], searching));
    expect(answers).toEqual(["offer(name)", "canthelp(to)"]);
  });

  it("is as unsure as the logs are", () => {
    const random = Random.fromSeed(2);
    const fickle = ferryCalls(300).map(({ id, turns }) => ({
      id,
      turns: [...turns.slice(0, 2), said(random.chance(0.7) ? "bye" : "sorry")],
    }));
    const on = trainingSetOf(fickle);
    const unsure = trained("default", on);
    const chances = ferryCalls(40, 3).map(
      ({ turns }) =>
        unsure.choices(after(turns.slice(0, 2), on)).find(({ acts }) => acts[0].type === "bye").score,
    );
    expect(Math.abs(chances.reduce((sum, chance) => sum + chance) / chances.length - 0.7)).toBeLessThan(0.08);
  });

  it("reads the meaning that the log lists first, though another scores more", () => {
    const listed = (isYesFirst) => {
      const heard = [...spoken("affirm", "", 0.3).heard, ...spoken("negate", "", 0.6).heard];
      return { speaker: "user", heard: isYesFirst ? heard : heard.toReversed() };
    };
    const on = trainingSetOf(
      Array.from({ length: 40 }, (_, index) => ({
        id: `${index}`,
        turns: [greeting, listed(index < 20), said(index < 20 ? "ack" : "sorry")],
      })),
    );
    const literal = trained("default", on);
    expect([true, false].map((first) => answer(literal, [greeting, listed(first)], on))).toEqual([
      "ack()",
      "sorry()",
    ]);
  });
});

it("says what a corpus lacks: only a user model needs users' acts", () => {
  const unlabelled = trainingSetOf(withUserTurns(calls, (turn) => ({ ...turn, acts: undefined })));
  const lacking = LEARNED.filter((name) => METHODS.manager[name].lacks(unlabelled) !== undefined);
  expect(lacking).toEqual(["mlp", "one-mlp", "mlp-next-turn"]);
});

it("backs the baseline off to the last prompt when the reply is new", () => {
  const turns = [greeting, toPort("mull", 0.2), said("expl-conf(to=mull)"), spoken("whistle", "")];
  expect(answer(trained("last-exchange"), turns)).toBe("offer(name,to)");
});
