import { join } from "node:path";
import type { Report } from "@turnwise/evaluation";
import { checkOutput, writeFiles } from "./output.ts";
import { print } from "./terminal.ts";

export async function checkReportFolder(
  folder: string,
  inputs: readonly (string | undefined)[],
): Promise<void> {
  for (const name of ["report.html", "report.json"]) await checkOutput(join(folder, name), inputs);
}

/** Writes a report's files, and prints its main figures. */
export async function publishReport(report: Report, folder: string): Promise<void> {
  await writeFiles(new Map([[join(folder, "report.json"), [`${JSON.stringify(report, undefined, 2)}\n`]]]));
  print(report.sections.flatMap(({ summary }) => summary).join("\n"));
}
