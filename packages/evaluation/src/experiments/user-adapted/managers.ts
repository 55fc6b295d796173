import type { Random } from "@turnwise/numerics";
import { matchingJob } from "../../measures/matching-job.ts";
import { measurePart } from "../../measures/measure-part.ts";
import { type Comparison, compareTallies, estimateOf } from "../../measures/tallies.ts";
import { type Block, type Estimate, type Findings, unmeasured } from "../../report/report.ts";
import { answerTo, type Question } from "../../report/verdicts.ts";
import type { Lab } from "../../study/lab.ts";
import type { SplitName } from "../../study/splits.ts";

/** The paper's Table 5: its learned manager, and the hand-written one that made its logs. */
const PAPER = { learned: 81.22, handWritten: 93.28 };

const TITLES = {
  "last-exchange": "Last exchange (baseline)",
  "no-user-model": "One MLP, no user model",
  "one-mlp": "One MLP, with the predicted act",
  mlp: "An MLP for each subtask (the paper's)",
  "mlp-next-turn": "The paper's, with the next-turn prediction",
} as const;

type MethodName = keyof typeof TITLES;

/** What is asked of the figures: whether the first method is better than the second. */
interface Ablation extends Question {
  readonly first: MethodName;
  readonly second: MethodName;
}

const QUESTIONS: readonly Ablation[] = [
  {
    subject: "The paper's manager",
    first: "mlp",
    second: "last-exchange",
    against: "the last-exchange baseline",
  },
  {
    subject: "With the user model it",
    first: "mlp",
    second: "no-user-model",
    against: "without",
    claim: "the user model helps",
  },
  {
    subject: "With an MLP for each subtask it",
    first: "mlp",
    second: "one-mlp",
    against: "with one MLP",
    claim: "specialised MLPs choose better",
  },
  {
    subject: "With a prediction of the user's next turn it",
    first: "mlp-next-turn",
    second: "mlp",
    against: "without",
  },
];

function blocksOf(
  figures: readonly { method: MethodName; matching: Estimate }[],
  answers: readonly (Ablation & Comparison)[],
): Block[] {
  const matching: Block = {
    kind: "table",
    name: "matching",
    title: "Matching of the manager and its ablations",
    note:
      "The paper's figures are from 338 Let's Go calls of 2009, labelled with 36 system acts. Here a match needs the " +
      "whole shape of the turn, every act and slot of it, so the two columns are not on one scale. The paper also " +
      `gives ${PAPER.handWritten}% for the hand-written manager that made its logs.`,
    columns: [
      { title: "Manager" },
      { title: "Matching", unit: "percent" },
      { title: "In the paper", unit: "percent" },
    ],
    rows: figures.map(({ method, matching }) => [
      TITLES[method],
      matching,
      method === "mlp" ? PAPER.learned : "",
    ]),
  };
  const bars: Block = {
    kind: "bars",
    name: "matching-chart",
    title: "Matching, with 95% intervals",
    axis: { title: "Matching", unit: "percent" },
    bars: figures.map(({ method, matching }) => ({ label: TITLES[method], figure: matching })),
  };
  const tests: Block = {
    kind: "table",
    name: "paired-tests",
    title: "What each part adds",
    note: "Two-tailed randomisation tests, paired by dialogue.",
    columns: [
      { title: "Manager" },
      { title: "Against" },
      { title: "Difference in Matching", unit: "percent" },
      { title: "p", unit: "p" },
    ],
    rows: answers.map(({ first, second, difference, p }) => [TITLES[first], TITLES[second], difference, p]),
  };
  return answers.length > 0 ? [matching, bars, tests] : [matching, bars];
}

/** Matching (Table 5) of the paper's manager, beside the baseline and the ablations. */
export async function managerFindings(
  lab: Lab,
  splits: readonly SplitName[],
  random: Random,
): Promise<Findings> {
  const measured = await Promise.all(
    (Object.keys(TITLES) as MethodName[]).map(async (method) => {
      const { results, lacks } = await measurePart(lab, splits, { part: "manager", method }, matchingJob);
      return { method, results, lacks, matching: estimateOf(results, random.fork(method)) };
    }),
  );
  const of = (name: MethodName): (typeof measured)[number] => measured.find(({ method }) => method === name)!;
  const figures = measured.flatMap(({ method, matching }) => (matching === null ? [] : { method, matching }));
  if (figures.length === 0) {
    return unmeasured(
      `Matching needs ${of("last-exchange").lacks ?? "system turns with `acts` after the opening one"}.`,
    );
  }
  const answers = QUESTIONS.flatMap((question) => {
    const [first, second] = [of(question.first), of(question.second)];
    if (first.matching === null || second.matching === null) return [];
    return {
      ...question,
      ...compareTallies(first.results, second.results, random.fork(first.method, second.method))!,
    };
  });
  const { matching, lacks } = of("mlp");
  const headline =
    matching &&
    `The paper's manager matches ${matching.value.toFixed(1)}% of the logged system turns; the paper reports ${PAPER.learned.toFixed(1)}% on its own calls and labels.`;
  return {
    summary: [...(headline ? [headline] : []), ...answers.map((answer) => answerTo(answer, answer))],
    method: [],
    blocks: blocksOf(figures, answers),
    unmeasured: lacks === undefined ? [] : [`The managers with a user model need ${lacks}.`],
    keyFigures:
      matching === null
        ? []
        : [
            {
              title: "Matching, MLP manager",
              unit: "percent",
              figure: matching,
              baseline: { title: "last exchange", figure: of("last-exchange").matching },
              isSecondary: true,
            },
          ],
  };
}
