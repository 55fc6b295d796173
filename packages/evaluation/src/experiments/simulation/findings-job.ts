import type { Domain } from "@turnwise/dialogue";
import { Random } from "@turnwise/numerics";
import { comparisonFindings, HIGH_LEVEL_TABLE, STYLE_TABLE } from "../../comparison/findings.ts";
import { hasBargeIns } from "../../comparison/likeness.ts";
import { figureOf, measureTable, type NamedSet } from "../../comparison/measure-table.ts";
import { meanRound, type Round } from "../../comparison/round.ts";
import { BARGE_IN_RATE, LENGTH, SUCCESS } from "../../measures/dialogue-measures.ts";
import { DISTANCES, sampleOf } from "../../measures/distances.ts";
import { lackSentences } from "../../measures/needs.ts";
import { joined } from "../../report/joined.ts";
import type { Findings, TableBlock } from "../../report/report.ts";
import { shownInterval, shownValue } from "../../report/shown-figures.ts";
import { mean, sum } from "../../statistics/index.ts";
import type { Job } from "../../study/job.ts";
import { type SplitName, trialOf } from "../../study/splits.ts";
import { yardstickOf } from "./calls.ts";
import { REAL, SIMULATED } from "./jobs.ts";

/** The calls of one pair of caller and manager, split after split. */
export interface Variant extends NamedSet {
  readonly rounds: readonly Round[];
}

export interface Simulations {
  readonly splits: readonly SplitName[];
  readonly floors: readonly Round[];
  /** The default caller and manager. */
  readonly ours: Variant;
  /** How many of the first splits the other variants ran on. */
  readonly sideSplits: number;
  readonly callers: readonly Variant[];
  /** The default pair on a clear line, unless that is the only line it has. */
  readonly clear: readonly Variant[];
  /** Without the user model and with it, or none. */
  readonly managers: readonly Variant[];
}

export const CALLER_DISTANCES = ["judge", "precision", "recall"] as const;

/** Tables 6 to 8 of the user-adapted paper. It prints M8 as 0.88% and 0.93%, which are read as shares. */
const PUBLISHED = {
  styles: {
    "Paper: hand-written": [39.16, 20.08, 40.39, 0.37, 73.16, 26.84],
    "Paper: user-adapted": [35.08, 18.34, 46.37, 0.21, 79.12, 20.88],
  },
  highLevel: {
    "Paper: baseline": [89, 12.1, 77.8, 6, 1.2, 5, 39, 88],
    "Paper: user-adapted": [94, 9.3, 87.2, 3, 1.5, 4, 36, 93],
  },
};

function callerTable(
  rows: readonly (NamedSet & { round: Round })[],
  domain: Domain,
  random: Random,
): TableBlock {
  const measures = [SUCCESS, LENGTH, ...(hasBargeIns(rows) ? [BARGE_IN_RATE] : [])];
  const distances = CALLER_DISTANCES.filter((name) => rows.some(({ round }) => round[name]));
  return {
    kind: "table",
    name: "callers",
    title: "Each caller against the default manager",
    note: "The papers' methods choose what kind of thing to say, and when. Goals, values and hanging up are the same for all. Every row is from the same splits, which may be fewer than above.",
    columns: [
      { title: "Caller" },
      ...[...distances.map((name) => DISTANCES[name]), ...measures].map(({ title, unit }) => ({
        title,
        unit,
      })),
    ],
    rows: rows.map(({ name, profiles, round }, at) => [
      name,
      ...distances.map((distance) => round[distance] ?? ""),
      ...measures.map((measure) => figureOf(measure, profiles, domain, random.fork(measure.title, at))),
    ]),
  };
}

function successSentences(sets: readonly NamedSet[], domain: Domain, random: Random): string[] {
  return sets.flatMap(({ profiles }) => {
    const figure = figureOf(SUCCESS, profiles, domain, random);
    return figure === null
      ? []
      : `${shownValue(figure, "percent")} ${shownInterval(figure, "percent")}`.trim();
  });
}

/** It does not say again what is missing where `told` has. */
function managerFindings(
  managers: readonly NamedSet[],
  told: Findings,
  domain: Domain,
  random: Random,
): Findings {
  const standIn = "Simulated callers stand in for the paper's people.";
  const tables = [
    {
      ...HIGH_LEVEL_TABLE,
      name: "managers-high-level",
      title: "The manager of MLPs, without and with the user model (Table 8)",
      note: `${standIn} Each manager takes ${managers[0]!.profiles.length} calls here and about 60 in the paper, so M3 and M4 are not on one scale. Turns count both sides here; the paper does not say.`,
      published: PUBLISHED.highLevel,
    },
    {
      ...STYLE_TABLE,
      name: "managers-act-styles",
      title: "Their kinds of act (Tables 6 and 7)",
      note: `${standIn} The paper sets its manager against the hand-written one, and labels acts in its own way.`,
      published: PUBLISHED.styles,
    },
  ].map((plan) => measureTable(plan, managers, domain, random));
  const [without, withModel] = successSentences(managers, domain, random);
  return {
    summary: withModel
      ? [
          `With simulated callers in the place of people, the manager of MLPs succeeds in ${withModel} of calls with the user model and ${without} without; the paper reports 94% and 89%.`,
        ]
      : [],
    method: [],
    blocks: tables.flatMap(({ blocks }) => blocks),
    unmeasured: lackSentences(
      tables
        .flatMap(({ lacks }) => lacks)
        .filter(([, what]) => !told.unmeasured.some((sentence) => sentence.includes(what))),
    ),
  };
}

/** Clustering and resampling take a while, so they too are a job. */
export const findingsJob: Job<Simulations, Findings> = {
  name: "simulation findings",
  run(study, { splits, floors, ours, sideSplits, callers, clear, managers }) {
    const random = Random.fromSeed(study.seed).fork("simulation", "findings");
    const yardstick = yardstickOf(study);
    const { domain } = yardstick;
    const tests = splits.map((split) => trialOf(study, split).test);
    const realOf = (count: number): NamedSet => ({
      name: REAL,
      profiles: sampleOf([...new Set(tests.slice(0, count).flat())], yardstick).profiles,
    });
    const overSplits = (rounds: readonly Round[], real: NamedSet): Round =>
      meanRound(rounds, real.profiles.length / mean(tests.map(({ length }) => length)));
    const real = realOf(splits.length);
    const comparison = comparisonFindings(
      {
        sets: [real, { name: SIMULATED, profiles: ours.profiles }],
        distances: overSplits(ours.rounds, real),
        floor: overSplits(floors, real),
      },
      yardstick,
      random,
    );
    const sideReal = realOf(sideSplits);
    const sideCalls = sum(tests.slice(0, sideSplits).map(({ length }) => length));
    const rows = [
      { ...sideReal, name: "Real callers (the floor)", rounds: floors },
      { ...ours, profiles: ours.profiles.slice(0, sideCalls) },
      ...callers,
      ...clear,
    ].map((variant) => ({ ...variant, round: overSplits(variant.rounds.slice(0, sideSplits), sideReal) }));
    const others: Findings = {
      summary: successSentences(clear, domain, random).map(
        (figure) => `With no recognition errors, ${figure} of simulated calls succeed.`,
      ),
      method: [],
      blocks: [callerTable(rows, domain, random)],
      unmeasured: [],
    };
    const all = joined([
      comparison,
      others,
      ...(managers.length > 0 ? [managerFindings(managers, comparison, domain, random)] : []),
    ]);
    return { ...all, headline: comparison.headline };
  },
};
