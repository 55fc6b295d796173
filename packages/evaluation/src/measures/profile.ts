import {
  type Act,
  type Dialogue,
  type Speaker,
  shapeOf,
  slotEntries,
  type Turn,
  triplesOf,
} from "@turnwise/core-types";
import {
  ACT_GROUPS,
  type ActGroup,
  actGroupOf,
  countSharing,
  type Domain,
  entryOf,
  hasUserRole,
  isSuccess,
  type Setting,
  systemRole,
  type UserRole,
  userRole,
} from "@turnwise/dialogue";
import { sum } from "../statistics/index.ts";
import { ACT_STYLES, type ActStyle, GOAL_DIRECTED } from "./act-styles.ts";
import { type CallFacts, factsOf } from "./call-facts.ts";
import { correctionsOf } from "./misheard.ts";

/** What dialogues are measured by. Sets that are compared share one. */
export interface Yardstick extends Pick<Setting, "domain" | "database"> {
  /** Success looks at goals only if every set has them, or the rule would be harder on some. */
  readonly usesGoals: boolean;
}

/** The counts that every measure of whole dialogues is made from. It holds no word, value or id. */
export interface Profile extends CallFacts {
  /** Its run of shapes. */
  readonly path: string;
  readonly succeeds: boolean;
  /** System turns: each opens an exchange, whether or not the user answers. */
  readonly exchanges: number;
  readonly userTurns: number;
  readonly bargeIns: number;
  readonly noMatches: number;
  readonly noInputs: number;
  readonly concepts: number;
  /** For each slot that the system requested, how often it did so again. */
  readonly reasks: readonly number[];
  /** System turns with a confirmation of either kind, with an explicit one, and with an act of each group. */
  readonly confirmations: number;
  readonly explicitConfirmations: number;
  readonly groups: Readonly<Record<ActGroup, number>>;
  /** An action is an act type in a turn, so it does not matter whether a corpus gives each slot its own act. */
  readonly actions: Readonly<Record<Speaker, number>>;
  readonly actionsByType: Readonly<Record<Speaker, readonly (readonly [type: string, count: number])[]>>;
  readonly styles: Readonly<Record<ActStyle, number>>;
  readonly goalDirected: number;
  readonly misheard: number;
  readonly corrected: number;
}

const WITHOUT_CONCEPT: readonly (UserRole | undefined)[] = ["greeting", "thanks", "not-understood", "other"];

/** The turns as far as they were spoken: what a barge-in cut off counts for nothing. */
export function spokenTurns({ turns }: Dialogue): Turn[] {
  return turns.map((turn, at) => {
    const afterActs = turn.speaker === "system" ? turns[at + 1]?.bargeIn?.afterActs : undefined;
    return afterActs === undefined ? turn : { ...turn, acts: turn.acts?.slice(0, afterActs) };
  });
}

export function pathOf({ turns }: Dialogue): string {
  return turns.map(({ acts }) => shapeOf(acts)).join(" ");
}

function isNoMatch({ acts, heard }: Turn, domain: Domain): boolean {
  if (acts === undefined || hasUserRole(domain, acts, "not-understood")) return true;
  return acts.length > 0 && heard !== undefined && heard.every((meaning) => meaning.acts.length === 0);
}

function conceptsIn(acts: readonly Act[], domain: Domain): number {
  return triplesOf(
    acts.filter((act) => slotEntries(act).length > 0 || !WITHOUT_CONCEPT.includes(userRole(domain, act))),
  ).size;
}

function reasksOf(prompts: readonly Turn[], domain: Domain): number[] {
  const requested = prompts.map(({ acts = [] }) =>
    acts
      .filter((act) => systemRole(domain, act) === "request")
      .flatMap((act) => Object.keys(act.slots ?? {})),
  );
  return [...countSharing(requested).values()].map((times) => times - 1);
}

function countsOf<Name extends string>(
  names: readonly Name[],
  count: (name: Name) => number,
): Record<Name, number> {
  return Object.fromEntries(names.map((name) => [name, count(name)])) as Record<Name, number>;
}

export function profileOf(dialogue: Dialogue, yardstick: Yardstick): Profile {
  const { domain, usesGoals } = yardstick;
  const turns = spokenTurns(dialogue);
  const prompts = turns.filter(({ speaker }) => speaker === "system");
  const replies = turns.filter(({ speaker }) => speaker === "user");
  const typesOf = (side: readonly Turn[]): [string, number][] => [
    ...countSharing(side.map(({ acts = [] }) => acts.map(({ type }) => type))),
  ];
  const actionsByType = { system: typesOf(prompts), user: typesOf(replies) };
  const actionsWith = (side: Speaker, roles?: readonly string[]): number =>
    sum(
      actionsByType[side]
        .filter(([type]) => roles?.includes(entryOf<string>(domain[`${side}Roles`], type) ?? "") ?? true)
        .map(([, count]) => count),
    );
  const promptsWith = (test: (act: Act) => boolean): number =>
    prompts.filter(({ acts }) => acts?.some(test)).length;
  const facts = factsOf(dialogue, domain);
  const corrections = correctionsOf(dialogue, domain);
  return {
    ...facts,
    path: pathOf(dialogue),
    succeeds:
      !facts.isCutShort && isSuccess(usesGoals ? dialogue : { ...dialogue, goal: undefined }, yardstick),
    exchanges: prompts.length,
    userTurns: replies.length,
    bargeIns: replies.filter(({ bargeIn }) => bargeIn !== undefined).length,
    noMatches: replies.filter((turn) => isNoMatch(turn, domain)).length,
    noInputs: replies.filter(({ acts }) => acts?.length === 0).length,
    concepts: sum(replies.map(({ acts = [] }) => conceptsIn(acts, domain))),
    reasks: reasksOf(prompts, domain),
    confirmations: promptsWith((act) =>
      ACT_STYLES.S_Confirm.some((role) => role === systemRole(domain, act)),
    ),
    explicitConfirmations: promptsWith((act) => systemRole(domain, act) === "explicit-confirmation"),
    groups: countsOf(ACT_GROUPS, (group) => promptsWith((act) => actGroupOf(domain, act) === group)),
    // Speech outside the grammar is the paper's "unrecognized action".
    actions: {
      system: actionsWith("system"),
      user: actionsWith("user") + replies.filter(({ acts }) => acts === undefined).length,
    },
    actionsByType,
    styles: countsOf(Object.keys(ACT_STYLES) as ActStyle[], (style) =>
      actionsWith("system", ACT_STYLES[style]),
    ),
    goalDirected: actionsWith("system", GOAL_DIRECTED.system) + actionsWith("user", GOAL_DIRECTED.user),
    misheard: corrections.length,
    corrected: corrections.filter(Boolean).length,
  };
}

export function hasGoals(dialogues: readonly Dialogue[]): boolean {
  return dialogues.some(({ goal }) => goal !== undefined);
}
