import { ACT_GROUPS, GROUP_OF_ROLE, SYSTEM_ROLES, type SystemRole } from "@turnwise/dialogue";
import type { Unit } from "../report/report.ts";
import { sum } from "../statistics/index.ts";
import { ACT_STYLES } from "./act-styles.ts";
import { type Amount, average, type Measure } from "./dialogue-measure.ts";
import { SUCCESS } from "./dialogue-measures.ts";
import { actsOn, type Need, someDialogue, systemRoleAmong } from "./needs.ts";

/** A number for each dialogue, which PROCLUS clusters by. As a measure, it is the mean over dialogues. */
export interface Parameter extends Measure {
  readonly amount: Amount;
}

const [SYSTEM_ACTS, USER_ACTS] = [actsOn("system"), actsOn("user")];
const REQUESTS = someDialogue(
  'system acts with the role "request" that name a slot',
  ({ reasks }) => reasks.length > 0,
);

function parameter(title: string, unit: Unit, needs: readonly Need[], amount: Amount): Parameter {
  return { title, unit, needs, amount, estimate: average(amount) };
}

/** The paper's percentages are of exchanges, as its Table 4 shows. A user may also speak first, or twice running. */
function percentOfExchanges(count: Amount): Amount {
  return (profile) => (100 * count(profile)) / Math.max(1, profile.exchanges, profile.userTurns);
}

function countAndPercent(name: string, needs: readonly Need[], count: Amount): Parameter[] {
  return [
    parameter(`num${name}`, "number", needs, count),
    parameter(`perc${name}`, "percent", needs, percentOfExchanges(count)),
  ];
}

function rolesNeeded(roles: readonly SystemRole[]): Need[] {
  return [SYSTEM_ACTS, systemRoleAmong(roles)];
}

/** Table 2 of the user-adapted paper, under its names, with the count and percentage of each group of system acts. */
export const PARAMETERS: readonly Parameter[] = [
  parameter("numExchanges", "number", [], ({ exchanges }) => exchanges),
  parameter(
    "percConfirm",
    "percent",
    rolesNeeded(ACT_STYLES.S_Confirm),
    percentOfExchanges(({ confirmations }) => confirmations),
  ),
  parameter(
    "meanReasks",
    "number",
    [REQUESTS],
    ({ reasks }) => sum([...reasks]) / Math.max(1, reasks.length),
  ),
  parameter("maxReasks", "number", [REQUESTS], ({ reasks }) => Math.max(0, ...reasks)),
  ...countAndPercent("NoMatches", [USER_ACTS], ({ noMatches }) => noMatches),
  ...countAndPercent("NoInputs", [USER_ACTS], ({ noInputs }) => noInputs),
  parameter(
    "meanAVPs",
    "number",
    [USER_ACTS],
    ({ concepts, exchanges }) => concepts / Math.max(1, exchanges),
  ),
  { ...SUCCESS, title: "successDial", amount: ({ succeeds }) => 100 * Number(succeeds) },
  parameter(
    "sysActPerUserAct",
    "number",
    [USER_ACTS],
    ({ concepts, exchanges }) => exchanges / Math.max(1, concepts),
  ),
  ...ACT_GROUPS.flatMap((group) =>
    countAndPercent(
      group.replace(/^./, (initial) => initial.toUpperCase()),
      rolesNeeded(SYSTEM_ROLES.filter((role) => GROUP_OF_ROLE[role] === group)),
      ({ groups }) => groups[group],
    ),
  ),
];
