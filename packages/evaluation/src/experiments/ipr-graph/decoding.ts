import { shapeOf } from "@turnwise/core-types";
import {
  GraphManager,
  graphManager,
  lacksActs,
  PAPER_GRAPH_MANAGER,
  someTurn,
  systemStates,
} from "@turnwise/dialogue";
import { Random } from "@turnwise/numerics";
import { FEWEST_CALLS } from "../../measures/estimates.ts";
import { matchingTurns } from "../../measures/matching.ts";
import { compareTallies, estimateOf, type Tally, tallyOf } from "../../measures/tallies.ts";
import { type Cell, type Findings, type TableBlock, unmeasured } from "../../report/report.ts";
import { answerTo } from "../../report/verdicts.ts";
import type { Job } from "../../study/job.ts";
import type { Lab } from "../../study/lab.ts";
import { describeSplits, type SplitName, splitsOf, trialOf } from "../../study/splits.ts";

const DECODINGS = { joint: "Eq. 1", "two-step": "Eqs. 2–3" } as const;

type Decoding = keyof typeof DECODINGS;

/** The paper's manager with the top hypothesis or a decoding, or the manager that `--manager graph` gives. */
type Contender = "top" | Decoding | "graph";

interface DecodingInput {
  readonly split: SplitName;
  readonly decodings: readonly Decoding[];
}

/** Tallies of Matching. There are none where the training part has no system acts. */
export const decodingJob: Job<DecodingInput, Partial<Record<Contender, Tally[]>>> = {
  name: "ipr-graph decoding",
  run(study, { split, decodings }) {
    const { set, test, seed } = trialOf(study, split);
    if (lacksActs(set.dialogues, "system") !== undefined) return {};
    const states = test.map((dialogue) => systemStates(dialogue, set, "manager"));
    const talliesOf = (manager: GraphManager): Tally[] =>
      test.map((dialogue, index) => {
        const matches = (turn: number): boolean =>
          shapeOf(manager.choices(states[index]![turn]!)[0]!.acts) === shapeOf(dialogue.turns[turn]!.acts);
        return tallyOf(dialogue.id, matchingTurns(dialogue).map(matches));
      });
    const random = Random.fromSeed(seed);
    const paper = graphManager(PAPER_GRAPH_MANAGER).train(set, random);
    const decoded = decodings.map((decoding) => [
      decoding,
      talliesOf(new GraphManager(paper.graph, { ...paper.settings, decoding })),
    ]);
    return {
      top: talliesOf(paper),
      graph: talliesOf(graphManager().train(set, random)),
      ...Object.fromEntries(decoded),
    };
  },
};

function tableOf(rows: readonly Cell[][]): TableBlock {
  return {
    kind: "table",
    name: "decoding",
    title: "Matching of the graph manager on held-out turns",
    note: "The paper gives no such figure. Matching rewards doing what the logged system did, which may itself have read only the top hypothesis.",
    columns: [
      { title: "Manager" },
      { title: "Matching", unit: "percent" },
      { title: "Gain over the first row", unit: "percent" },
      { title: "p", unit: "p" },
    ],
    rows,
  };
}

/** The graph manager's Matching on held-out turns, with each way to read an N-best list. */
export async function decodingFindings({ study, run }: Lab, random: Random): Promise<Findings> {
  const splits = splitsOf(study, "folds");
  const hasLists = someTurn(study.corpus.dialogues, "user", ({ heard = [] }) => heard.length > 1);
  const decodings = hasLists ? (Object.keys(DECODINGS) as Decoding[]) : [];
  const bySplit = await Promise.all(splits.map((split) => run(decodingJob, { split, decodings })));
  const talliesOf = (contender: Contender): Tally[] => bySplit.flatMap((tallies) => tallies[contender] ?? []);
  const top = talliesOf("top");
  if (
    new Set(top.filter(({ denominator }) => denominator > 0).map(({ dialogue }) => dialogue)).size <
    FEWEST_CALLS
  ) {
    return unmeasured(
      `The graph manager's Matching needs ${FEWEST_CALLS} test dialogues with system \`acts\` after the opening turn.`,
    );
  }
  const rivals = [
    ...decodings.map((contender) => ({
      contender,
      title: `The paper's, by ${DECODINGS[contender]}`,
      subject: `Reading N-best lists by ${DECODINGS[contender]}, the paper's manager`,
      against: "with the top hypothesis",
    })),
    {
      contender: "graph" as const,
      title: "Confidence labels, most alike node (--manager graph)",
      subject: "With confidence in place of values and smoothing to the most alike node, the manager",
      against: "the paper's",
    },
  ].map((rival) => {
    const tallies = talliesOf(rival.contender);
    const own = random.fork(rival.contender);
    return { ...rival, matching: estimateOf(tallies, own), ...compareTallies(tallies, top, own)! };
  });
  return {
    summary: rivals.map((rival) => answerTo(rival, rival)),
    method: [
      `Matching is tested on ${describeSplits(splits)}, with intervals from a bootstrap over dialogues.`,
    ],
    blocks: [
      tableOf([
        ["The paper's, with the top hypothesis", estimateOf(top, random.fork("top")), "", ""],
        ...rivals.map(({ title, matching, difference, p }) => [title, matching, difference, p]),
      ]),
    ],
    unmeasured: hasLists
      ? []
      : ["Decoding by Eq. 1 and by Eqs. 2–3 needs user turns with N-best meanings (`heard`)."],
  };
}
