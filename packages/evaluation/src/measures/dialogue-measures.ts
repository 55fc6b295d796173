import { countSharing } from "@turnwise/dialogue";
import { mean, sum } from "../statistics/index.ts";
import { ACT_STYLES, type ActStyle, GOAL_DIRECTED } from "./act-styles.ts";
import { type Amount, average, type Measure, percentage, ratio } from "./dialogue-measure.ts";
import { actsOn, type Need, someDialogue, systemRoleAmong } from "./needs.ts";
import type { Profile } from "./profile.ts";

const SYSTEM_ACTS = actsOn("system");
const ACTS = [SYSTEM_ACTS, actsOn("user")];
const RESULTS = [SYSTEM_ACTS, systemRoleAmong(["result"])];

const turns: Amount = ({ length }) => length;
const allActions: Amount = ({ actions }) => actions.system + actions.user;
const systemActions: Amount = ({ actions }) => actions.system;

export const SUCCESS: Measure = {
  title: "Success",
  unit: "percent",
  needs: RESULTS,
  estimate: percentage(({ succeeds }) => succeeds),
};

export const LENGTH: Measure = { title: "Turns", unit: "number", needs: [], estimate: average(turns) };

export const BARGE_IN_RATE: Measure = {
  title: "Barge-in rate",
  unit: "percent",
  needs: [someDialogue("user turns", ({ userTurns }) => userTurns > 0)],
  estimate: ratio(
    ({ bargeIns }) => bargeIns,
    ({ userTurns }) => userTurns,
  ),
};

const COMPLETION: Measure = {
  title: "Task completion",
  unit: "percent",
  needs: RESULTS,
  estimate: percentage(({ givesResult }) => givesResult),
};

const closes = (profile: Profile): boolean => profile.closes;
const CLOSINGS = someDialogue("dialogues that end with a goodbye or a result", closes);

function ofThoseThatClose({ title, unit, needs, estimate }: Measure): Measure {
  return {
    title: `${title} of those that close`,
    unit,
    needs: [...needs, CLOSINGS],
    estimate: (profiles, random) => estimate(profiles.filter(closes), random),
  };
}

/** The graph paper's Table 3, but for Appropriate Utterance. */
export const COMPLETION_MEASURES: readonly Measure[] = [
  COMPLETION,
  {
    title: "Reach a closing state",
    unit: "percent",
    needs: [SYSTEM_ACTS, CLOSINGS],
    estimate: percentage(closes),
  },
  ofThoseThatClose(COMPLETION),
  ofThoseThatClose(LENGTH),
];

const GOAL_DIRECTED_NEEDS = [...ACTS, systemRoleAmong(GOAL_DIRECTED.system)];

/** Tables 6 and 7 of the user-adapted paper. */
export const STYLE_MEASURES: readonly Measure[] = [
  ...Object.entries(ACT_STYLES).map(
    ([style, roles]): Measure => ({
      title: style,
      unit: "percent",
      needs: [SYSTEM_ACTS, systemRoleAmong(roles)],
      estimate: ratio(({ styles }) => styles[style as ActStyle], systemActions),
    }),
  ),
  {
    title: "S_Other",
    unit: "percent",
    needs: [SYSTEM_ACTS, systemRoleAmong(Object.values(ACT_STYLES).flat())],
    estimate: ratio(({ actions, styles }) => actions.system - sum(Object.values(styles)), systemActions),
  },
  {
    title: "Goal-directed actions",
    unit: "percent",
    needs: GOAL_DIRECTED_NEEDS,
    estimate: ratio(({ goalDirected }) => goalDirected, allActions),
  },
  {
    title: "Grounding actions",
    unit: "percent",
    needs: GOAL_DIRECTED_NEEDS,
    estimate: ratio((profile) => allActions(profile) - profile.goalDirected, allActions),
  },
];

/** How often each run of shapes occurs, and how often the commonest does. */
function pathCounts(profiles: readonly Profile[]): { counts: Map<string, number>; most: number } {
  const counts = countSharing(profiles.map(({ path }) => [path]));
  return { counts, most: [...counts.values()].reduce((a, b) => Math.max(a, b), 0) };
}

const REPEATED: Need = {
  what: "two dialogues with the same run of shapes",
  isMet: (profiles) => pathCounts(profiles).most > 1,
};

/** M1 to M8: Table 8 of the user-adapted paper. */
export const HIGH_LEVEL_MEASURES: readonly Measure[] = [
  { ...SUCCESS, title: "M1 (success)" },
  { ...LENGTH, title: "M2 (turns)" },
  {
    title: "M3 (different dialogues)",
    unit: "percent",
    needs: ACTS,
    estimate: (profiles) => (100 * pathCounts(profiles).counts.size) / profiles.length,
  },
  {
    title: "M4 (repetitions of the commonest dialogue)",
    unit: "count",
    needs: ACTS,
    estimate: (profiles) => pathCounts(profiles).most,
  },
  { title: "M5 (actions per turn)", unit: "number", needs: ACTS, estimate: ratio(allActions, turns, 1) },
  {
    title: "M6 (user turns of the commonest dialogue)",
    unit: "count",
    needs: [...ACTS, REPEATED],
    estimate(profiles) {
      const { counts, most } = pathCounts(profiles);
      return mean(profiles.filter(({ path }) => counts.get(path) === most).map(({ userTurns }) => userTurns));
    },
  },
  {
    title: "M7 (confirmation rate)",
    unit: "percent",
    needs: [SYSTEM_ACTS, systemRoleAmong(["explicit-confirmation"])],
    estimate: ratio(({ explicitConfirmations }) => explicitConfirmations, turns),
  },
  {
    title: "M8 (error correction rate)",
    unit: "percent",
    needs: [
      someDialogue(
        "misheard values: user turns whose best `heard` meaning has a value that their `acts` lack",
        ({ misheard }) => misheard > 0,
      ),
    ],
    estimate: ratio(
      ({ corrected }) => corrected,
      ({ misheard }) => misheard,
    ),
  },
];
