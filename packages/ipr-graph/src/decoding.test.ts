import { expect, it } from "vitest";
import { decodeInTwoSteps, decodeJointly } from "./index.ts";
import { follow, graphOf } from "./testing/scripts.ts";

const graph = graphOf(
  "S:ask U:yes S:a",
  "S:ask U:yes S:b",
  "S:ask U:yes S:c",
  "S:ask U:no S:sorry",
  "S:other U:help",
);
const walk = follow(graph.start(), "S:ask");
const likelihood = { scores: "likelihood" };
const readings = (scores) => Object.entries(scores).map(([act, score]) => ({ act, score, attributes: [] }));

it("gives every user act a chance, and the more the closer the context where it was seen", () => {
  const chances = ["yes", "no", "help", "unseen"].map((act) => walk.userActProbability(act));
  expect(chances).toEqual(chances.toSorted((a, b) => b - a));
  expect(chances[3]).toBeGreaterThan(0);
  expect(chances.reduce((a, b) => a + b)).toBeCloseTo(1, 12);
});

it("lets the context overrule a slightly better score, but not a far better one", () => {
  expect(decodeInTwoSteps(walk, readings({ no: 0.6, yes: 0.4 }), likelihood).index).toBe(1);
  expect(decodeInTwoSteps(walk, readings({ yes: 0.001, unseen: 0.999 }), likelihood).index).toBe(1);
});

it("does not count twice how common an act is, when scores are confidences", () => {
  expect(decodeInTwoSteps(walk, readings({ no: 0.6, yes: 0.4 })).index).toBe(0);
  expect(decodeInTwoSteps(walk, readings({ help: 0.6, no: 0.4 })).index).toBe(1);
});

it("prefers, by Eq. 1, a reading whose answer is certain", () => {
  expect(decodeJointly(walk, readings({ yes: 0.4, no: 0.6 }), likelihood)).toMatchObject({
    index: 1,
    move: { act: "sorry" },
  });
  expect(decodeJointly(walk, readings({ yes: 0.9, no: 0.1 }))).toMatchObject({
    index: 0,
    move: { act: "a" },
  });
});

it("goes by the context when all scores are 0, and refuses a bad list", () => {
  expect(decodeInTwoSteps(walk, readings({ no: 0, yes: 0 })).index).toBe(1);
  expect(() => decodeJointly(walk, [])).toThrow("at least one reading");
  expect(() => decodeJointly(walk, readings({ yes: -3 }))).toThrow("reading 0");
});
