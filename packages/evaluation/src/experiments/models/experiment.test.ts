import { parseActs } from "@turnwise/core-types";
import { expect, it } from "vitest";
import { evaluate } from "../../evaluate.ts";

function corpusOf(length, isLabelled) {
  const dialogues = Array.from({ length }, (_, index) => {
    const acts = parseActs(index % 2 === 0 ? "affirm" : "negate");
    const turns = [
      { speaker: "system", acts: parseActs("confirm") },
      { speaker: "user", acts: isLabelled(index) ? acts : undefined, heard: [{ acts, score: 0.9 }] },
      { speaker: "system", acts: parseActs("bye") },
    ];
    return { id: `${index}`, turns };
  });
  return { name: "calls", format: "native", dialogues };
}

const reportOn = (test, only) => evaluate({ corpus: corpusOf(12, () => true), test, seed: 1 }, { only });

it("scores nothing of users' turns where the test corpus labels none", async () => {
  const { headline, sections } = await reportOn(
    corpusOf(4, () => false),
    ["models", "barge-in"],
  );
  expect(headline).toEqual({ matching: 100 });
  expect(sections[0].unmeasured).toEqual([
    "Recognition accuracy needs user turns with `acts` to test on.",
    "Reply cost needs user turns with `acts` to test on.",
  ]);
  expect(sections[1].summary).toEqual(["None of the paper's findings can be tested on this corpus."]);
});

it("counts unlabelled turns as wrong, and says how many there are", async () => {
  const { headline, sections } = await reportOn(
    corpusOf(4, (index) => index > 0),
    ["models"],
  );
  expect(headline.recognitionAccuracy).toBe(75);
  expect(sections[0].summary[1]).toMatch(/^25\.0% of the user turns .* no recognizer can pass 75\.0%/);
});

it("never scores recognition against a system's own guesses", async () => {
  const corpus = { ...corpusOf(40, () => true), selfLabelled: true };
  const only = ["models", "learning-curve", "user-adapted"];
  const { headline, sections } = await evaluate({ corpus, splits: 1, seed: 1 }, { only });
  expect(Object.keys(headline)).toEqual(["matching", "replyCost"]);
  expect(sections[1].blocks.map(({ title }) => title).join()).toMatch(/^Matching(?!.*Recognition)/);
  expect(sections[2].unmeasured.join()).toContain("only what the system itself heard");
});
