import type { Dialogue } from "@turnwise/core-types";
import { bayesCaller, bayesRecognizer, type TrainingSet, trainingSetOf } from "@turnwise/dialogue";
import { Random } from "@turnwise/numerics";
import { lacksToScore } from "../../measures/measure-part.ts";
import { FEWEST_DIALOGUES_TO_TEST, PairedScores } from "../../measures/paired-scores.ts";
import { type KeyFigure, unmeasured } from "../../report/report.ts";
import type { Experiment } from "../../study/experiment.ts";
import { describeSplits, type SplitName, splitsOf } from "../../study/splits.ts";
import type { Study } from "../../study/study.ts";
import { durationBlock, percentFigure, recognitionBlocks, simulationBlocks } from "./blocks.ts";
import { claimSentences, claimTable } from "./claims.ts";
import { bargeInJob, type SplitResult } from "./job.ts";
import { PAPER } from "./paper.ts";
import type { ScoreName, Scores } from "./scores.ts";
import { frequencyTables } from "./tables-1-2-frequencies.ts";

function describeData(dialogues: readonly Dialogue[], domain: string): string {
  const turns = dialogues.flatMap((dialogue) => dialogue.turns.filter(({ speaker }) => speaker === "user"));
  const bargeIns = turns.filter(({ bargeIn }) => bargeIn !== undefined).length;
  const share = bargeIns > 0 ? `${((100 * bargeIns) / turns.length).toFixed(1)}%` : "none";
  const difference =
    domain === PAPER.domain
      ? "The paper's count of dialogues fits starting a new one at each restart, while a call stays whole here. It finds barge-ins from overlapping times, while here they are those that the corpus marks."
      : "This is another domain, so only the direction of a finding can be compared.";
  return `The paper has ${PAPER.dialogues} Let's Go dialogues with ${PAPER.turns} turns, ${PAPER.bargeIns}% of them barge-ins. This corpus has ${dialogues.length} with ${turns.length} user turns, ${share} of them barge-ins. ${difference}`;
}

function describeMethod(splits: readonly SplitName[], { blocks, features }: SplitResult): string[] {
  const pairing =
    splits.length > 1
      ? "Tests pair over the splits, as the paper's do. Splits share dialogues, so their p-values are optimistic; the intervals allow for the overlap."
      : `Tests pair over blocks of its dialogues (${blocks.length} here). The divergence is the mean over those blocks, and depends on their size.`;
  return [
    `Tested on ${describeSplits(splits)}. ${pairing}`,
    `Table 3 has ${features[0]} binary features of the system's turn here and ${features[1]} of the user's; the paper has ${PAPER.features.system} and ${PAPER.features.user}. Unlike the paper's, this recognizer also reads the N-best list's scores and top hypothesis.`,
  ];
}

function whatIsMissing(study: Study, set: TrainingSet, scores: Scores): string[] {
  const lacks = (name: ScoreName): boolean => scores.value(name) === undefined;
  const inBothParts = "in both the training and the test dialogues";
  const recognitionNeeds =
    bayesRecognizer.lacks(set) ??
    lacksToScore(study, splitsOf(study, "random"), "recognizer") ??
    `N-best meanings (\`heard\`) and \`acts\` ${inBothParts}`;
  const simulationNeeds = bayesCaller().lacks(set) ?? `user turns with \`acts\` ${inBothParts}`;
  const sentences: [isMissing: boolean, sentence: string][] = [
    [lacks("Bayes nets, all turns"), `Recognition (Figures 2 and 3) would need ${recognitionNeeds}.`],
    [
      !lacks("Bayes nets, all turns") && lacks("full context"),
      "Recognition of barge-ins (Figures 2 and 3) would need test turns marked with `bargeIn`.",
    ],
    [lacks("divergence without barge-in"), `Simulation (Table 4) would need ${simulationNeeds}.`],
    [
      !lacks("divergence without barge-in") && lacks("divergence with barge-in"),
      "When the user speaks (Figure 1) and simulation with barge-in (Table 4) would need training turns marked with `bargeIn`.",
    ],
    [
      lacks("error from the mean"),
      "The duration regressor's error would need system turns with `start` and `end`.",
    ],
    [
      !scores.canTest,
      `Intervals and significance tests would need at least ${FEWEST_DIALOGUES_TO_TEST} dialogues to test on.`,
    ],
  ];
  return sentences.filter(([isMissing]) => isMissing).map(([, sentence]) => sentence);
}

function keyFiguresOf(scores: Scores): KeyFigure[] {
  const figure = percentFigure(scores, "Bayes nets, all turns");
  const baseline = { title: "top hypothesis", figure: percentFigure(scores, "Top hypothesis, all turns") };
  return figure === null
    ? []
    : [{ title: "Recognition by Bayes nets", unit: "percent", figure, baseline, isSecondary: true }];
}

export const bargeInExperiment: Experiment = {
  name: "barge-in",
  title: "Barge-in in Bayesian recognition and simulation",
  jobs: [bargeInJob],
  async run({ study, run }) {
    const splits = splitsOf(study, "random");
    if (splits.length === 0) return unmeasured("The barge-in experiments would need at least two dialogues.");
    const results = await Promise.all(splits.map((split) => run(bargeInJob, split)));
    const scores: Scores = new PairedScores(
      results.map(({ blocks }) => blocks),
      new Set(results.flatMap(({ tested }) => tested)).size,
      Random.fromSeed(study.seed).fork("barge-in", "intervals"),
    );
    const { dialogues } = study.corpus;
    const whole = trainingSetOf(dialogues, study);
    const first = results[0]!;
    const measured = [
      claimTable(scores),
      ...recognitionBlocks(scores),
      ...simulationBlocks(scores),
      durationBlock(scores),
    ];
    return {
      summary: claimSentences(scores),
      method: [...describeMethod(splits, first), describeData(dialogues, whole.domain.name)],
      blocks: [
        ...measured.filter((block) => (block.kind === "bars" ? block.bars : block.rows).length > 0),
        ...(first.network ? [first.network] : []),
        ...frequencyTables(dialogues, whole.domain),
      ],
      unmeasured: whatIsMissing(study, whole, scores),
      keyFigures: keyFiguresOf(scores),
    };
  },
};
