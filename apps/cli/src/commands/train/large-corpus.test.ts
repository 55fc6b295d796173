import { demoCorpus } from "@turnwise/demo";
import { expect, it } from "vitest";
import { compacted } from "./large-corpus.ts";

it("keeps every dialogue, and one copy of acts that repeat", () => {
  const corpus = JSON.parse(JSON.stringify(demoCorpus({ dialogues: 10 })));
  const { dialogues } = compacted(corpus);
  expect(dialogues).toEqual(corpus.dialogues);
  const lists = dialogues.flatMap(({ turns }) => turns.map(({ acts }) => acts));
  expect(new Set(lists).size).toBe(new Set(lists.map((acts) => JSON.stringify(acts))).size);
});
