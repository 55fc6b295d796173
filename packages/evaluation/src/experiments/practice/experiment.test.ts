import { Random } from "@turnwise/numerics";
import { expect, it } from "vitest";
import { blockOf, corpusOf, ferryCalls, throughJson } from "../../comparison/testing/calls.ts";
import { Lab } from "../../study/lab.ts";
import { resultFindings } from "./blocks.ts";
import { practiceFindings } from "./experiment.ts";

const COURSE = { managers: ["graph"], callers: ["graph"], dialogues: 1, calls: 60 };

function practised(dialogues, test) {
  const study = { corpus: corpusOf("ferries", dialogues), test: corpusOf("test", test), seed: 1 };
  return practiceFindings(new Lab(study, throughJson(study)), COURSE);
}

it("tests against a caller and a line that learned from the held-out dialogues", async () => {
  const findings = await practised(
    ferryCalls(20, { mishears: 0.05 }),
    ferryCalls(20, { seed: 2, mishears: 0.7 }),
  );
  const [[, , before]] = blockOf(findings, "turns").rows;
  const [start] = blockOf(findings, "turns-curve").points;
  expect(start.x).toBe(0);
  expect(before.low).toBeGreaterThan(start.y);
});

it("says what it needs where too few dialogues are held out", async () => {
  expect((await practised(ferryCalls(3), ferryCalls(3))).unmeasured).toEqual([
    expect.stringContaining("10 held-out"),
  ]);
});

it("reports a gain, and names a caller against whom the manager got worse", () => {
  const marks = (successes) => ({
    successes: Array.from({ length: 100 }, (_, call) => Number(call < successes)),
    turns: Array(100).fill(10),
  });
  const results = [
    { manager: "M", caller: "Alike", before: marks(60), after: marks(80) },
    { manager: "M", caller: "Unlike", before: marks(60), after: marks(40) },
  ];
  const lesson = { curve: [], kept: { dialogues: 400 } };
  const findings = resultFindings([{ title: "M", lesson, results }], Random.fromSeed(1));
  expect(blockOf(findings, "success").rows.map((row) => Math.round(row[4].value))).toEqual([20, -20]);
  expect(findings.summary[0]).toMatch(/from 60.0% to 80.0% and turns.*less often with: Unlike/);
});
