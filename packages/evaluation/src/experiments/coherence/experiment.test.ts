import { formatCsv, parseSheet } from "@turnwise/corpus";
import { beforeAll, describe, expect, it } from "vitest";
import { blockOf, corpusOf, ferryCalls, rowOf, said, throughJson } from "../../comparison/testing/calls.ts";
import { evaluate } from "../../evaluate.ts";
import { isBlankSheet, parseJudgements } from "./judgements.ts";

/** In each held-out call, one of the five answers confirms a port that nobody named. */
const heldOut = ferryCalls(12, { seed: 2, mishears: 0 }).map((call) => ({
  ...call,
  turns: [...call.turns.slice(0, 2), said("expl-conf(from=lewis)"), ...call.turns.slice(3)],
}));
const STUDY = { corpus: corpusOf("ferries", ferryCalls(20)), test: corpusOf("test", heldOut), seed: 1 };

async function evaluated(changes = {}, onJudgingSheet) {
  const study = { ...STUDY, ...changes };
  return (await evaluate(study, { only: ["coherence"], run: throughJson(study), onJudgingSheet }))
    .sections[0];
}

let section;
let sheet;
let rows;
beforeAll(async () => {
  section = await evaluated({}, (csv) => {
    sheet = csv;
  });
  rows = parseSheet(sheet, "sheet.csv").rows.map(({ cells }) => cells);
});

describe("the rule-based estimate", () => {
  it("finds the planted faults of the logged system", () => {
    expect(rowOf(section, "rule-coherence", "By rules: The logged system")[2].value).toBeCloseTo(20);
    expect(rowOf(section, "rule-faults", "Confirms a value that it never heard").slice(0, 2)).toEqual([
      20, 0,
    ]);
  });

  it("is never given as people's", () => {
    expect(section.summary[0]).toContain("rule-based estimate");
    expect(blockOf(section, "people")).toBeUndefined();
  });
});

describe("the judging sheet", () => {
  it("does not say whose answer a row is, and none of it reaches the report", () => {
    expect(sheet).not.toMatch(/logged|default|mlp|graph|generated|call-/i);
    expect(new Set(rows.map(([id]) => id)).size).toBe(rows.length);
    expect(sheet).toContain("Was that");
    expect(JSON.stringify(section)).not.toContain("Was that");
  });

  it("comes back from two judges as people's figures, with their agreement", async () => {
    const isSound = ([, , answer]) => !answer.includes("lewis");
    const strict = formatCsv([
      ["id", "answer", "verdict"],
      ...rows.map((row) => [row[0], row[2], isSound(row) ? "Yes" : "n"]),
    ]);
    const lenient = `ID;judge;Notes\n${rows
      .toReversed()
      .map(([id]) => `${id};1;fine, I think`)
      .join("\n")}`;
    const judged = await evaluated({
      judgements: [...parseJudgements(strict, "a.csv"), ...parseJudgements(lenient, "b.csv")],
    });
    const [answers, coherence, error] = rowOf(judged, "people", "The logged system");
    expect([answers, coherence.value, error.value]).toEqual([60, 90, 10]);
    expect(rowOf(judged, "agreement", "The judges with each other").slice(0, 2)).toEqual([
      rows.length,
      expect.closeTo((100 * rows.filter(isSound).length) / rows.length),
    ]);
  });

  it.each([
    ["seed", { seed: 2 }],
    ["corpus", { corpus: corpusOf("ferries", ferryCalls(21)) }],
  ])("is refused for another %s", async (_, changes) => {
    const judgements = parseJudgements(`id,judge\n${rows[0][0]},y`, "old.csv");
    await expect(evaluated({ ...changes, judgements })).rejects.toThrow(/old.csv, line 2: .*another corpus/);
  });

  it("may be replaced only while it is blank", () => {
    const texts = [sheet, sheet.replace(/,\r\n$/, ",maybe\r\n"), "id,text\n1,hello", "some notes"];
    expect(texts.map(isBlankSheet)).toEqual([true, false, false, false]);
  });
});

describe("reading judgements", () => {
  it("takes each filled column as a judge, and a blank as no verdict", () => {
    const judges = parseJudgements(
      "\uFEFFid;answer;one;two;unused\r\na;x;YES;0;\r\nb;x;; y ;\r\n;;;;\r\n",
      "f.csv",
    );
    expect(judges.map(({ verdicts }) => verdicts.map(({ id, isCoherent }) => [id, isCoherent]))).toEqual([
      [["a", true]],
      [
        ["a", false],
        ["b", true],
      ],
    ]);
  });

  it.each([
    ["id,judge\na,perhaps", /line 2, column "judge": expected yes.*"perhaps"/],
    ["id,judge\na,y\na,n", /line 3: line 2 judges the same answer/],
    ["id,judge\na,", /no answer has been judged/],
    ["row,judge\na,y", /column "id"/],
  ])("refuses %j", (text, message) => {
    expect(() => parseJudgements(text, "f.csv")).toThrow(message);
  });
});
