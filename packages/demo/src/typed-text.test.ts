import { formatActs, parseActs, sameMeaning } from "@turnwise/core-types";
import {
  Model,
  modelDataOf,
  promptOf,
  systemStart,
  track,
  trainingSetOf,
  trainPart,
} from "@turnwise/dialogue";
import { expect, it } from "vitest";
import { demoCorpus } from "./corpus.ts";

it("teaches a recognizer to take typed words at their word, whatever was asked", () => {
  const set = trainingSetOf(demoCorpus({ dialogues: 150 }).dialogues);
  const model = new Model(modelDataOf(set, { recognizer: trainPart(set, "recognizer", "default", 1) }));
  const asked = track(systemStart(set.domain), promptOf({ acts: parseActs("request(time)") }));
  for (const [text, meant] of [
    ["from oakland to airport", "inform(from=oakland, to=airport)"],
    ["how much is it", "request(fare)"],
    ["thank you goodbye", "thankyou & bye"],
  ]) {
    const [{ acts }] = model
      .part("recognizer")
      .recognize(track(asked, { speaker: "user", meanings: [], words: [{ text, score: 1 }] }));
    expect(sameMeaning(acts, parseActs(meant)), `${text}: ${formatActs(acts)}`).toBe(true);
  }
});
