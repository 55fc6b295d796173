import { expect, it } from "vitest";
import { blockOf, corpusOf, ferryCalls, rowOf, throughJson } from "../../comparison/testing/calls.ts";
import { evaluate } from "../../evaluate.ts";

function simulated(dialogues, test) {
  const study = { corpus: corpusOf("ferries", dialogues), test: test && corpusOf("test", test), seed: 1 };
  return evaluate(study, { only: ["simulation"], run: throughJson(study) });
}

it("measures the simulation against the held-out dialogues, and not those it learned from", async () => {
  const heldOut = ferryCalls(30, { seed: 2, mishears: 0.7, breaksIn: 0.9 });
  const {
    headline,
    sections: [section],
  } = await simulated(ferryCalls(40), heldOut);
  expect(headline.judgeAuc).toBe(rowOf(section, "likeness", "Judge AUC")[0].value);
  expect(headline.judgeAuc).toBeGreaterThan(0.85);
  expect(rowOf(section, "overview", "Dialogues")).toEqual([30, 30]);
  expect(rowOf(section, "likeness", "Difference in barge-in rate")[0].high).toBeLessThan(0);
  expect(blockOf(section, "callers").rows).toHaveLength(6);
  expect(rowOf(section, "managers-high-level", "M1 (success)").slice(2)).toEqual([89, 94]);
  expect(blockOf(section, "managers-high-level").note).toContain("Simulated callers stand in");
  expect(JSON.stringify(section)).not.toMatch(/call-\d|caller-\d|simulated-\d/);
});

it("gives no Judge AUC on three dialogues, and says what it would need", async () => {
  const {
    headline,
    sections: [section],
  } = await simulated(ferryCalls(3));
  expect(headline).toEqual({});
  expect(section.unmeasured.join(" ")).toMatch(/Judge AUC.*10 dialogues/);
});

it("says what is missing where users' turns have no acts", async () => {
  const calls = ferryCalls(3).map(({ id, turns }) => ({
    id,
    turns: turns.map((turn) => (turn.speaker === "user" ? { speaker: "user", text: "hm" } : turn)),
  }));
  expect((await simulated(calls)).sections[0].unmeasured).toEqual([
    "Simulating calls needs user turns with `acts`.",
  ]);
});
