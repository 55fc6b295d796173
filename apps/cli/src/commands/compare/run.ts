import { InputError } from "@turnwise/core-types";
import { compare, compareArms, isUserStudy } from "@turnwise/evaluation";
import { loadCorpus, loadTrainingOptions } from "../../io/input.ts";
import { checkReportFolder, publishReport, typedLearningOptions } from "../../io/report.ts";
import { counted, tell } from "../../io/terminal.ts";
import { VERSION } from "../../version.ts";
import type { CompareOptions } from "./command.ts";

export async function run(
  firstPath: string,
  secondPath: string | undefined,
  options: CompareOptions,
): Promise<void> {
  const { out, seed, domain, database } = options;
  await checkReportFolder(out, [firstPath, secondPath, domain, database]);
  const learning = await loadTrainingOptions(options);
  const first = await loadCorpus(firstPath, options);
  const second = secondPath === undefined ? undefined : await loadCorpus(secondPath, options);
  const settings = { ...learning, seed, version: VERSION, typedOptions: typedLearningOptions(options) };
  const corpora = second === undefined ? [first] : [first, second];
  if (corpora.every(isUserStudy)) return publishReport(await compareArms(corpora, settings), out);
  if (second === undefined) {
    throw new InputError(
      `${firstPath} is not a user study's file, so name a second corpus to compare it with`,
    );
  }
  const sets = [first, second].map(
    ({ name, dialogues }) => `${counted(dialogues.length, "dialogue")} from ${name}`,
  );
  tell(`Comparing ${sets.join(" with ")}.`);
  await publishReport(await compare(first, second, settings), out);
}
