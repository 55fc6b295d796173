import { createHash } from "node:crypto";
import { readdir, readFile, rm } from "node:fs/promises";
import { basename, join } from "node:path";
import {
  isTableFileName,
  keyFiguresOf,
  type Report,
  renderReport,
  shownInterval,
  shownValue,
  syntheticNote,
  tableFiles,
} from "@turnwise/evaluation";
import type { LearningOptions } from "../options.ts";
import { checkOutput, writeFiles } from "./output.ts";
import { aligned, print } from "./terminal.ts";

const PAGE = "report.html";
const FIGURES = "report.json";
const TABLES = "tables";
/** Lists the tables of the last run with their checksums, as `sha256sum` would. */
const CHECKSUMS = join(TABLES, ".turnwise.sha256");

function checksumLine(name: string, content: string | Uint8Array): string {
  return `${createHash("sha256").update(content).digest("hex")}  ${name}\n`;
}

async function tablesIn(folder: string): Promise<string[]> {
  const entries = await readdir(join(folder, TABLES), { withFileTypes: true }).catch(() => []);
  return entries.filter((entry) => entry.isFile() && isTableFileName(entry.name)).map(({ name }) => name);
}

/** The tables that an earlier run wrote and that nobody has changed since: the only files that may be deleted. */
async function earlierTables(folder: string): Promise<string[]> {
  const checksums = await readFile(join(folder, CHECKSUMS), "utf8").catch(() => "");
  const ours: string[] = [];
  for (const name of await tablesIn(folder)) {
    const content = await readFile(join(folder, TABLES, name)).catch(() => undefined);
    if (content !== undefined && checksums.includes(checksumLine(name, content))) ours.push(name);
  }
  return ours;
}

export async function checkReportFolder(
  folder: string,
  inputs: readonly (string | undefined)[],
): Promise<void> {
  const tables = (await tablesIn(folder)).map((name) => join(TABLES, name));
  for (const name of [PAGE, FIGURES, CHECKSUMS, ...tables]) await checkOutput(join(folder, name), inputs);
}

/** Options as they would be typed. Files go by name alone, since a report gets passed around. */
export function typedLearningOptions(options: LearningOptions & { readonly test?: string }): string[] {
  const { test, domain, database, keepRare } = options;
  const files = Object.entries({ test, domain, database }).flatMap(([name, path]) =>
    path === undefined ? [] : [`--${name} ${basename(path)}`],
  );
  return keepRare ? [...files, "--keep-rare"] : files;
}

/** The key figures against their baselines or, where there are none, each section's first sentence. */
function overviewOf(report: Report): string {
  const rows = keyFiguresOf(report).map(({ title, unit, figure, baseline }) => [
    title,
    shownValue(figure, unit),
    shownInterval(figure, unit),
    baseline?.figure == null ? "" : `against ${shownValue(baseline.figure, unit)}: ${baseline.title}`,
  ]);
  if (rows.length > 0) return aligned(rows);
  return report.sections
    .flatMap(({ summary, unmeasured }) => [...summary, ...unmeasured].slice(0, 1))
    .join("\n");
}

/** Writes a report's files, and prints its main figures. */
export async function publishReport(report: Report, folder: string): Promise<void> {
  const tables = tableFiles(report);
  const stale = (await earlierTables(folder)).filter((name) => !tables.has(name));
  const files = [
    [PAGE, await renderReport(report)],
    [FIGURES, `${JSON.stringify(report, undefined, 2)}\n`],
    ...[...tables].map(([name, text]) => [join(TABLES, name), text] as const),
    [CHECKSUMS, [...tables].map(([name, text]) => checksumLine(name, text)).join("")],
  ] as const;
  await writeFiles(new Map(files.map(([name, text]) => [join(folder, name), [text]])));
  await Promise.all(stale.map((name) => rm(join(folder, TABLES, name), { force: true })));
  print(
    [syntheticNote(report), overviewOf(report), `Report: ${join(folder, PAGE)}`].filter(Boolean).join("\n"),
  );
}
