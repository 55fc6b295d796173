import { InputError } from "@turnwise/core-types";
import { coherence } from "./experiments/coherence/experiment.ts";
import { checkJudgements, judgingSheet } from "./experiments/coherence/sheet.ts";
import { EXPERIMENTS } from "./experiments/index.ts";
import { summariseCorpus } from "./report/corpus-summary.ts";
import type { Report, ReportOptions } from "./report/report.ts";
import type { Experiment } from "./study/experiment.ts";
import type { AnyJob, JobRunner } from "./study/job.ts";
import { Lab, trainJob } from "./study/lab.ts";
import type { Study } from "./study/study.ts";

export interface EvaluateOptions extends ReportOptions {
  /** The names of the experiments to run. Default: all but the optional ones. */
  readonly only?: readonly string[];
  /** Default: one job after another, on this thread. */
  readonly run?: JobRunner;
  /** Is given the judging sheet, as CSV. It quotes the logs, so it is made only on request and is no part of the report. */
  readonly onJudgingSheet?: (csv: string) => void | Promise<void>;
}

/** Finds a job from its name, as a worker must. */
export function jobNamed(name: string): AnyJob {
  const job = [trainJob, ...EXPERIMENTS.flatMap(({ jobs }) => jobs)].find((each) => each.name === name);
  if (job === undefined) throw new Error(`no job is named "${name}"`);
  return job;
}

export function experimentsNamed(only: readonly string[] | undefined): readonly Experiment[] {
  const names = EXPERIMENTS.map(({ name }) => name);
  const stranger = only?.find((name) => !names.includes(name));
  if (stranger !== undefined)
    throw new InputError(`no experiment is named "${stranger}"; there are ${names.join(", ")}`);
  return EXPERIMENTS.filter(({ name, isOptional }) => only?.includes(name) ?? !isOptional);
}

/** Trains and measures everything that the corpus supports. */
export async function evaluate(study: Study, options: EvaluateOptions = {}): Promise<Report> {
  const { onJudgingSheet, version = "unknown", typedOptions = [] } = options;
  const only = options.only && study.judgements ? [...options.only, coherence.name] : options.only;
  await checkJudgements(study);
  const lab = new Lab(study, options.run ?? (async (job, input) => job.run(study, input)));
  const sections = await Promise.all(
    experimentsNamed(only).map(async (experiment) => ({
      name: experiment.name,
      title: experiment.title,
      ...(await experiment.run(lab)),
    })),
  );
  if (onJudgingSheet !== undefined) await onJudgingSheet(await judgingSheet(lab));
  const corpora = study.test === undefined ? [study.corpus] : [study.corpus, study.test];
  return {
    title: `Evaluation of ${study.corpus.name}`,
    headline: Object.assign({}, ...sections.map(({ headline }) => headline)),
    corpora: await Promise.all(corpora.map(summariseCorpus)),
    sections,
    reproduce: { version, seed: study.seed, options: typedOptions },
  };
}
