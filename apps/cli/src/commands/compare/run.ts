import { compare } from "@turnwise/evaluation";
import { loadCorpus, loadTrainingOptions } from "../../io/input.ts";
import { checkReportFolder, publishReport, typedLearningOptions } from "../../io/report.ts";
import { counted, tell } from "../../io/terminal.ts";
import { VERSION } from "../../version.ts";
import type { CompareOptions } from "./command.ts";

export async function run(firstPath: string, secondPath: string, options: CompareOptions): Promise<void> {
  const { out, seed, domain, database } = options;
  await checkReportFolder(out, [firstPath, secondPath, domain, database]);
  const learning = await loadTrainingOptions(options);
  const first = await loadCorpus(firstPath, options);
  const second = await loadCorpus(secondPath, options);
  const sets = [first, second].map(
    ({ name, dialogues }) => `${counted(dialogues.length, "dialogue")} from ${name}`,
  );
  tell(`Comparing ${sets.join(" with ")}.`);
  const typedOptions = typedLearningOptions(options);
  await publishReport(
    await compare(first, second, { ...learning, seed, version: VERSION, typedOptions }),
    out,
  );
}
