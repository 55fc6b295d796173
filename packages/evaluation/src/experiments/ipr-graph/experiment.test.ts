import { parseActs } from "@turnwise/core-types";
import { readCorpus } from "@turnwise/corpus/node";
import { describeWithSharedData, sharedPath } from "@turnwise/test-kit";
import { describe, expect, it } from "vitest";
import { Lab } from "../../study/lab.ts";
import { lengthSentence } from "./dialogues.ts";
import { iprGraph } from "./experiment.ts";

/** Jobs' results pass through JSON, as they would between threads. */
function findingsOn(corpus) {
  const study = { corpus, seed: 1 };
  return iprGraph.run(
    new Lab(study, async (job, input) => JSON.parse(JSON.stringify(job.run(study, input)))),
  );
}

/** The sides take turns, the system first. */
function corpusOf(count, linesOf) {
  const turnOf = (acts, at) => ({ speaker: at % 2 === 0 ? "system" : "user", acts: parseActs(acts) });
  const dialogues = Array.from({ length: count }, (_, id) => ({
    id: `${id}`,
    turns: linesOf(id).map(turnOf),
  }));
  return { name: "made up", format: "native", dialogues };
}

const trip = (from, result = "offer(name=a)") => [
  "request(from)",
  `inform(from=${from})`,
  result,
  "bye",
  "bye",
];

function row({ blocks }, name, title) {
  const cells = blocks.find((block) => block.name === name).rows.find(([first]) => first.includes(title));
  return cells.slice(1).map((cell) => cell?.value ?? cell);
}

describe("the graph paper's experiment", () => {
  it("reproduces a corpus of one script exactly, with no smoothing", async () => {
    const findings = await findingsOn(corpusOf(20, () => trip("oakland")));
    expect(row(findings, "graph-sizes", "with values")).toEqual([6, 5, 6, 5]);
    expect(row(findings, "dialogues", "Real")).toEqual([100, 5, 100, 100, 5]);
    expect(row(findings, "dialogues", "Eq. 5")).toEqual([100, 5, 100, 100, 5]);
    expect(row(findings, "smoothing", "Eq. 5")).toEqual(["both", 0, 0, 0, 0]);
    expect(row(findings, "decoding", "top hypothesis")[0]).toBe(100);
    expect(findings.summary[0]).toMatch(/holds here/);
    expect(findings.unmeasured).toEqual([expect.stringMatching(/Eq\. 1.*needs.*N-best/)]);
  });

  it("says where the paper's finding fails, and that Eq. 5 gives rare replies more weight than Eq. 4", async () => {
    const findings = await findingsOn(
      corpusOf(60, (id) => (id % 4 ? trip("oakland") : ["request(from)", "bye", "bye"])),
    );
    expect(row(findings, "dialogues", "Real")[0]).toBe(75);
    expect(row(findings, "dialogues", "Eq. 4")[0]).toBe(100);
    expect(Math.abs(row(findings, "dialogues", "Eq. 5")[0] - 50)).toBeLessThan(8);
    expect(findings.summary[0]).toMatch(/does not hold here/);
  });

  it("counts a turn as smoothed when the other half never had its act", async () => {
    const findings = await findingsOn(corpusOf(20, (id) => trip("oakland").with(1, `reply${id}`)));
    // The user's reply is new to the manager in every dialogue: one of the five turns.
    expect(row(findings, "smoothing", "Eq. 5")).toEqual(["both", 20, 0, 0, 20]);
  });

  it("draws the busiest path, and quotes no caller's value", async () => {
    const findings = await findingsOn(corpusOf(20, (id) => trip(`${id} Elm Row`)));
    const { nodes } = findings.blocks.find(({ kind }) => kind === "graph");
    expect(nodes.map(({ label }) => label)).toContain("user: inform(from) [from]");
    expect(JSON.stringify(findings)).not.toMatch(/elm row/i);
  });

  it("gives no task completion where no act is a result", async () => {
    const findings = await findingsOn(corpusOf(20, () => trip("oakland", "chat")));
    expect(row(findings, "dialogues", "Eq. 5").slice(0, 2)).toEqual([null, 5]);
    expect(findings.unmeasured.join()).toMatch(/role "result"/);
    expect(findings.keyFigures).toEqual([]);
  });

  it.each([
    [corpusOf(1, () => trip("oakland")), /20 dialogues; the corpus has 1/],
    [corpusOf(3, () => trip("oakland")), /20 dialogues; the corpus has 3/],
    [corpusOf(20, () => ["", ""]), /system turns with `acts` in each half/],
  ])("says what a corpus lacks in place of any figure (%#)", async (corpus, need) => {
    const { blocks, summary, unmeasured } = await findingsOn(corpus);
    expect([...blocks, ...summary]).toEqual([]);
    expect(unmeasured[0]).toMatch(need);
  });
});

describeWithSharedData("the graph paper's experiment on Dihana", () => {
  it("finds the real dialogues as the paper did, and generates ones that mostly give a result", async () => {
    const findings = await findingsOn(await readCorpus(sharedPath("corpora", "dihana")));
    const [completion, length] = row(findings, "dialogues", "Real");
    expect(completion).toBeGreaterThan(99);
    expect(length).toBeCloseTo(15.2, 0);
    expect(row(findings, "dialogues", "proportional")[0]).toBeGreaterThan(93);
  }, 60_000);
});

it("does not take a wide interval for a sign that lengths are alike", () => {
  const real = { value: 9, low: 8, high: 10 };
  expect(lengthSentence({ value: 52, low: 1, high: 103 }, real)).toContain("too wide to tell");
  expect(lengthSentence({ value: 10, low: 8, high: 12 }, real)).toContain("the intervals overlap");
});
