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
    "Recognition accuracy needs test dialogues whose user turns have `acts`.",
    "Reply cost needs test dialogues whose user turns have `acts`.",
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
