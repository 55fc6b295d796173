import { trainingSetOf } from "@turnwise/dialogue";
import { Random } from "@turnwise/numerics";
import { type Findings, unmeasured } from "../../report/report.ts";
import type { Experiment } from "../../study/experiment.ts";
import type { Job } from "../../study/job.ts";
import { airingsOf } from "./airings.ts";
import { confusionTable } from "./confusions.ts";
import { TROUBLES } from "./troubles.ts";
import { RANKING_RULE, worstPrompts } from "./worst-prompts.ts";

function methodOf(fewestDialogues: number): string[] {
  return [
    "These are counts from the corpus's own logs, with no model and no split. Intervals are from a bootstrap over dialogues.",
    "A prompt is a system turn's acts without their values or, where it has none, its wording.",
    `${RANKING_RULE} Its place follows the lower end of its interval, so that a rare prompt does not lead by luck.`,
    ...(fewestDialogues > 1
      ? [`A wording or a confusion is quoted only if ${fewestDialogues} dialogues share it.`]
      : []),
  ];
}

const troubleJob: Job<null, Findings> = {
  name: "trouble",
  run(study) {
    const { dialogues, selfLabelled } = study.corpus;
    const set = trainingSetOf(
      selfLabelled ? dialogues.map((dialogue) => ({ ...dialogue, selfLabelled })) : dialogues,
      study,
    );
    const airings = airingsOf(set);
    const random = Random.fromSeed(study.seed).fork("trouble");
    const parts = TROUBLES.map((trouble) => {
      const lacks = trouble.lacks(set);
      return lacks === undefined
        ? worstPrompts(trouble, airings, set.domain, random.fork(trouble.name))
        : unmeasured(lacks);
    });
    const blocks = [
      ...parts.flatMap((part) => part.blocks),
      confusionTable(set, random.fork("confusions")) ?? [],
    ].flat();
    return {
      summary: parts.flatMap((part) => part.summary),
      method: blocks.length > 0 ? methodOf(set.privacy.fewestDialogues) : [],
      blocks,
      unmeasured: parts.flatMap((part) => part.unmeasured),
    };
  },
};

/** For a bot's owner: the prompts to rewrite first. */
export const trouble: Experiment = {
  name: "trouble",
  title: "Where calls go wrong",
  jobs: [troubleJob],
  run: (lab) => lab.run(troubleJob, null),
};
