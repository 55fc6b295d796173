import type { Random } from "@turnwise/numerics";
import type { Measure } from "../measures/dialogue-measure.ts";
import {
  BARGE_IN_RATE,
  COMPLETION_MEASURES,
  HIGH_LEVEL_MEASURES,
  LENGTH,
  STYLE_MEASURES,
  SUCCESS,
} from "../measures/dialogue-measures.ts";
import { DISTANCES } from "../measures/distances.ts";
import { FEWEST_CALLS } from "../measures/estimates.ts";
import { lackSentences } from "../measures/needs.ts";
import type { Yardstick } from "../measures/profile.ts";
import { PARAMETERS } from "../measures/table-2-parameters.ts";
import type { Findings, KeyFigure } from "../report/report.ts";
import { shownValue } from "../report/shown-figures.ts";
import { actChart, lengthChart } from "./charts.ts";
import { clusterFindings } from "./clusters.ts";
import { BARGE_INS_LACKED, hasBargeIns, judgeSentence, likenessOf, type Match } from "./likeness.ts";
import { figureOf, type Lack, measureTable, type TablePlan } from "./measure-table.ts";

export const STYLE_TABLE: TablePlan = {
  name: "act-styles",
  title: "Kinds of act (Tables 6 and 7)",
  note: "The `S_` rows are shares of the system's actions, and the others of both sides'. An action is an act type in a turn.",
  measures: STYLE_MEASURES,
};

export const HIGH_LEVEL_TABLE: TablePlan = {
  name: "high-level",
  title: "High-level measures (Table 8)",
  note: "Turns count both sides. Dialogues differ if their runs of shapes do, so M3 and M4 depend on how many there are.",
  measures: HIGH_LEVEL_MEASURES,
};

const PARAMETER_TABLE: TablePlan = {
  name: "parameters",
  title: "Dialogue parameters (Table 2)",
  note: "Means over dialogues, under the user-adapted paper's names. A count is of turns, and a percentage of exchanges.",
  measures: PARAMETERS,
};

function successRule({ usesGoals, database }: Yardstick): string {
  if (!usesGoals)
    return "Not every set has goals, so in all of them a dialogue succeeds if the caller heard a result.";
  return database === undefined
    ? "A dialogue succeeds if the system gave a result after the caller had stated their goal, and last said nothing against it. With `--database`, the result itself is checked."
    : "A dialogue succeeds if the system offered a row that meets the caller's goal, and told what they asked of it.";
}

/** The report on two sets of dialogues, but for their transcripts. */
export function comparisonFindings(match: Match, yardstick: Yardstick, random: Random): Findings {
  const { domain } = yardstick;
  const { sets } = match;
  const [first, second] = sets;
  const headlines = hasBargeIns(sets) ? [SUCCESS, LENGTH, BARGE_IN_RATE] : [SUCCESS, LENGTH];
  const overview: TablePlan = {
    name: "overview",
    title: "The two sets",
    note: "Turns count both sides. As in the graph paper, a task is complete if the system gave a result, and a dialogue closes if its last exchange has a goodbye or a result.",
    measures: [
      { title: "Dialogues", unit: "count", needs: [], estimate: ({ length }) => length },
      ...headlines,
      ...COMPLETION_MEASURES,
    ],
  };
  const likeness = likenessOf(match, domain);
  const tables = [overview, PARAMETER_TABLE, STYLE_TABLE, HIGH_LEVEL_TABLE].map((plan) =>
    measureTable(plan, sets, domain, random),
  );
  const clusters = clusterFindings(sets, domain, random.fork("clusters"));

  const keyFigureOf = (measure: Measure): KeyFigure[] => {
    const { title, unit } = measure;
    const [baseline, figure] = sets.map(({ profiles }, column) =>
      figureOf(measure, profiles, domain, random.fork(title, column)),
    );
    if (baseline == null || figure == null) return [];
    return [
      {
        title: `${title}: ${second.name}`,
        unit,
        figure,
        baseline: { title: first.name, figure: baseline },
        isSecondary: measure !== SUCCESS,
      },
    ];
  };
  const contrasts = headlines.flatMap((measure) =>
    keyFigureOf(measure).map((key) => ({ ...key, subject: measure.title.toLowerCase() })),
  );
  const auc = likeness.distances.judge;
  const floor = { title: `${first.name} against ${first.name}`, figure: likeness.floor.judge ?? null };
  const lacks: Lack[] = [
    ...(hasBargeIns(sets) ? [] : [[BARGE_IN_RATE.title, BARGE_INS_LACKED] as const]),
    ...[likeness, ...tables].flatMap((part) => part.lacks),
    ...(sets.some(({ profiles }) => profiles.length < FEWEST_CALLS)
      ? [["An interval", `${FEWEST_CALLS} dialogues`] as const]
      : []),
  ];
  const contrast = contrasts.map(
    ({ subject, unit, figure, baseline }) =>
      `${subject} ${shownValue(figure, unit)} against ${shownValue(baseline!.figure, unit)}`,
  );
  return {
    summary: [
      ...(auc ? [judgeSentence(sets, auc, floor.figure)] : []),
      `“${second.name}” against “${first.name}”: ${contrast.join(", ")}.`,
      ...clusters.summary,
    ],
    method: [
      ...(contrasts.some(({ subject }) => subject === "success") ? [successRule(yardstick)] : []),
      "Intervals are 95%, and treat each dialogue as one observation. Tables 2 to 8 are those of the user-adapted paper.",
    ],
    blocks: [
      ...likeness.blocks,
      ...tables[0]!.blocks,
      lengthChart(sets, random),
      ...actChart(sets, "user", random.fork("user acts")),
      ...actChart(sets, "system", random.fork("system acts")),
      ...tables[1]!.blocks,
      ...clusters.blocks,
      ...tables.slice(2).flatMap(({ blocks }) => blocks),
    ],
    unmeasured: [...lackSentences(lacks), ...clusters.unmeasured],
    keyFigures: [
      ...(auc
        ? [{ title: DISTANCES.judge.title, unit: DISTANCES.judge.unit, figure: auc, baseline: floor }]
        : []),
      ...contrasts.map(({ subject: _, ...key }) => key),
    ],
    headline: auc ? { judgeAuc: auc.value } : {},
  };
}
