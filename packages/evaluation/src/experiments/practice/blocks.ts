import type { Random } from "@turnwise/numerics";
import { inPercent } from "../../measures/estimates.ts";
import { type Comparison, SIGNIFICANCE } from "../../measures/tallies.ts";
import type { Block, Estimate, Findings, TableBlock } from "../../report/report.ts";
import { shownValue } from "../../report/shown-figures.ts";
import { meanInterval, pairedTest, shareInterval, sum } from "../../statistics/index.ts";
import type { Lesson, Marks } from "./jobs.ts";

/** One manager's marks against one caller. */
export interface Result {
  readonly manager: string;
  readonly caller: string;
  readonly before: Marks;
  readonly after: Marks;
}

export interface Pupil {
  readonly title: string;
  readonly lesson: Lesson;
  /** Against the default caller first. */
  readonly results: readonly Result[];
}

interface Change extends Comparison {
  readonly before: Estimate;
  readonly after: Estimate;
}

type Changes = Pick<Result, "manager" | "caller"> & Readonly<Record<keyof Marks, Change>>;

function changesOf({ manager, caller, before, after }: Result, random: Random): Changes {
  const rate = ({ successes }: Marks): Estimate =>
    inPercent(shareInterval(sum([...successes]), successes.length));
  const successes = pairedTest(after.successes, before.successes, {
    random: random.fork(manager, caller, "success"),
  });
  const turns = pairedTest(after.turns, before.turns, { random: random.fork(manager, caller, "turns") });
  return {
    manager,
    caller,
    successes: {
      before: rate(before),
      after: rate(after),
      difference: inPercent(successes.difference),
      p: successes.p,
    },
    turns: { before: meanInterval(before.turns), after: meanInterval(after.turns), ...turns },
  };
}

function changeTable(all: readonly Changes[], mark: keyof Marks): TableBlock {
  const [title, unit] =
    mark === "successes" ? (["Success", "percent"] as const) : (["Turns", "number"] as const);
  return {
    kind: "table",
    name: title.toLowerCase(),
    title: `${title} before and after practice`,
    note: "p is from a two-tailed randomisation test, paired by the caller's goal.",
    columns: [
      { title: "Manager" },
      { title: "Caller" },
      ...["Before", "After", "Change"].map((column) => ({ title: column, unit })),
      { title: "p", unit: "p" },
    ],
    rows: all.map(({ manager, caller, [mark]: { before, after, difference, p } }) => [
      manager,
      caller,
      before,
      after,
      difference,
      p,
    ]),
  };
}

function curves(pupils: readonly Pupil[]): Block[] {
  const plots = [
    { name: "success-curve", y: { title: "Success", unit: "percent" }, field: "successRate", scale: 100 },
    { name: "turns-curve", y: { title: "Turns", unit: "number" }, field: "meanTurns", scale: 1 },
  ] as const;
  return plots.map(({ name, y, field, scale }) => ({
    kind: "lines",
    name,
    title: `${y.title} as practice goes on`,
    note: "On trial calls with the caller that the manager practises with, of every behaviour. These choose the point that is kept, so the tables are the fair test.",
    x: { title: "Practice calls", unit: "count" },
    y,
    points: pupils.flatMap(({ title, lesson }) =>
      lesson.curve.map((progress) => ({ x: progress.dialogues, y: scale * progress[field], series: title })),
    ),
  }));
}

function sentenceOf({ title, lesson }: Pupil, [first, ...others]: readonly Changes[]): string {
  if (lesson.kept.dialogues === 0)
    return `${title}: practice did no better on the trial calls, so none of it is kept.`;
  const { successes, turns } = first!;
  const fromTo = ({ before, after }: Change, unit: "percent" | "number"): string =>
    `from ${shownValue(before, unit)} to ${shownValue(after, unit)}`;
  const worse = others.filter(({ successes: { difference, p } }) => difference.value < 0 && p < SIGNIFICANCE);
  const elsewhere =
    worse.length > 0
      ? ` It succeeds clearly less often with: ${[...new Set(worse.map(({ caller }) => caller))].join(", ")}.`
      : " In no other test does it succeed clearly less often.";
  return (
    `${title}: with a caller that it never met, success goes ${fromTo(successes, "percent")}` +
    `${successes.p < SIGNIFICANCE ? "" : " (no clear change)"} and turns ${fromTo(turns, "number")}, ` +
    `keeping what ${shownValue(lesson.kept.dialogues, "count")} practice calls taught.${others.length > 0 ? elsewhere : ""}`
  );
}

/** The default manager comes first. */
export function resultFindings(pupils: readonly Pupil[], random: Random): Findings {
  const changes = pupils.map(({ results }) => results.map((result) => changesOf(result, random)));
  const { successes } = changes[0]![0]!;
  return {
    summary: pupils.map((pupil, at) => sentenceOf(pupil, changes[at]!)),
    method: [],
    blocks: [
      changeTable(changes.flat(), "successes"),
      changeTable(changes.flat(), "turns"),
      ...curves(pupils),
    ],
    unmeasured: [],
    keyFigures: [
      {
        title: "Success after practice",
        unit: "percent",
        figure: successes.after,
        baseline: { title: "before", figure: successes.before },
      },
    ],
  };
}
