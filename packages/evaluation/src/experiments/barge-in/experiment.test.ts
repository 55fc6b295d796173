import { parseActs } from "@turnwise/core-types";
import { readCorpus } from "@turnwise/corpus/node";
import { describeWithSharedData, sharedPath } from "@turnwise/test-kit";
import { describe, expect, it } from "vitest";
import { Lab } from "../../study/lab.ts";
import { bargeInExperiment } from "./experiment.ts";

/** Every third call has noise over its first act, which the system takes for a yes. */
function call(index) {
  const isNoise = index % 3 === 0;
  const said = parseActs("inform(from=oakland)");
  const prompt = {
    speaker: "system",
    acts: parseActs("hello & request(from)"),
    start: 0,
    end: isNoise ? 9 : 4,
  };
  const reply = isNoise
    ? { acts: [], bargeIn: { afterActs: 1 }, heard: [{ acts: parseActs("affirm"), score: 0.4 }] }
    : {
        acts: said,
        heard: [
          { acts: said, score: 0.8 },
          { acts: parseActs("negate"), score: 0.1 },
        ],
      };
  return { id: String(index), turns: [prompt, { speaker: "user", ...reply }] };
}

function corpusOf(length, ...dropped) {
  const json = JSON.stringify(
    Array.from({ length }, (_, index) => call(index)),
    (key, value) => (dropped.includes(key) ? undefined : value),
  );
  return { name: "calls", format: "native", dialogues: JSON.parse(json) };
}

async function findingsOf(corpus, options = { splits: 8 }) {
  const study = { corpus, seed: 1, ...options };
  const overWire = async (job, input) => JSON.parse(JSON.stringify(job.run(study, input)));
  const findings = await bargeInExperiment.run(new Lab(study, overWire));
  JSON.stringify(findings, (_, value) => {
    if (typeof value === "number" || typeof value === "string")
      expect(String(value)).not.toMatch(/NaN|Infinity|undefined/);
    return value;
  });
  return { ...findings, block: (name) => findings.blocks.find((block) => block.name === name) };
}

describe("the barge-in experiment", () => {
  it("scores the four recognizers on turns with and without barge-in", async () => {
    const { block, unmeasured } = await findingsOf(corpusOf(90));
    const bars = (kind) =>
      block("recognition")
        .bars.filter(({ series }) => series === kind)
        .map(({ figure }) => figure.value);
    expect(bars("without barge-in")).toEqual([50, 100, 100, 100]);
    expect(bars("with barge-in")).toEqual([0, 0, 100, 100]);
    expect(block("when-the-user-speaks").nodes[0]).toMatchObject({ label: "userSpeaks", highlighted: true });
    expect(unmeasured).toEqual([]);
  });

  it("says which of the paper's findings hold, and which do not", async () => {
    const { summary } = await findingsOf(corpusOf(90));
    expect(summary).toEqual([
      expect.stringMatching(/top hypothesis\. Here that holds: 100\.0%/),
      expect.stringMatching(/harder to recognize\. Here that is not borne out/),
      expect.stringMatching(/full context\. Here that is not borne out/),
      expect.stringMatching(/closer to real calls with barge-in\. Here that holds/),
      expect.stringMatching(/shorter\. Here that does not hold.*4\.00 s without a barge-in, against 9\.00 s/),
    ]);
  });

  it("pairs over blocks of dialogues where there is one test corpus", async () => {
    const { summary, method } = await findingsOf(corpusOf(60), { test: corpusOf(60) });
    expect(method[0]).toContain("blocks of its dialogues (20 here)");
    expect(summary[0]).toMatch(/holds: 100\.0% .* 66\.7% .*p < 0\.001/);
  });

  it.each([
    ["bargeIn", "context", "`bargeIn`"],
    ["heard", "recognition", "`heard`"],
    ["start", "durations", "`start` and `end`"],
    ["acts", "divergence", "`acts`"],
  ])("without %s leaves out the %s block and says what it needs", async (field, name, need) => {
    const corpus = corpusOf(30, field, ...(field === "acts" ? ["heard"] : []));
    const { block, unmeasured } = await findingsOf(corpus);
    expect(block(name)).toBeUndefined();
    expect(unmeasured.join()).toContain(need);
  });

  it("measures a corpus with no slots", async () => {
    const { block } = await findingsOf(corpusOf(30, "slots"));
    expect(block("slots")).toBeUndefined();
    expect(block("divergence").rows).toHaveLength(2);
  });

  it("does not measure recognition against the system's own verdicts", async () => {
    const { block, unmeasured } = await findingsOf({ ...corpusOf(30), selfLabelled: true });
    expect(block("recognition")).toBeUndefined();
    expect(unmeasured[0]).toContain("true `acts`");
  });

  it("claims no significance from three dialogues, and nothing from one", async () => {
    const { block, unmeasured } = await findingsOf(corpusOf(3), {});
    expect(new Set(block("findings").rows.map((row) => row[3]))).toEqual(new Set([null]));
    expect(unmeasured.at(-1)).toContain("at least 20 dialogues");
    expect((await findingsOf(corpusOf(1), {})).blocks).toEqual([]);
  });
});

describeWithSharedData("the barge-in experiment on Let's Go", () => {
  it("beats the top hypothesis, and sets the paper's shares beside ours", { timeout: 120_000 }, async () => {
    const corpus = await readCorpus(sharedPath("corpora", "letsgo-2010.tar.gz"));
    const { keyFigures, block } = await findingsOf(corpus, { splits: 1 });
    expect(keyFigures[0].figure.value).toBeGreaterThan(keyFigures[0].baseline.figure.value + 2);
    expect(block("act-types").rows[0]).toEqual(["system", "example", expect.closeTo(58, 0), 59.04]);
  });
});
