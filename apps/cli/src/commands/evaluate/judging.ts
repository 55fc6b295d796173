import { readFile, realpath, stat } from "node:fs/promises";
import { InputError } from "@turnwise/core-types";
import { isBlankSheet, type Judge, parseJudgements } from "@turnwise/evaluation";
import { readBytes } from "../../io/input.ts";
import { checkOutput, writeOutput } from "../../io/output.ts";
import { tell } from "../../io/terminal.ts";

export async function loadJudgements(paths: readonly string[]): Promise<Judge[]> {
  const judges: Judge[] = [];
  const seen = new Set<string>();
  for (const path of paths) {
    // Ids and verdicts are ASCII, so it does no harm if a spreadsheet saved the other cells in its own encoding.
    judges.push(...parseJudgements(new TextDecoder().decode(await readBytes(path)), path));
    const file = await realpath(path).catch(() => path);
    if (seen.has(file))
      throw new InputError(`${path}: given twice, so its judge would agree with themselves`);
    seen.add(file);
  }
  return judges;
}

/** A sheet that somebody has filled in is hours of their work, so only a blank one is ever replaced. */
export async function checkSheetPlace(path: string, inputs: readonly (string | undefined)[]): Promise<void> {
  await checkOutput(path, inputs);
  const old = await stat(path).catch(() => undefined);
  if (old?.isFile() && old.size > 0 && !isBlankSheet(await readFile(path, "utf8")))
    throw new InputError(
      `${path}: the file is there already and is not a blank judging sheet; choose another place`,
    );
}

export async function writeSheet(path: string, csv: string): Promise<void> {
  await checkSheetPlace(path, []);
  await writeOutput(path, [csv]);
  tell(
    `Wrote the judging sheet ${path}. It quotes the logs, so share it only with people who may read them.`,
  );
}
