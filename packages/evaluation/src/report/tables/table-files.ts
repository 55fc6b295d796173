import { syntheticNote } from "../corpus-names.ts";
import type { Block, Report, Section } from "../report.ts";
import { tableAsCsv } from "./csv.ts";
import { tableAsLatex } from "./latex.ts";
import { tableOf } from "./table-of.ts";

/** Names a block's files, and its place in the page. */
export function blockName(section: Section, block: Block): string {
  return [section, block].map(({ name }) => name.toLowerCase().replace(/[^a-z0-9]+/g, "-")).join("--");
}

/** Whether `tableFiles` could give a file this name. */
export function isTableFileName(name: string): boolean {
  return /^[a-z0-9-]+--[a-z0-9-]+\.(csv|tex)$/.test(name);
}

/** Each table as CSV and LaTeX, and the figures of each chart as CSV, by file name. */
export function tableFiles(report: Report): Map<string, string> {
  const source = syntheticNote(report);
  const files = new Map<string, string>();
  for (const section of report.sections) {
    for (const block of section.blocks) {
      const [name, table] = [blockName(section, block), tableOf(block)];
      if (table !== undefined) files.set(`${name}.csv`, tableAsCsv(table, source));
      if (block.kind === "table") files.set(`${name}.tex`, tableAsLatex(block, name, source));
    }
  }
  return files;
}
