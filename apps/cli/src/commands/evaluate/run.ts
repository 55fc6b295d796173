import type { Corpus } from "@turnwise/core-types";
import { checkTrainable, DEFAULT_SEED, trainingSetOf } from "@turnwise/dialogue";
import { evaluate, experimentsNamed, type Study } from "@turnwise/evaluation";
import { loadCorpus, loadTrainingOptions } from "../../io/input.ts";
import { checkReportFolder, publishReport, typedLearningOptions } from "../../io/report.ts";
import { counted, tell } from "../../io/terminal.ts";
import { runStudy } from "../../jobs/study.ts";
import { VERSION } from "../../version.ts";
import type { EvaluateOptions } from "./command.ts";
import { checkSheetPlace, loadJudgements, writeSheet } from "./judging.ts";

/** Small enough for a first look to take seconds. */
const DEMO = { dialogues: 100, splits: 1 };

/** The options that bear on the figures. A file of judgements may well bear its judge's name, so it goes unnamed. */
function typedOptionsOf(options: EvaluateOptions): string[] {
  const { splits, only, judgements = [] } = options;
  return [
    ...typedLearningOptions(options),
    ...(splits === undefined ? [] : [`--splits ${splits}`]),
    ...(only === undefined ? [] : [`--only ${only.join(",")}`]),
    ...judgements.map(() => "--judgements FILE"),
  ];
}

async function studyOf(path: string | undefined, options: EvaluateOptions): Promise<Study> {
  const learning = await loadTrainingOptions(options);
  const judgements = options.judgements && (await loadJudgements(options.judgements));
  const test: Corpus | undefined =
    options.test === undefined ? undefined : await loadCorpus(options.test, options);
  const study = { ...learning, test, judgements, splits: options.splits, seed: options.seed ?? DEFAULT_SEED };
  if (path !== undefined) return { ...study, corpus: await loadCorpus(path, options) };
  const { DEMO_DATABASE, demoCorpus } = await import("@turnwise/demo");
  return {
    ...study,
    corpus: demoCorpus({ dialogues: DEMO.dialogues, seed: study.seed }),
    database: learning.database ?? DEMO_DATABASE,
    splits: study.splits ?? DEMO.splits,
  };
}

export async function run(path: string | undefined, options: EvaluateOptions): Promise<void> {
  const { only, out, judgingSheet, judgements = [] } = options;
  experimentsNamed(only);
  const inputs = [path, options.test, options.domain, options.database, ...judgements];
  await checkReportFolder(out, inputs);
  if (judgingSheet !== undefined) await checkSheetPlace(judgingSheet, inputs);
  const study = await studyOf(path, options);
  const { name, dialogues } = study.corpus;
  checkTrainable(trainingSetOf(dialogues, study));

  const kind = dialogues.some(({ synthetic }) => synthetic) ? "synthetic dialogue" : "dialogue";
  tell(`Evaluating ${counted(dialogues.length, kind)} from ${name}.`);
  const report = await runStudy("Evaluating", study, options, (runner) =>
    evaluate(study, {
      only,
      run: runner,
      version: VERSION,
      typedOptions: typedOptionsOf(options),
      onJudgingSheet: judgingSheet === undefined ? undefined : (csv) => writeSheet(judgingSheet, csv),
    }),
  );
  await publishReport(report, out);
}
