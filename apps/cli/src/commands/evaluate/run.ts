import { basename } from "node:path";
import type { Corpus } from "@turnwise/core-types";
import { checkTrainable, DEFAULT_SEED, trainingSetOf } from "@turnwise/dialogue";
import { evaluate, experimentsNamed, type Study } from "@turnwise/evaluation";
import { loadCorpus, loadTrainingOptions } from "../../io/input.ts";
import { checkReportFolder, publishReport } from "../../io/report.ts";
import { counted, tell } from "../../io/terminal.ts";
import { runStudy } from "../../jobs/study.ts";
import { VERSION } from "../../version.ts";
import type { EvaluateOptions } from "./command.ts";

/** The options that bear on the figures. Files go by name alone, since a report gets passed around. */
function typedOptionsOf({ test, splits, only, domain, database, keepRare }: EvaluateOptions): string[] {
  const files = Object.entries({ test, domain, database }).flatMap(([name, path]) =>
    path === undefined ? [] : [`--${name} ${basename(path)}`],
  );
  return [
    ...files,
    ...(splits === undefined ? [] : [`--splits ${splits}`]),
    ...(only === undefined ? [] : [`--only ${only.join(",")}`]),
    ...(keepRare ? ["--keep-rare"] : []),
  ];
}

async function studyOf(path: string | undefined, options: EvaluateOptions): Promise<Study> {
  const learning = await loadTrainingOptions(options);
  const test: Corpus | undefined =
    options.test === undefined ? undefined : await loadCorpus(options.test, options);
  const study = { ...learning, test, splits: options.splits, seed: options.seed ?? DEFAULT_SEED };
  if (path !== undefined) return { ...study, corpus: await loadCorpus(path, options) };
  const { DEMO_DATABASE, demoCorpus } = await import("@turnwise/demo");
  return { ...study, corpus: demoCorpus({ seed: study.seed }), database: learning.database ?? DEMO_DATABASE };
}

export async function run(path: string | undefined, options: EvaluateOptions): Promise<void> {
  const { only, out } = options;
  experimentsNamed(only);
  await checkReportFolder(out, [path, options.test, options.domain, options.database]);
  const study = await studyOf(path, options);
  const { name, dialogues } = study.corpus;
  checkTrainable(trainingSetOf(dialogues, study));

  const kind = dialogues.some(({ synthetic }) => synthetic) ? "synthetic dialogue" : "dialogue";
  tell(`Evaluating ${counted(dialogues.length, kind)} from ${name}.`);
  const report = await runStudy("Evaluating", study, options, (runner) =>
    evaluate(study, { only, run: runner, version: VERSION, typedOptions: typedOptionsOf(options) }),
  );
  await publishReport(report, out);
}
