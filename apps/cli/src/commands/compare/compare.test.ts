import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { writeDemo } from "../../testing/demo-files.ts";
import { workplace } from "../../testing/run-cli.ts";

const { at, turnwise } = workplace();

it("writes a report on two corpora, and prints the judge's verdict", () => {
  writeDemo(at("before.jsonl"), 20);
  writeDemo(at("after.jsonl"), 12, 2);
  const { status, stdout } = turnwise(
    "compare",
    "before.jsonl",
    "after.jsonl",
    "--out",
    "out",
    "--seed",
    "7",
  );
  expect({ status, stdout }).toEqual({ status: 0, stdout: expect.stringContaining("Judge AUC") });
  const { corpora, reproduce } = JSON.parse(readFileSync(at("out", "report.json"), "utf8"));
  expect([corpora.map(({ dialogues }) => dialogues), reproduce.seed]).toEqual([[20, 12], 7]);
  expect(readFileSync(at("out", "report.html"), "utf8")).toContain("Clusters of dialogues");
});
