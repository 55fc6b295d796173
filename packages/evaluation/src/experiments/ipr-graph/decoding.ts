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
import { matchingTurns } from "../../measures/matching.ts";
import { compareTallies, estimateOf, type Tally, tallyOf } from "../../measures/tallies.ts";
import { type Cell, type Findings, unmeasured } from "../../report/report.ts";
import type { Job } from "../../study/job.ts";
import type { Lab } from "../../study/lab.ts";
import { describeSplits, type SplitName, splitsOf, trialOf } from "../../study/splits.ts";
import { answerTo } from "../user-adapted/managers.ts";
import { FEWEST_CALLS } from "./estimates.ts";

const MANAGERS = [
  { title: "Values, nearest to closing (the paper's)", options: PAPER_GRAPH_MANAGER },
  { title: "Confidence, most alike node (--manager graph)", options: {} },
] as const;

const DECODINGS = { top: "Top hypothesis", joint: "Eq. 1", "two-step": "Eqs. 2–3" } as const;

type Decoding = keyof typeof DECODINGS;

/** Tallies of Matching by manager, then by decoding. None where the training part has no system acts. */
export const decodingJob: Job<
  { readonly split: SplitName; readonly decodings: readonly Decoding[] },
  Tally[][][]
> = {
  name: "ipr-graph decoding",
  run(study, { split, decodings }) {
    const { set, test, seed } = trialOf(study, split);
    if (lacksActs(set.dialogues, "system") !== undefined) return [];
    const states = test.map((dialogue) => systemStates(dialogue, set, "manager"));
    return MANAGERS.map(({ options }) => {
      const { graph, settings } = graphManager(options).train(set, Random.fromSeed(seed));
      return decodings.map((decoding) => {
        const manager = new GraphManager(graph, { ...settings, decoding });
        return test.map((dialogue, index) => {
          const matches = (turn: number): boolean =>
            shapeOf(manager.choices(states[index]![turn]!)[0]!.acts) === shapeOf(dialogue.turns[turn]!.acts);
          return tallyOf(dialogue.id, matchingTurns(dialogue).map(matches));
        });
      });
    });
  },
};

/** The graph manager's Matching on held-out turns, with each way to read an N-best list. The paper measures none. */
export async function decodingFindings({ study, run }: Lab, random: Random): Promise<Findings> {
  const splits = splitsOf(study, "folds");
  const hasLists = someTurn(study.corpus.dialogues, "user", ({ heard = [] }) => heard.length > 1);
  const decodings = hasLists ? (Object.keys(DECODINGS) as Decoding[]) : (["top"] as const);
  const bySplit = await Promise.all(splits.map((split) => run(decodingJob, { split, decodings })));
  const talliesOf = (manager: number, decoding: number): Tally[] =>
    bySplit.flatMap((tallies) => tallies[manager]?.[decoding] ?? []);
  const tested = new Set(
    talliesOf(0, 0)
      .filter(({ denominator }) => denominator > 0)
      .map(({ dialogue }) => dialogue),
  );
  if (tested.size < FEWEST_CALLS) {
    return unmeasured(
      `The graph manager's Matching needs ${FEWEST_CALLS} test dialogues with system \`acts\` after the opening turn.`,
    );
  }

  const summary: string[] = [];
  const rows = MANAGERS.flatMap(({ title, options }, manager) =>
    decodings.map((decoding, index): Cell[] => {
      const tallies = talliesOf(manager, index);
      const matching = estimateOf(tallies, random.fork(manager, decoding));
      if (decoding === "top") return [title, DECODINGS.top, matching, "", ""];
      const gain = compareTallies(tallies, talliesOf(manager, 0), random.fork(manager, decoding, "gain"))!;
      if (options === PAPER_GRAPH_MANAGER) {
        summary.push(
          answerTo(
            {
              subject: `Reading N-best lists by ${DECODINGS[decoding]}, the paper's manager`,
              against: "with the top hypothesis",
            },
            gain,
          ),
        );
      }
      return [title, DECODINGS[decoding], matching, gain.difference, gain.p];
    }),
  );
  return {
    summary,
    method: [
      `Matching is tested on ${describeSplits(splits)}, with intervals from a bootstrap over dialogues.`,
    ],
    blocks: [
      {
        kind: "table",
        name: "decoding",
        title: "Matching of the graph manager on held-out turns",
        note: "The paper gives no such figure. Matching rewards doing what the logged system did, which may itself have read only the top hypothesis.",
        columns: [
          { title: "Graph" },
          { title: "Reading" },
          { title: "Matching", unit: "percent" },
          { title: "Gain over the top hypothesis", unit: "percent" },
          { title: "p", unit: "p" },
        ],
        rows,
      },
    ],
    unmeasured: hasLists
      ? []
      : ["Decoding by Eq. 1 and by Eqs. 2–3 needs user turns with N-best meanings (`heard`)."],
  };
}
