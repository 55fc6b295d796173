import { type ModelData, modelDataOf, type PartName, subsetOf, trainPart } from "@turnwise/dialogue";
import { Random } from "@turnwise/numerics";
import { lacksToScore } from "../../measures/measure-part.ts";
import { estimateOf } from "../../measures/tallies.ts";
import { type Block, unmeasured } from "../../report/report.ts";
import type { Experiment } from "../../study/experiment.ts";
import type { Job } from "../../study/job.ts";
import type { Lab } from "../../study/lab.ts";
import { describeSplits, type SplitName, splitsOf, trialOf } from "../../study/splits.ts";
import { type Contest, scaleOf } from "./contest.ts";
import { MATCHING, RECOGNITION, REPLY } from "./contests.ts";

const SIZES = [25, 50, 100, 200, 400, 800, 1600, 3200, 6400];

interface Training {
  readonly split: SplitName;
  readonly size: number;
  readonly part: PartName;
  readonly method: string;
}

/** Each size's dialogues include the smaller sizes', so the curve does not jump by the luck of the draw. */
const trainOnFewJob: Job<Training, ModelData> = {
  name: "train-on-few",
  run(study, { split, size, part, method }) {
    const { set, seed } = trialOf(study, split);
    const few = subsetOf(set, Random.fromSeed(seed).fork("few").shuffled(set.dialogues).slice(0, size));
    return modelDataOf(few, { [part]: trainPart(few, part, method, seed) });
  },
};

async function curveOf<Score>(
  contest: Contest<Score>,
  lab: Lab,
  splits: readonly SplitName[],
  sizes: number[],
): Promise<Block[]> {
  const { name, part, job, tally, measure } = contest;
  if (lacksToScore(lab.study, splits, part) !== undefined) return [];
  const pointOf = async (size: number, [method, series]: [string, string]) => {
    const scores = await Promise.all(
      splits.map(async (split) => {
        const model = await lab.run(trainOnFewJob, { split, size, part, method });
        return "lacks" in model.parts[part]! ? [] : lab.run(job, { split, model });
      }),
    );
    const random = Random.fromSeed(lab.study.seed).fork("learning-curve", name, size, method);
    return { x: size, y: estimateOf(scores.flat().map(tally), random, scaleOf(measure)), series };
  };
  const methods = Object.entries(contest.methods);
  const grid = await Promise.all(
    sizes.map((size) => Promise.all(methods.map((method) => pointOf(size, method)))),
  );
  const points = grid.flat().filter(({ y }) => y !== null);
  if (points.length === 0) return [];
  const title = `${measure.title} by the number of training dialogues`;
  return [
    {
      kind: "lines",
      name: `${name}-chart`,
      title,
      x: { title: "Training dialogues", unit: "count" },
      y: measure,
      points,
    },
    {
      kind: "table",
      name,
      title,
      columns: [
        { title: "Dialogues", unit: "count" },
        ...methods.map(([, each]) => ({ title: each, unit: measure.unit })),
      ],
      rows: grid.map((row, at) => [sizes[at]!, ...row.map(({ y }) => y)]),
    },
  ];
}

/** How many calls each model needs. It trains every method many times over, so it runs only when named. */
export const learningCurve: Experiment = {
  name: "learning-curve",
  title: "How many dialogues the models need",
  isOptional: true,
  jobs: [trainOnFewJob, RECOGNITION.job, REPLY.job, MATCHING.job],
  async run(lab) {
    const splits = splitsOf(lab.study, "folds");
    const most = Math.min(...splits.map((split) => trialOf(lab.study, split).set.dialogues.length));
    if (splits.length === 0 || most <= SIZES[0]!)
      return unmeasured(`A learning curve needs over ${SIZES[0]} training dialogues.`);
    const sizes = [...SIZES.filter((size) => size < 0.9 * most), most];
    const blocks = await Promise.all([
      curveOf(RECOGNITION, lab, splits, sizes),
      curveOf(MATCHING, lab, splits, sizes),
      curveOf(REPLY, lab, splits, sizes),
    ]);
    return {
      summary: [],
      method: [
        `Tested on ${describeSplits(splits)}, each method trained on random parts of the training dialogues.`,
      ],
      blocks: blocks.flat(),
      unmeasured: [],
    };
  },
};
