import { formatActs, parseActs } from "@turnwise/core-types";
import { Random } from "@turnwise/numerics";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { Model } from "../model/model.ts";
import { METHODS } from "../model/parts.ts";
import { train, trainPart } from "../model/train.ts";
import { script } from "../testing/script.ts";
import { trainingSetOf } from "../training/training-set.ts";
import { Conversation } from "./conversation.ts";
import { piecesOf } from "./pieces.ts";
import { drawScenario, judged } from "./user-study.ts";
import { watchCall } from "./watch.ts";

const database = [
  { name: "lotus", food: "thai", phone: "1" },
  { name: "roma", food: "italian", phone: "2" },
];
const dialogues = Array.from({ length: 30 }, (_, at) => {
  const { name, food, phone } = [...database, { food: "greek" }][at % 3];
  const middle = name
    ? [
        `S offer(name=${name}) & inform(food=${food}) | Try ${name}, which serves ${food} food.`,
        "U request(phone) | the number please",
        `S offer(name=${name}) & inform(phone=${phone}) | Call ${name} on ${phone}.`,
      ]
    : [`S canthelp(food=${food}) | There is no ${food} place.`];
  return script(
    `${at}`,
    "S hello & request(food) | Hello, and welcome. What would you like to eat?",
    `U inform(food=${food}) | some ${food} food`,
    ...middle,
    "U bye | goodbye",
    "S bye | Goodbye.",
  );
});
const model = train(dialogues, { database });
const withParts = (parts) => new Model({ ...model.data, parts: { ...model.data.parts, ...parts } });
const open = (served = model) => new Conversation(served, "call", Random.fromSeed(1));
const textOf = ({ pieces }) => pieces.map(({ text }) => text);

describe("a turn's pieces", () => {
  it("give each act its own words, and time to say them", () => {
    expect(open().opening.pieces).toMatchObject([
      { act: "hello()", text: "Hello, and welcome. " },
      { act: "request(food)", text: "What would you like to eat?" },
    ]);
    for (const { seconds } of open().opening.pieces) expect(seconds).toBeGreaterThan(0.5);
    expect(textOf(open().say({ text: "inform(food=thai)" }))).toEqual([
      "Try lotus, ",
      "which serves thai food.",
    ]);
  });

  it("are one for each act, and join up to the text, whatever it is", () => {
    const texts = fc.string({ minLength: 1, unit: fc.constantFrom("a", "thai", " ", ". ", "。", "\n") });
    fc.assert(
      fc.property(texts, fc.integer({ min: 1, max: 5 }), (text, count) => {
        const pieces = piecesOf(model, { acts: Array(count).fill({ type: "hello" }), text });
        expect(pieces).toHaveLength(count);
        expect(textOf({ pieces }).join("")).toBe(text);
      }),
      { seed: 1 },
    );
  });
});

describe("a conversation", () => {
  it("recognizes words, and marks its guesses as its own", () => {
    const conversation = open();
    expect(conversation.say({ text: "some italian food" }).insight.meanings[0].label).toBe(
      "inform(food=italian)",
    );
    const dialogue = conversation.finish();
    expect(dialogue).toMatchObject({ id: "call", selfLabelled: true, ending: "hung-up" });
    expect(dialogue.synthetic).toBeUndefined();
    expect(dialogue.turns[1]).toMatchObject({
      text: "some italian food",
      acts: parseActs("inform(food=italian)"),
    });
  });

  it("hears notation exactly, and ends when the system closes", () => {
    const conversation = open();
    conversation.say({ text: "inform(food=thai)" });
    conversation.say({ text: "request(phone)" });
    expect(conversation.say({ text: "bye()" }).isLast).toBe(true);
    expect(conversation.finish()).toMatchObject({ ending: "closed", selfLabelled: undefined });
    expect(() => conversation.say({ text: "hello" })).toThrow("the dialogue is over");
  });

  it("takes words with brackets as words, and a blank as silence", () => {
    const conversation = open();
    conversation.say({ text: " " });
    conversation.say({ text: "thai(spicy) food" });
    const { turns } = conversation.finish();
    expect([turns[1].acts, turns[3].text]).toEqual([[], "thai(spicy) food"]);
  });

  it("takes only notation where the model has no recognizer", () => {
    const { insight } = open(withParts({ recognizer: { lacks: "words" } })).say({ text: "bye" });
    expect(insight.meanings).toEqual([{ label: "bye()", score: 1 }]);
  });

  it("records a barge-in, beside all that the system meant to say", () => {
    const conversation = open();
    conversation.say({ text: "some thai food", afterActs: 1 });
    const [prompt, reply] = conversation.finish().turns;
    expect([formatActs(prompt.acts), reply.bargeIn]).toEqual(["hello() & request(food)", { afterActs: 1 }]);
  });

  it.each([
    [{ text: "inform(food=" }, "expected a value"],
    [{ text: "x".repeat(501) }, "at most 500 characters"],
    [{ text: "thai", afterActs: 3 }, "afterActs: expected from 1 to the last turn's 2 acts"],
  ])("refuses a bad turn, and goes on as if it had not come (%#)", (typed, message) => {
    const conversation = open();
    expect(() => conversation.say(typed)).toThrow(message);
    expect(conversation.say({ text: "some thai food" })).toEqual(open().say({ text: "some thai food" }));
  });

  it("is cut short at the turn limit", () => {
    const stubborn = train(
      [1, 2, 3].map((id) => script(`${id}`, "S request(a)", "U affirm", "S request(a)")),
    );
    const conversation = open(stubborn);
    while (!conversation.isOver) conversation.say({ text: "affirm()" });
    expect(conversation.finish()).toMatchObject({ ending: "turn-limit", turns: { length: 200 } });
  });

  it.each(Object.keys(METHODS.manager))("shows the workings of the %s manager", (method) => {
    const manager = trainPart(trainingSetOf(dialogues, { database }), "manager", method, 1);
    const { register, subtasks, nextActs } = open(withParts({ manager })).say({
      text: "inform(food=thai)",
    }).insight;
    expect(register.entries).toContainEqual({ kind: "attribute", name: "food", value: "thai", code: 1 });
    expect(subtasks[0].label).toBe("provide_results");
    expect(nextActs.filter(({ isChosen }) => isChosen)).toMatchObject([
      { label: "inform(food)&offer(name)" },
    ]);
  });
});

it("shows a simulated call with an answer before each of the caller's turns", () => {
  const { answers, replies, goal } = watchCall(model, 0);
  expect(textOf(answers[0]).join("")).toMatch(/^Hello/);
  expect(replies[0].text).toContain(goal.constraints.food);
  expect([0, 1]).toContain(answers.length - replies.length);
});

describe("in a user study", () => {
  it("scenarios are goals that the database can meet", () => {
    const foods = Array.from(
      { length: 30 },
      (_, seed) => drawScenario(model, Random.fromSeed(seed)).goal.constraints.food,
    );
    expect(new Set(foods)).toEqual(new Set(["thai", "italian"]));
  });

  it.each([
    [["some thai food", "the number please"], true],
    [["some italian food", "the number please"], false],
    [["some thai food"], false],
  ])("success is judged against the whole scenario: %j", (texts, success) => {
    const conversation = open();
    for (const text of texts) conversation.say({ text });
    const goal = { constraints: { food: "thai" }, requests: ["phone"] };
    expect(judged(model, { ...conversation.finish(), study: { arm: "A" } }, { goal }).success).toBe(success);
  });
});
