import type { Speaker } from "@turnwise/core-types";
import type { Random } from "@turnwise/numerics";
import { percentage, ratio } from "../measures/dialogue-measure.ts";
import type { BarsBlock, PlotBlock } from "../report/report.ts";
import { quantiles } from "../statistics/index.ts";
import type { NamedSet } from "./measure-table.ts";

const MOST_STEPS = 40;
/** The few longest dialogues would squeeze all the rest to the left. */
const SHOWN_SHARE = 0.99;
const MOST_TYPES = 10;

/** Distribution functions, which need no bins and are what the Cramér–von Mises distance compares. */
export function lengthChart(sets: readonly NamedSet[], random: Random): PlotBlock {
  const longest = Math.max(
    1,
    ...sets.flatMap(({ profiles }) =>
      quantiles(
        profiles.map(({ length }) => length),
        [SHOWN_SHARE],
      ),
    ),
  );
  const step = Math.ceil(longest / MOST_STEPS);
  const limits = Array.from({ length: Math.ceil(longest / step) + 1 }, (_, at) => at * step);
  return {
    kind: "lines",
    name: "lengths",
    title: "Lengths of dialogues",
    note: "The share of dialogues that are over within so many turns, counting both sides.",
    x: { title: "Turns", unit: "count" },
    y: { title: "Dialogues", unit: "percent" },
    points: sets.flatMap(({ name, profiles }) =>
      limits.map((x) => ({ x, y: percentage(({ length }) => length <= x)(profiles, random), series: name })),
    ),
  };
}

/** Nothing, where no set has acts on that side. */
export function actChart(sets: readonly NamedSet[], side: Speaker, random: Random): BarsBlock[] {
  const labelled = sets.filter(({ profiles }) =>
    profiles.some(({ actionsByType }) => actionsByType[side].length > 0),
  );
  const weights = new Map<string, number>();
  for (const { profiles } of labelled) {
    for (const [type, count] of profiles.flatMap(({ actionsByType }) => actionsByType[side]))
      weights.set(type, (weights.get(type) ?? 0) + count / profiles.length);
  }
  const commonest = [...weights].sort(([, a], [, b]) => b - a).slice(0, MOST_TYPES);
  const bars = commonest.flatMap(([type]) => {
    const share = ratio(
      ({ actionsByType }) => actionsByType[side].find(([other]) => other === type)?.[1] ?? 0,
      ({ exchanges, userTurns }) => (side === "system" ? exchanges : userTurns),
    );
    return labelled.map(({ name, profiles }, at) => ({
      label: type,
      series: name,
      figure: share(profiles, random.fork(type, at)),
    }));
  });
  const axis = { title: `Share of ${side} turns`, unit: "percent" } as const;
  return bars.length === 0
    ? []
    : [{ kind: "bars", name: `${side}-acts`, title: `The commonest ${side} acts`, axis, bars }];
}
