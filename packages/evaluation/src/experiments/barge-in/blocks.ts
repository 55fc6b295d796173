import type { BarsBlock, Cell, Figure, TableBlock } from "../../report/report.ts";
import { PAPER } from "./paper.ts";
import { CALLERS, PLACES, RECOGNIZERS, type ScoreName, type Scores, TURN_KINDS } from "./scores.ts";

type Bar = readonly [name: ScoreName, label: string, series?: string];
type Row = readonly [name: ScoreName, label: string, paper?: number];

const ACCURACY = { title: "Recognition accuracy", unit: "percent" } as const;

export function percentFigure(scores: Scores, name: ScoreName): Figure {
  return scores.figure(name, 100);
}

function barsOf(scores: Scores, bars: readonly Bar[]): BarsBlock["bars"] {
  return bars
    .map(([name, label, series]) => ({ label, series, figure: percentFigure(scores, name) }))
    .filter(({ figure }) => figure !== null);
}

function besidePaper(
  scores: Scores,
  heading: string,
  unit: "percent" | "bits" | "seconds",
  rows: readonly Row[],
): Pick<TableBlock, "kind" | "columns" | "rows"> {
  return {
    kind: "table",
    columns: [{ title: heading }, { title: "Here", unit }, { title: "Paper", unit }],
    rows: rows.flatMap(([name, label, paper]): Cell[][] => {
      const figure = unit === "percent" ? percentFigure(scores, name) : scores.figure(name);
      return figure === null ? [] : [[label, figure, paper ?? ""]];
    }),
  };
}

export function recognitionBlocks(scores: Scores): BarsBlock[] {
  const hasBargeIns = scores.value("full context") !== undefined;
  const kinds = hasBargeIns ? TURN_KINDS : TURN_KINDS.slice(0, 1);
  const figure2: BarsBlock = {
    kind: "bars",
    name: "recognition",
    title: "Recognition with and without barge-in (Figure 2)",
    note: "Semi-random takes any hypothesis of the N-best list. The ceiling takes a right one, or silence, where it can. The paper's chart has the same order, and its text gives no figures for the bars.",
    axis: ACCURACY,
    bars: barsOf(
      scores,
      RECOGNIZERS.flatMap((name) => kinds.map((kind): Bar => [`${name}, ${kind}`, name, kind])),
    ),
  };
  const figure3: BarsBlock = {
    kind: "bars",
    name: "context",
    title: "Barge-ins recognized from partial and full context (Figure 3)",
    note: "Partial context is the prompt up to the barge-in, and the paper gains 4.6% by it. Each recognizer is trained on the context that it is tested on, and both know that the user broke in.",
    axis: ACCURACY,
    bars: barsOf(scores, [
      ["Bayes nets, with barge-in", "Partial context"],
      ["full context", "Full context"],
    ]),
  };
  return hasBargeIns ? [figure2, figure3] : [figure2];
}

export function simulationBlocks(scores: Scores): (BarsBlock | TableBlock)[] {
  return [
    {
      ...besidePaper(scores, "Simulation", "bits", [
        ["divergence with barge-in", "With barge-in", PAPER.divergence.with],
        ["divergence without barge-in", "Without barge-in", PAPER.divergence.without],
      ]),
      name: "divergence",
      title: "KL divergence from real to simulated turns (Table 4)",
      note: "Over pairs of the system's shape, as far as it was heard, and the user's, with 0.5 added to each count. Only a caller who breaks in can give the pairs of a prompt cut short. The paper states neither its smoothing nor its unit, so compare which is lower, not the figures.",
    },
    {
      ...besidePaper(scores, "Callers", "percent", [
        ["Real barge-ins", "Real", PAPER.bargeIns],
        ["Simulated barge-ins", "Simulated, sampling when to speak"],
        ["Arg-max barge-ins", "Simulated, by Algorithm 2's arg max"],
      ]),
      name: "barge-in-rates",
      title: "User turns that are barge-ins",
    },
    {
      kind: "bars",
      name: "barge-in-places",
      title: "The act of a prompt over which callers break in",
      axis: { title: "Share of barge-ins", unit: "percent" },
      bars: barsOf(
        scores,
        PLACES.flatMap((place) =>
          CALLERS.map((caller): Bar => [`${caller} barge-ins over the ${place} act`, place, caller]),
        ),
      ),
    },
  ];
}

export function durationBlock(scores: Scores): TableBlock {
  return {
    ...besidePaper(scores, "Mean", "seconds", [
      ["seconds without barge-in", "System turn without a barge-in", PAPER.seconds.without],
      ["seconds with barge-in", "System turn with a barge-in, as far as it played", PAPER.seconds.with],
      ["seconds if let finish", "The same turn had it finished, by the regressor"],
      ["error from words", "Absolute error of the regressor, from a turn's words"],
      ["error from acts", "Absolute error of the regressor, from its acts alone"],
      ["error from the mean", "Absolute error of guessing the mean"],
    ]),
    name: "durations",
    title: "Durations",
    note: "Errors are on uninterrupted test turns. The networks' duration feature comes from the acts alone.",
  };
}
