import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { ROOT, run } from "./shell.ts";

/** Has a project's own `turnwise` write a report. Two jobs make it load its thread's file too. */
export async function expectWorkingProgram(project) {
  const turnwise = (...args) => run(project, join(project, "node_modules/.bin/turnwise"), ...args);
  const { version } = JSON.parse(readFileSync(join(ROOT, "apps/cli/package.json"), "utf8"));
  expect(await turnwise("--version")).toBe(`${version}\n`);

  writeFileSync(join(project, "calls.jsonl"), (await turnwise("convert")).split("\n", 5).join("\n"));
  await turnwise("evaluate", "calls.jsonl", "--only", "models", "--splits", "1", "--jobs", "2");
  const report = (name) => readFileSync(join(project, "turnwise-report", name), "utf8");
  expect(JSON.parse(report("report.json")).headline.replyCost).toBeGreaterThan(0);
  expect(report("report.html")).toContain("<svg");
}
