import { type Dialogue, meaningKey, shapeOf, skeletonOf, triplesOf } from "@turnwise/core-types";
import type { Random } from "@turnwise/numerics";
import type { Estimate, Unit } from "../report/report.ts";
import {
  bootstrapInterval,
  cramerVonMises,
  ratioInterval,
  rocAuc,
  shareInterval,
  sum,
} from "../statistics/index.ts";
import type { Amount } from "./dialogue-measure.ts";
import { SUCCESS } from "./dialogue-measures.ts";
import { inPercent } from "./estimates.ts";
import { judge } from "./judge.ts";
import { actsOn, type Need, someDialogue } from "./needs.ts";
import { type Profile, profileOf, spokenTurns, type Yardstick } from "./profile.ts";

/** Dialogues, and the profile of each. */
export interface Sample {
  readonly dialogues: readonly Dialogue[];
  readonly profiles: readonly Profile[];
}

export interface Pairing {
  readonly first: Sample;
  readonly second: Sample;
  /** What the second could have copied. */
  readonly sources: readonly Dialogue[];
}

/** How far one set of dialogues is from another. */
export interface Distance {
  readonly title: string;
  readonly unit: Unit;
  /** Of both sets. */
  readonly needs: readonly Need[];
  estimate(pairing: Pairing, random: Random): Estimate | null;
}

/** Each resample goes through both sets again. */
const RESAMPLES = 200;
/** Shorter dialogues are often the same by chance. */
const LONGEST_BY_CHANCE = 8;

export function sampleOf(dialogues: readonly Dialogue[], yardstick: Yardstick): Sample {
  return { dialogues, profiles: dialogues.map((dialogue) => profileOf(dialogue, yardstick)) };
}

function between(statistic: (first: Profile[], second: Profile[]) => number): Distance["estimate"] {
  return ({ first, second }, random) => {
    const pooled = [first, second].flatMap(({ profiles }, side) =>
      profiles.map((profile) => ({ profile, side })),
    );
    const statisticOf = (some: readonly (typeof pooled)[number][]): number | undefined => {
      const sides: [Profile[], Profile[]] = [[], []];
      for (const { profile, side } of some) sides[side]!.push(profile);
      return sides.every(({ length }) => length > 0) ? statistic(...sides) : undefined;
    };
    return Number.isFinite(statisticOf(pooled))
      ? bootstrapInterval(pooled, statisticOf, { random, resamples: RESAMPLES })
      : null;
  };
}

/** The second set's Σ above / Σ below, less the first's. */
function gapIn(above: Amount, below: Amount = () => 1): Distance["estimate"] {
  const rate = (profiles: Profile[]): number => sum(profiles.map(above)) / sum(profiles.map(below));
  return between((first, second) => rate(second) - rate(first));
}

function judgeAuc({ first, second }: Pairing, random: Random): Estimate {
  return bootstrapInterval(
    judge(first.dialogues, second.dialogues, random),
    (verdicts) =>
      rocAuc(
        verdicts.map(({ score }) => score),
        verdicts.map(({ isSimulated }) => isSimulated),
      ),
    { random: random.fork("interval"), resamples: RESAMPLES },
  );
}

/** Each user act type and slot, with the shape of the prompt as far as it was heard. */
function answersIn(dialogue: Dialogue): string[] {
  const turns = spokenTurns(dialogue);
  return turns.flatMap(({ speaker, acts = [] }, at) => {
    if (speaker === "system") return [];
    const prompt = turns[at - 1]?.speaker === "system" ? shapeOf(turns[at - 1]!.acts) : "";
    return [...triplesOf(skeletonOf(acts))].map((act) => `${prompt}\n${act}`);
  });
}

/** The share of one set's user acts that the other's callers also made in reply to the same prompt. */
function foundIn(set: Sample, other: Sample, random: Random): Estimate | null {
  const known = new Set(other.dialogues.flatMap(answersIn));
  const answers = set.dialogues.map(answersIn).filter(({ length }) => length > 0);
  if (answers.length === 0) return null;
  return ratioInterval(
    answers.map((each) => 100 * each.filter((answer) => known.has(answer)).length),
    answers.map(({ length }) => length),
    { random, resamples: RESAMPLES },
  );
}

function copies({ second, sources }: Pairing): Estimate | null {
  const scriptsOf = (dialogues: readonly Dialogue[]): string[] =>
    dialogues
      .filter(({ turns }) => turns.length > LONGEST_BY_CHANCE)
      .map(({ turns }) =>
        JSON.stringify(turns.map(({ speaker, acts }) => [speaker, acts && meaningKey(acts)])),
      );
  const known = new Set(scriptsOf(sources));
  const scripts = scriptsOf(second.dialogues);
  if (scripts.length === 0) return null;
  return inPercent(shareInterval(scripts.filter((script) => known.has(script)).length, scripts.length));
}

const ACTS = [actsOn("system"), actsOn("user")];
const lengthsOf = (profiles: readonly Profile[]): number[] => profiles.map(({ length }) => length);

export const DISTANCES = {
  judge: { title: "Judge AUC", unit: "auc", needs: ACTS, estimate: judgeAuc },
  precision: {
    title: "Precision of user acts",
    unit: "percent",
    needs: ACTS,
    estimate: ({ first, second }, random) => foundIn(second, first, random),
  },
  recall: {
    title: "Recall of user acts",
    unit: "percent",
    needs: ACTS,
    estimate: ({ first, second }, random) => foundIn(first, second, random),
  },
  lengths: {
    title: "Cramér–von Mises distance of lengths",
    unit: "auc",
    needs: [],
    estimate: between((first, second) => cramerVonMises(lengthsOf(first), lengthsOf(second))),
  },
  length: {
    title: "Difference in turns",
    unit: "number",
    needs: [],
    estimate: gapIn(({ length }) => length),
  },
  bargeIns: {
    title: "Difference in barge-in rate",
    unit: "percent",
    needs: [],
    estimate: gapIn(
      ({ bargeIns }) => 100 * bargeIns,
      ({ userTurns }) => userTurns,
    ),
  },
  success: {
    title: "Difference in success",
    unit: "percent",
    needs: SUCCESS.needs,
    estimate: gapIn(({ succeeds }) => 100 * Number(succeeds)),
  },
  copies: {
    title: "Copied dialogues",
    unit: "percent",
    needs: [
      ...ACTS,
      someDialogue(
        `dialogues of over ${LONGEST_BY_CHANCE} turns`,
        ({ length }) => length > LONGEST_BY_CHANCE,
      ),
    ],
    estimate: copies,
  },
} as const satisfies Record<string, Distance>;

export type DistanceName = keyof typeof DISTANCES;

export const DISTANCE_NAMES = Object.keys(DISTANCES) as DistanceName[];
