import type { PartName } from "@turnwise/dialogue";
import type { Random } from "@turnwise/numerics";
import { measurePart, type ScoringJob } from "../../measures/measure-part.ts";
import { compareTallies, estimateOf, SIGNIFICANCE, type Tally } from "../../measures/tallies.ts";
import type { Axis, Block, Estimate, Figure, KeyFigure } from "../../report/report.ts";
import type { Lab } from "../../study/lab.ts";
import type { SplitName } from "../../study/splits.ts";

/** The methods of one part, measured on the same turns. */
export interface Contest<Score> {
  readonly name: string;
  readonly part: PartName;
  readonly job: ScoringJob<Score>;
  /** Titles by method: `default` first, then the papers', and the baseline last. */
  readonly methods: Readonly<Record<string, string>>;
  readonly measure: Required<Axis>;
  readonly tally: (score: Score) => Tally;
}

export interface Entrant<Score> {
  readonly method: string;
  readonly title: string;
  readonly scores: readonly Score[];
  readonly figure: Estimate;
}

export interface Standing<Score> {
  /** Those that the corpus supports, in the contest's order. */
  readonly entrants: readonly Entrant<Score>[];
  /** What the default model would need, if the corpus does not support it. */
  readonly lacks?: string;
}

export function scaleOf({ unit }: Axis): number {
  return unit === "percent" ? 100 : 1;
}

export async function hold<Score>(
  contest: Contest<Score>,
  lab: Lab,
  splits: readonly SplitName[],
  random: Random,
): Promise<Standing<Score>> {
  const { part, job, tally, measure } = contest;
  const measured = await Promise.all(
    Object.entries(contest.methods).map(async ([method, title]) => {
      const { results: scores, lacks } = await measurePart(lab, splits, { part, method }, job);
      return {
        method,
        title,
        scores,
        lacks,
        figure: estimateOf(scores.map(tally), random.fork(method), scaleOf(measure)),
      };
    }),
  );
  const { lacks, figure } = measured[0]!;
  if (figure === null) return { entrants: [], lacks: lacks ?? "test dialogues with turns to score" };
  return {
    entrants: measured.flatMap((each) => (each.figure === null ? [] : { ...each, figure: each.figure })),
  };
}

/** A further column of a contest's table. */
export interface Extra<Score> extends Required<Axis> {
  readonly figure: (entrant: Entrant<Score>) => Figure;
}

export interface Outcome {
  /** How the default stands against the best of the rest. */
  readonly sentence: string;
  readonly blocks: readonly Block[];
  readonly keyFigure: KeyFigure;
}

export function outcomeOf<Score>(
  { name, measure, tally }: Contest<Score>,
  entrants: readonly Entrant<Score>[],
  extras: readonly Extra<Score>[],
  random: Random,
): Outcome {
  const [ours, ...others] = entrants as [Entrant<Score>, ...Entrant<Score>[]];
  const sign = measure.unit === "bits" ? -1 : 1;
  const tests = others.map((other) => ({
    other,
    ...compareTallies(
      ours.scores.map(tally),
      other.scores.map(tally),
      random.fork("test", other.method),
      scaleOf(measure),
    )!,
  }));
  const closest = tests.toSorted((a, b) => sign * (a.difference.value - b.difference.value))[0];
  const baseline = others.at(-1);
  const shown = ({ figure }: Entrant<Score>): string =>
    measure.unit === "bits" ? `${figure.value.toFixed(2)} bits` : `${figure.value.toFixed(1)}%`;
  const standing = ({ difference, p, other }: (typeof tests)[number]): string => {
    const verdict =
      p >= SIGNIFICANCE
        ? "not clearly apart from"
        : sign * difference.value > 0
          ? "better than"
          : "worse than";
    return `, ${verdict} the best other method (${other.title}: ${shown(other)})`;
  };
  const extraFigures = extras.map((extra) => entrants.map(extra.figure));
  const measurable = extras.flatMap((extra, at) =>
    extraFigures[at]![0] === null ? [] : { extra, figures: extraFigures[at]! },
  );
  return {
    sentence: `${measure.title} is ${shown(ours)}${closest === undefined ? "" : standing(closest)}.`,
    keyFigure: {
      ...measure,
      figure: ours.figure,
      baseline: baseline && { title: baseline.title, figure: baseline.figure },
    },
    blocks: [
      {
        kind: "bars",
        name: `${name}-chart`,
        title: `${measure.title}, with 95% intervals`,
        note: sign < 0 ? "Lower is better." : undefined,
        axis: measure,
        bars: entrants.map(({ title, figure }) => ({ label: title, figure })),
      },
      {
        kind: "table",
        name,
        title: `${measure.title} of each method`,
        note: "The difference is the default's figure less the row's; p is from a two-tailed randomisation test, paired by dialogue.",
        columns: [
          { title: "Method" },
          measure,
          ...measurable.map(({ extra: { title, unit } }) => ({ title, unit })),
          { title: "Difference", unit: measure.unit },
          { title: "p", unit: "p" },
        ],
        rows: entrants.map(({ title, figure }, at) => [
          title,
          figure,
          ...measurable.map(({ figures }) => figures[at]!),
          tests[at - 1]?.difference ?? "",
          tests[at - 1]?.p ?? "",
        ]),
      },
    ],
  };
}
