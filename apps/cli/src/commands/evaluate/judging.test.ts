import { readFileSync, writeFileSync } from "node:fs";
import { expect, it } from "vitest";
import { writeDemo } from "../../testing/demo-files.ts";
import { workplace } from "../../testing/run-cli.ts";

const { at, turnwise } = workplace();
const evaluate = (...args) =>
  turnwise("evaluate", "calls.jsonl", "--only", "coherence", "--splits", "1", "--jobs", "1", ...args);

it("writes a judging sheet, reads it back, and never overwrites it once it is filled in", () => {
  writeDemo(at("calls.jsonl"), 6);
  expect(evaluate("--judging-sheet", "sheet.csv").status).toBe(0);
  const filled = readFileSync(at("sheet.csv"), "utf8").replaceAll(",\r\n", ",yes\r\n");
  writeFileSync(at("sheet.csv"), filled);

  expect(evaluate("--judgements", "sheet.csv").stdout).toContain(
    "As judged by one person, Coherence is 100.0%",
  );
  for (const [args, cause] of [
    [["--judging-sheet", "sheet.csv"], "not a blank judging sheet"],
    [["--judgements", "sheet.csv", "--judgements", "./sheet.csv"], "given twice"],
  ]) {
    expect(evaluate(...args)).toMatchObject({ status: 2, stderr: expect.stringContaining(cause) });
  }
  expect(readFileSync(at("sheet.csv"), "utf8")).toBe(filled);
});
