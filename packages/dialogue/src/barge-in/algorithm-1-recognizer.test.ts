import { formatActs } from "@turnwise/core-types";
import { describe, expect, it } from "vitest";
import { systemStates } from "../tracker/replay.ts";
import { trainingSetOf } from "../training/training-set.ts";
import { bayesRecognizer } from "./algorithm-1-recognizer.ts";
import { calls, PROMPT } from "./testing/calls.ts";

const set = trainingSetOf([
  ...calls(30, [PROMPT, "U inform(from=oakland)"], {
    "inform(from=oakmont)": 0.5,
    "inform(from=oakland)": 0.4,
  }),
  ...calls(30, [PROMPT, "U inform(from=airport)"], {
    "inform(from=airport)": 0.9,
    "inform(to=airport)": 0.1,
  }),
  ...calls(30, [PROMPT, "U1"], { affirm: 0.3 }),
  ...calls(30, ["S expl-conf(from=airport)", "U affirm & inform(to=town)"], {
    affirm: 0.5,
    "affirm & inform(to=town)": 0.4,
  }),
  ...calls(2, [PROMPT, "U inform(from=secretlane)", PROMPT, "U inform(from=airport)"], {
    "inform(from=secretlane)": 0.9,
  }),
]);
const recognizer = bayesRecognizer.train(set);

function readings(lines, heard, by = recognizer) {
  const state = systemStates(calls(1, lines, heard)[0], set, "recognizer").at(-1);
  return by.recognize(state).map(({ acts, score }) => ({ acts: formatActs(acts), score }));
}

describe("Algorithm 1", () => {
  it("overrules a top hypothesis whose value is usually a mishearing", () => {
    const [verdict] = readings([PROMPT, "U ?"], { "inform(from=oakmont)": 0.5, "inform(from=oakland)": 0.4 });
    expect(verdict.acts).toBe("inform(from=oakland)");
    expect(verdict.score).toBeGreaterThan(0.8);
  });

  it("takes noise for silence", () => {
    expect(readings([PROMPT, "U1 ?"], { affirm: 0.3 })[0].acts).toBe("");
  });

  it("recognizes a turn of several act types", () => {
    const heard = { affirm: 0.5, "affirm & inform(to=town)": 0.4 };
    expect(readings(["S expl-conf(from=airport)", "U ?"], heard)[0].acts).toBe("affirm() & inform(to=town)");
  });

  it("gives the N-best list and silence, and nothing else, whatever is new in them", () => {
    const found = readings(["S novel(x=y)", "U ?"], {
      "constructor(__proto__=a)": 0.6,
      "inform(from=mars)": 0.2,
      "inform(from=venus)": 0.1,
    });
    expect(found.map(({ acts }) => acts).sort()).toEqual([
      "",
      "constructor(__proto__=a)",
      "inform(from=mars)",
      "inform(from=venus)",
    ]);
    expect(found.every(({ score }) => score > 0)).toBe(true);
    expect(found.reduce((sum, { score }) => sum + score, 0)).toBeCloseTo(1);
  });

  it("hears silence in an empty list", () => {
    expect(readings([PROMPT, "U ?"], {}).map(({ acts }) => acts)).toEqual([""]);
  });

  it("doubts a kind of list in which nothing is usually right", () => {
    const doubtful = bayesRecognizer.train(
      trainingSetOf([...set.dialogues, ...calls(30, ["S sorry", "U ?"], { negate: 0.7 })]),
    );
    expect(readings(["S sorry", "U ?"], { negate: 0.7 }, doubtful)[0].score).toBeLessThan(0.1);
  });

  it("stores no value that too few dialogues share", () => {
    const stored = JSON.stringify(recognizer.toData());
    expect(stored).toContain("oakland");
    expect(stored).not.toContain("secretlane");
  });

  it("gives the same readings after saving and loading", () => {
    const loaded = bayesRecognizer.load(JSON.parse(JSON.stringify(recognizer.toData())), set);
    const heard = { "inform(from=oakmont)": 0.5, "inform(to=town)": 0.4 };
    expect(readings([PROMPT, "U2 ?"], heard, loaded)).toEqual(readings([PROMPT, "U2 ?"], heard));
  });

  it("says that it needs N-best lists", () => {
    expect(bayesRecognizer.lacks(set)).toBeUndefined();
    expect(bayesRecognizer.lacks(trainingSetOf(calls(3, [PROMPT, "U affirm"])))).toContain("`heard`");
  });
});
