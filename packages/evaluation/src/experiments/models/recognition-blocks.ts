import { countSharing } from "@turnwise/dialogue";
import type { RecognitionScore, RecognizedTurn } from "../../measures/recognition-job.ts";
import type { HeatmapBlock, PlotBlock } from "../../report/report.ts";
import { type Calibration, calibration } from "../../statistics/index.ts";
import type { Entrant } from "./contest.ts";

const CONFUSED_SHAPES = 10;
const OTHER_SHAPES = "(others)";

/** A bin with fewer turns shows only noise. */
const FEWEST_IN_BIN = 10;

function turnsOf({ scores }: Entrant<RecognitionScore>): RecognizedTurn[] {
  return scores.flatMap(({ turns }) => turns);
}

export function calibrationOf(entrant: Entrant<RecognitionScore>): Calibration {
  const turns = turnsOf(entrant);
  return calibration(
    turns.map(({ p }) => p),
    turns.map(({ isRight }) => isRight),
  );
}

export function calibrationPlot(entrants: readonly Entrant<RecognitionScore>[]): PlotBlock[] {
  const points = entrants.flatMap((entrant) =>
    calibrationOf(entrant)
      .bins.filter(({ count }) => count >= FEWEST_IN_BIN)
      .map(({ confidence, accuracy }) => ({ x: 100 * confidence, y: 100 * accuracy, series: entrant.title })),
  );
  if (points.length === 0) return [];
  return [
    {
      kind: "lines",
      name: "calibration",
      title: "How far each recognizer's confidence can be trusted",
      note: "On the diagonal, a verdict given with 70% confidence is right 70% of the time.",
      x: { title: "Confidence", unit: "percent" },
      y: { title: "Right", unit: "percent" },
      diagonal: true,
      points,
    },
  ];
}

export function confusionMap(entrant: Entrant<RecognitionScore>): HeatmapBlock[] {
  const errors = turnsOf(entrant).filter(({ isRight }) => !isRight);
  if (errors.length === 0) return [];
  const commonest = [...countSharing(errors.map(({ meant, recognized }) => [meant, recognized]))]
    .sort(([, a], [, b]) => b - a)
    .slice(0, CONFUSED_SHAPES)
    .map(([shape]) => shape);
  const shapes = [...commonest, OTHER_SHAPES];
  const named = (shape: string): string => (commonest.includes(shape) ? shape : OTHER_SHAPES);
  const cells = shapes.flatMap((y) =>
    shapes.map((x) => ({
      x,
      y,
      count: errors.filter(({ meant, recognized }) => named(meant) === y && named(recognized) === x).length,
    })),
  );
  return [
    {
      kind: "heatmap",
      name: "confusions",
      title: "The default recognizer's errors",
      note: "On the diagonal the shape is right and a value is wrong. Speech outside the grammar (unknown) has no right answer.",
      x: { title: "Recognized" },
      y: { title: "Meant" },
      cells: cells.filter(({ count }) => count > 0),
    },
  ];
}
