import { subtaskOf } from "@turnwise/dialogue";
import { Random } from "@turnwise/numerics";
import { matchingJob } from "../../measures/matching-job.ts";
import { unmeasured } from "../../report/report.ts";
import type { Experiment } from "../../study/experiment.ts";
import { describeSplits, type SplitName, splitsOf, trialOf } from "../../study/splits.ts";
import type { Study } from "../../study/study.ts";
import { managerFindings } from "./managers.ts";
import { heardStagesJob, historyStagesJob } from "./stage-jobs.ts";
import { stageFindings } from "./stages.ts";

function methodOf(study: Study, splits: readonly SplitName[]): string[] {
  const { dialogues, domain, hearing } = trialOf(study, splits[0]!).set;
  const prompts = dialogues.flatMap(({ turns }) =>
    turns.filter(({ speaker, acts }) => speaker === "system" && acts !== undefined),
  );
  const subtasks = new Set(prompts.map((turn) => subtaskOf(domain, turn))).size;
  const source = prompts.some(({ subtask }) => subtask !== undefined)
    ? "the corpus's labels"
    : "the roles of the system's acts";
  return [
    `Tested on ${describeSplits(splits)}. Intervals are 95%, from a bootstrap over dialogues.`,
    "Each MLP has 32 sigmoid hidden units, learns by incremental backpropagation at rate 0.3, and stops on a fifth of " +
      "the training dialogues. It learns from the user model's out-of-fold predictions.",
    `Subtasks come from ${source}, which give ${subtasks}; the paper labelled ten.`,
    ...(subtasks === 1
      ? ["With one subtask there is little for specialised MLPs to add. A domain file can name more."]
      : []),
    ...(hearing.heard
      ? []
      : [
          "With no N-best meanings in the corpus, the managers read what users meant, for certain: the register holds no 2, and the predicted act adds little.",
        ]),
  ];
}

/** Section 5.2 of the user-adapted paper, with ablations that it does not report. */
export const userAdapted: Experiment = {
  name: "user-adapted",
  title: "A MaxEnt user model and a manager of MLPs",
  jobs: [matchingJob, heardStagesJob, historyStagesJob],
  async run(lab) {
    const { study } = lab;
    const splits = splitsOf(study, "folds");
    if (splits.length === 0)
      return unmeasured("Matching needs at least two dialogues: one to learn from and one to test on.");
    const random = Random.fromSeed(study.seed).fork("user-adapted");
    const [managers, stages] = await Promise.all([
      managerFindings(lab, splits, random.fork("managers")),
      stageFindings(lab, splits, random.fork("stages")),
    ]);
    const hasMatching = managers.blocks.length > 0;
    return {
      summary: [...managers.summary, ...stages.summary],
      method: hasMatching ? methodOf(study, splits) : [],
      blocks: [...managers.blocks, ...stages.blocks],
      unmeasured: [...managers.unmeasured, ...stages.unmeasured],
      keyFigures: managers.keyFigures,
    };
  },
};
