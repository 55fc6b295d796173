import { type Domain, hasResults } from "@turnwise/dialogue";
import type { CallFacts } from "../../measures/call-facts.ts";
import { FEWEST_CALLS, type Groups, meanOf, percentOf, quoted } from "../../measures/estimates.ts";
import type { Cell, Estimate, Findings, TableBlock } from "../../report/report.ts";
import { mean, meanInterval } from "../../statistics/index.ts";
import { type GeneratedCall, type Generation, PAIR_NAMES, PAIRS, type Pair } from "./generation-job.ts";
import { DIHANA, LETS_GO, PAPER } from "./paper.ts";

/** A row of Table 3. */
interface Figures {
  readonly completion: Estimate | null;
  readonly length: Estimate;
  readonly closing: Estimate;
  readonly completionIfClosing: Estimate | null;
  readonly lengthIfClosing: Estimate | null;
}

const lengthOf = ({ length }: CallFacts): number => length;

function figuresOf(groups: Groups<CallFacts>, canComplete: boolean): Figures {
  const completionOf = (calls: Groups<CallFacts>): Estimate | null =>
    canComplete ? percentOf(calls, ({ givesResult }) => givesResult) : null;
  const closed = groups.map((calls) => calls.filter(({ closes }) => closes));
  return {
    completion: completionOf(groups),
    length: meanOf(groups, lengthOf)!,
    closing: percentOf(groups, ({ closes }) => closes)!,
    completionIfClosing: completionOf(closed),
    lengthIfClosing: meanOf(closed, lengthOf),
  };
}

function table3(ours: readonly (readonly [string, Figures])[]): TableBlock {
  const paperRows = PAPER.flatMap(({ corpus, real, generated, generatedClosing: closing }): Cell[][] => [
    [`Paper, ${corpus}: real`, real.completion, real.length, "", "", ""],
    [
      `Paper, ${corpus}: generated`,
      generated.completion,
      generated.length,
      "",
      closing?.completion ?? "",
      closing?.length ?? "",
    ],
  ]);
  return {
    kind: "table",
    name: "dialogues",
    title: "Task completion and dialogue length (Table 3)",
    note:
      "A task is complete if the system gave a result. A dialogue reaches a closing state if its last exchange has a " +
      "goodbye or a result, so where callers hang up with no goodbye, those that close are complete by definition.",
    columns: [
      { title: "Dialogues" },
      { title: "Task completion", unit: "percent" },
      { title: "Turns", unit: "number" },
      { title: "Reach a closing state", unit: "percent" },
      { title: "Task completion of those", unit: "percent" },
      { title: "Turns of those", unit: "number" },
    ],
    rows: [
      ...ours.map(([title, row]) => [
        title,
        row.completion,
        row.length,
        row.closing,
        row.completionIfClosing,
        row.lengthIfClosing,
      ]),
      ...paperRows,
    ],
  };
}

function choiceTable(generations: readonly Generation[]): TableBlock {
  return {
    kind: "table",
    name: "user-choice",
    title: "The user's choice: Eq. 4 against Eq. 5",
    note: "Dialogues differ if their runs of shapes do. Under Eq. 4, only hanging up and the system's results are left to chance.",
    columns: [
      { title: "Choice" },
      { title: "Different dialogues", unit: "percent" },
      { title: "Stopped by the turn limit", unit: "percent" },
    ],
    rows: PAIR_NAMES.map((pair) => {
      const groups = generations.map((generation) => generation[pair]);
      return [
        PAIRS[pair].title,
        percentOf(groups, ({ isNew }) => isNew),
        percentOf(groups, ({ isCutShort }) => isCutShort),
      ];
    }),
  };
}

function completionSentence(generated: Estimate, real: Estimate): string {
  const paper = LETS_GO.generated.completion;
  const verdict =
    generated.high < paper
      ? "does not hold"
      : generated.value >= paper
        ? "holds"
        : "is neither borne out nor ruled out";
  return (
    `By Eq. 5, the system gives a result in ${quoted(generated, "%")} of generated dialogues, against ${quoted(real, "%")} of real ones: ` +
    `the paper's finding of ${paper}% to ${DIHANA.generated.completion}% ${verdict} here.`
  );
}

/** Lengths are alike if they differ by no more than this share of the real one. */
const ALIKE_WITHIN = 0.25;

export function lengthSentence(generated: Estimate, real: Estimate): string {
  const isApart = generated.high < real.low || generated.low > real.high;
  const isNear = Math.abs(generated.value - real.value) <= ALIKE_WITHIN * real.value;
  const verdict = isApart
    ? `they are clearly ${generated.value < real.value ? "shorter" : "longer"}, so the paper's finding that the two are alike does not hold here`
    : isNear
      ? "the intervals overlap, as they would if the two were alike as the paper finds"
      : "the intervals are too wide to tell whether the two are alike, as the paper finds";
  return `Generated dialogues last ${quoted(generated, " turns")} and real ones ${quoted(real, "")}: ${verdict}.`;
}

/** Paired by halving, since both rules walk the same graphs. */
function choiceSentence(generations: readonly Generation[], canComplete: boolean): string {
  const gain = (test: (call: GeneratedCall) => boolean): Estimate => {
    const percent = (calls: readonly GeneratedCall[]): number =>
      100 * mean(calls.map((call) => Number(test(call))));
    return meanInterval(generations.map(({ uniform, likeliest }) => percent(uniform) - percent(likeliest)));
  };
  const variety = gain(({ isNew }) => isNew);
  const completion = canComplete
    ? `, and task completion by ${quoted(
        gain(({ givesResult }) => givesResult),
        " points",
      )}`
    : "";
  return (
    `Eq. 5 in place of Eq. 4 changes the share of different dialogues by ${quoted(variety, " points")}${completion}: ` +
    `the paper's claim that it gives more variety ${variety.low > 0 ? "holds" : "is not borne out"} here.`
  );
}

function proportionalSentence({ completion, length }: Figures): string {
  const completed = completion ? `, and ${quoted(completion, "%")} have a result` : "";
  return `With replies drawn in proportion and smoothing to the most alike node, dialogues last ${quoted(length, " turns")}${completed}.`;
}

/** Table 3, and Eq. 4 against Eq. 5. */
export function dialogueFindings(
  realCalls: readonly CallFacts[],
  generations: readonly Generation[],
  domain: Domain,
): Findings {
  const canComplete = hasResults(domain);
  const real = figuresOf([realCalls], canComplete);
  const generated = PAIR_NAMES.map(
    (pair) =>
      [
        `Generated: ${PAIRS[pair].title}`,
        figuresOf(
          generations.map((each) => each[pair]),
          canComplete,
        ),
      ] as const,
  );
  const of = (pair: Pair): Figures => generated[PAIR_NAMES.indexOf(pair)]![1];
  const byEquation5 = of("uniform");
  const rows = [["Real", real] as const, ...generated];
  const { completion } = byEquation5;
  return {
    summary: [
      ...(completion && real.completion ? [completionSentence(completion, real.completion)] : []),
      lengthSentence(byEquation5.length, real.length),
      choiceSentence(generations, canComplete),
      proportionalSentence(of("proportional")),
    ],
    method: [],
    blocks: [table3(rows), choiceTable(generations)],
    unmeasured: [
      ...(canComplete
        ? []
        : ['Task completion needs a system act with the role "result"; a domain file can name one.']),
      ...(rows.some(([, { lengthIfClosing }]) => lengthIfClosing === null)
        ? [
            `Figures for dialogues that reach a closing state need ${FEWEST_CALLS} that end with a goodbye or a result.`,
          ]
        : []),
    ],
    keyFigures: completion
      ? [
          {
            title: "Task completion, graph against graph",
            unit: "percent",
            figure: completion,
            baseline: { title: "real dialogues", figure: real.completion },
            isSecondary: true,
          },
        ]
      : [],
  };
}
