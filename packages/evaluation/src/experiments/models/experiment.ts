import { Random } from "@turnwise/numerics";
import type { RecognitionScore } from "../../measures/recognition-job.ts";
import type { ReplyScore } from "../../measures/reply-job.ts";
import { estimateOf } from "../../measures/tallies.ts";
import { type Block, type Figure, type Findings, type Headline, unmeasured } from "../../report/report.ts";
import { shownValue } from "../../report/shown-figures.ts";
import { bootstrapInterval, rocAuc } from "../../statistics/index.ts";
import type { Experiment } from "../../study/experiment.ts";
import type { Lab } from "../../study/lab.ts";
import { describeSplits, type SplitName, splitsOf } from "../../study/splits.ts";
import { type Contest, type Entrant, type Extra, hold, outcomeOf } from "./contest.ts";
import { MATCHING, RECOGNITION, REPLY } from "./contests.ts";
import { calibrationOf, calibrationPlot, confusionMap } from "./recognition-blocks.ts";

/** Each resample of an AUC sorts every turn again. */
const AUC_RESAMPLES = 200;

function bargeInAuc({ scores }: Entrant<ReplyScore>, random: Random): Figure {
  const auc = (some: readonly ReplyScore[]): number | undefined => {
    const turns = some.flatMap(({ bargeIns }) => bargeIns);
    return rocAuc(
      turns.map(([probability]) => probability),
      turns.map(([, happened]) => happened),
    );
  };
  return auc(scores) === undefined
    ? null
    : bootstrapInterval(scores, auc, { random, resamples: AUC_RESAMPLES });
}

/** Partly labelled logs would otherwise look like a poor recognizer. */
function unlabelledRemarks({ scores }: Entrant<RecognitionScore>): string[] {
  const turns = scores.flatMap((score) => score.turns);
  const share = (100 * turns.filter(({ isLabelled }) => !isLabelled).length) / turns.length;
  if (share === 0) return [];
  return [
    `${shownValue(share, "percent")} of the user turns scored have no \`acts\` and no correct hypothesis. They count as wrong, so no recognizer can pass ${shownValue(100 - share, "percent")}.`,
  ];
}

interface Task<Score> {
  readonly contest: Contest<Score>;
  readonly headline: keyof Headline;
  readonly extras?: readonly Extra<Score>[];
  /** On the default's figure. */
  readonly remarks?: (entrant: Entrant<Score>) => string[];
  readonly moreBlocks?: (entrants: readonly Entrant<Score>[]) => Block[];
}

async function findingsOf<Score>(
  task: Task<Score>,
  lab: Lab,
  splits: readonly SplitName[],
  random: Random,
): Promise<Findings> {
  const { contest, headline, extras = [], remarks, moreBlocks } = task;
  const { entrants, lacks } = await hold(contest, lab, splits, random.fork(contest.name));
  if (lacks !== undefined) return unmeasured(`${contest.measure.title} needs ${lacks}.`);
  const { sentence, blocks, keyFigure } = outcomeOf(contest, entrants, extras, random.fork(contest.name));
  return {
    summary: [sentence, ...(remarks?.(entrants[0]!) ?? [])],
    method: [],
    blocks: [...blocks, ...(moreBlocks?.(entrants) ?? [])],
    unmeasured: [],
    keyFigures: [keyFigure],
    headline: { [headline]: entrants[0]!.figure.value },
  };
}

function recognitionFindings(lab: Lab, splits: readonly SplitName[], random: Random): Promise<Findings> {
  return findingsOf(
    {
      contest: RECOGNITION,
      headline: "recognitionAccuracy",
      extras: [
        {
          title: "F1",
          unit: "percent",
          figure: ({ scores }) =>
            estimateOf(
              scores.map(({ f1 }) => f1),
              random.fork("f1"),
            ),
        },
        { title: "Calibration error", unit: "auc", figure: (entrant) => calibrationOf(entrant).error },
      ],
      remarks: unlabelledRemarks,
      moreBlocks: (entrants) => [...calibrationPlot(entrants), ...confusionMap(entrants[0]!)],
    },
    lab,
    splits,
    random,
  );
}

/** The default recognizer, caller and manager, beside the papers' methods and the baselines. */
export const models: Experiment = {
  name: "models",
  title: "The default models, beside the papers' methods",
  jobs: [RECOGNITION.job, REPLY.job, MATCHING.job],
  async run(lab) {
    const splits = splitsOf(lab.study, "folds");
    if (splits.length === 0)
      return unmeasured("Testing a model needs at least two dialogues, or a test corpus.");
    const random = Random.fromSeed(lab.study.seed).fork("models");
    const auc: Extra<ReplyScore> = {
      title: "Barge-in AUC",
      unit: "auc",
      figure: (entrant) => bargeInAuc(entrant, random.fork("auc")),
    };
    const tasks = await Promise.all([
      recognitionFindings(lab, splits, random),
      findingsOf({ contest: MATCHING, headline: "matching" }, lab, splits, random),
      findingsOf({ contest: REPLY, headline: "replyCost", extras: [auc] }, lab, splits, random),
    ]);
    return {
      summary: tasks.flatMap(({ summary }) => summary),
      method: [
        `Tested on ${describeSplits(splits)}. Intervals are 95%, from a bootstrap over dialogues.`,
        "Recognition accuracy is the share of user turns whose acts, slots and values are all right. Matching is the " +
          "share of system turns, the opening one aside, whose shape is the logged one. Reply cost is the mean surprise " +
          "of the real reply's shape: each bit less means that the caller found it twice as likely.",
      ],
      blocks: tasks.flatMap(({ blocks }) => blocks),
      unmeasured: tasks.flatMap((task) => task.unmeasured),
      keyFigures: tasks.flatMap(({ keyFigures = [] }) => keyFigures),
      headline: Object.assign({}, ...tasks.map(({ headline }) => headline)),
    };
  },
};
