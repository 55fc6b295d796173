import {
  DEFAULT_PRACTICE_DIALOGUES,
  lacksForPractice,
  Model,
  type ModelData,
  modelDataOf,
  type PartName,
} from "@turnwise/dialogue";
import { Random } from "@turnwise/numerics";
import { FEWEST_CALLS } from "../../measures/estimates.ts";
import { type Findings, unmeasured } from "../../report/report.ts";
import { shownValue } from "../../report/shown-figures.ts";
import type { Experiment } from "../../study/experiment.ts";
import type { Lab } from "../../study/lab.ts";
import { type SplitName, splitsOf, trialOf } from "../../study/splits.ts";
import { MATCHING, REPLY } from "../models/contests.ts";
import { CALLING_PARTS, callingModel, lacksForCalls } from "../simulation/calls.ts";
import { type Pupil, type Result, resultFindings } from "./blocks.ts";
import { examJob, practiceJob, strangerJob } from "./jobs.ts";

export interface Course {
  readonly managers: readonly string[];
  /** The default first. */
  readonly callers: readonly string[];
  /** How many calls a manager practises on, and how many each test takes. */
  readonly dialogues: number;
  readonly calls: number;
}

const COURSE: Course = {
  managers: ["default", "mlp", "graph"],
  callers: ["default", "bayes", "maxent", "graph"],
  dialogues: DEFAULT_PRACTICE_DIALOGUES,
  calls: 1000,
};

interface Stranger {
  readonly title: string;
  readonly model: ModelData;
}

async function strangerOf(lab: Lab, split: SplitName, caller: string): Promise<Stranger> {
  const { manager: _manager, filler: _filler, ...methods } = { ...CALLING_PARTS, caller };
  const parts = (Object.entries(methods) as [PartName, string][]).map(
    async ([part, method]) =>
      [part, await lab.once(strangerJob, { split, part, method }, [part, method])] as const,
  );
  const model = modelDataOf(trialOf(lab.study, split).set, Object.fromEntries(await Promise.all(parts)));
  return { title: REPLY.methods[caller]!, model };
}

async function pupilOf(
  lab: Lab,
  method: string,
  model: ModelData,
  strangers: readonly Stranger[],
  course: Course,
): Promise<Pupil> {
  const { dialogues, calls } = course;
  const title = MATCHING.methods[method]!;
  const lesson = await lab.run(practiceJob, { model, dialogues });
  const practised = { ...model, parts: { ...model.parts, manager: lesson.manager } };
  const results = strangers.map(async ({ title: callerTitle, model: caller }): Promise<Result[]> => {
    const [after, before, likeliest] = await Promise.all([
      lab.run(examJob, { caller, system: practised, calls }),
      lab.run(examJob, { caller, system: model, calls }),
      // The default manager draws its choices until it has practised. Ceasing to is no gain of practice's.
      method === "default" ? lab.run(examJob, { caller, system: model, calls, sample: false }) : undefined,
    ]);
    const result = { manager: title, caller: callerTitle, before, after };
    return likeliest
      ? [result, { ...result, manager: `${title}, from its likeliest choices`, before: likeliest }]
      : [result];
  });
  return { title, lesson, results: (await Promise.all(results)).flat() };
}

export async function practiceFindings(lab: Lab, course: Course): Promise<Findings> {
  const [split] = splitsOf(lab.study, "folds");
  if (split === undefined || trialOf(lab.study, split).test.length < FEWEST_CALLS)
    return unmeasured(
      `Practice needs ${FEWEST_CALLS} held-out dialogues, for a caller that the manager never met.`,
    );
  const [models, strangers] = await Promise.all([
    Promise.all(course.managers.map((manager) => callingModel(lab, split, { manager }))),
    Promise.all(course.callers.map((caller) => strangerOf(lab, split, caller))),
  ]);
  const lacks =
    lacksForCalls(models[0]!) ??
    lacksForPractice(new Model(models[0]!)) ??
    lacksForCalls(strangers[0]!.model);
  if (lacks !== undefined) return unmeasured(`Practice needs ${lacks}.`);
  const entrants = models.map((model, at) => ({ method: course.managers[at]!, model }));
  const isAble = ({ model }: { model: ModelData }): boolean => lacksForCalls(model) === undefined;
  const pupils = await Promise.all(
    entrants
      .filter(isAble)
      .map(({ method, model }) => pupilOf(lab, method, model, strangers.filter(isAble), course)),
  );
  const unable = [
    ...entrants.map(({ method, model }) => ({ title: `The manager “${MATCHING.methods[method]}”`, model })),
    ...strangers.map(({ title, model }) => ({ title: `The caller “${title}”`, model })),
  ].filter((each) => !isAble(each));
  return {
    ...resultFindings(pupils, Random.fromSeed(lab.study.seed).fork("practice tests")),
    method: [
      `Each manager learns from the first split's training dialogues, and practises on ${shownValue(course.dialogues, "count")} calls with the default ` +
        `caller from the same. Each test is ${shownValue(course.calls, "count")} calls with a caller and a line that learned from the held-out dialogues alone.`,
      "All these callers are simulated, and a call succeeds by its caller's own goal. The intervals cover the chance in the calls, not that in the split.",
    ],
    unmeasured: unable.map(({ title, model }) => `${title} needs ${lacksForCalls(model)}.`),
  };
}

/** What `adapt` gains, measured against callers that it cannot have exploited. */
export const practice: Experiment = {
  name: "practice",
  title: "Managers before and after practice",
  isOptional: true,
  jobs: [strangerJob, practiceJob, examJob],
  run: (lab) => practiceFindings(lab, COURSE),
};
