import type { Speaker } from "@turnwise/core-types";
import type { Smoothing } from "@turnwise/ipr-graph";
import { percentOf, quoted } from "../../measures/estimates.ts";
import type { Cell, Estimate, Findings } from "../../report/report.ts";
import { type GeneratedCall, type Generation, PAIR_NAMES, PAIRS, type Pair } from "./generation-job.ts";
import { DIHANA, LETS_GO, PAPER } from "./paper.ts";

const SIDES = { both: ["system", "user"], system: ["system"], user: ["user"] } as const;

type Side = keyof typeof SIDES;

const SIDE_NAMES = Object.keys(SIDES) as Side[];

const STRATEGIES: readonly Smoothing[] = ["existing-node", "same-act", "nearest-node"];

function turnsOf({ smoothing }: GeneratedCall, side: Side): Smoothing[] {
  return SIDES[side].flatMap((speaker: Speaker) => smoothing[speaker]);
}

function sentenceOf(rate: Estimate): string {
  const [least, most] = [LETS_GO.smoothing.both, DIHANA.smoothing.both];
  const verdict =
    rate.high < least
      ? "less than in the paper, whose finding that smoothing is heavily used does not hold as strongly here"
      : `${rate.low > most ? "more than in" : "in line with"} the paper, which finds that smoothing is heavily used`;
  return `By Eq. 5, ${quoted(rate, "%")} of generated turns need smoothing, against the paper's ${least}% and ${most}%: ${verdict}.`;
}

/** Table 4, with each strategy's share. */
export function smoothingFindings(generations: readonly Generation[]): Findings {
  const rateOf = (pair: Pair, side: Side, strategies: readonly Smoothing[]): Estimate | null =>
    percentOf(
      generations.map((generation) => generation[pair].map((call) => turnsOf(call, side))),
      (turns) => turns.filter((smoothing) => strategies.includes(smoothing)).length,
      ({ length }) => length,
    );
  const ours = PAIR_NAMES.flatMap((pair) =>
    SIDE_NAMES.map((side): Cell[] => [
      PAIRS[pair].title,
      side,
      rateOf(pair, side, STRATEGIES),
      ...STRATEGIES.map((strategy) => rateOf(pair, side, [strategy])),
    ]),
  );
  const paper = PAPER.flatMap(({ corpus, smoothing }) =>
    SIDE_NAMES.map((side): Cell[] => [`Paper, ${corpus}`, side, smoothing[side], "", "", ""]),
  );
  const overall = rateOf("uniform", "both", STRATEGIES);
  return {
    summary: overall ? [sentenceOf(overall)] : [],
    method: [],
    blocks: [
      {
        kind: "table",
        name: "smoothing",
        title: "Turns that needed smoothing (Table 4)",
        note: "A turn counts if no edge led to the node that it was chosen at. An edge with the right act counts as an edge even where the values are new.",
        columns: [
          { title: "Dialogues" },
          { title: "Side" },
          ...["Smoothing rate", "To an existing node", "Same act", "Nearest node"].map((title) => ({
            title,
            unit: "percent" as const,
          })),
        ],
        rows: [...ours, ...paper],
      },
    ],
    unmeasured: [],
  };
}
