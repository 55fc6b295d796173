import { type Domain, groupOf, isDontCare, systemRole } from "../../domain/domain.ts";
import { conflict, isOpen, sameValue, wishesOf } from "../../goals/wish.ts";
import type { UserState } from "../../tracker/state.ts";
import { type HeardPrompt, type Memory, memoryOf, NO_PROMPT } from "./memory.ts";

/** How a value that the system says compares with the caller's wish. It is `free` where they have none. */
export type Verdict = "right" | "wrong" | "free";

/** Where one group of slots stands. */
export interface Standing {
  readonly wish: "none" | "any" | "unsaid" | "said";
  readonly isAsked: boolean;
  /** What this prompt says of the group, and in which role. */
  readonly echo?: Verdict;
  readonly echoRole?: string;
  /** What the system has told of it for the result on offer. */
  readonly told?: Verdict;
  /** The goal holds another wish than the one that the caller last gave. */
  readonly differsFromGoal: boolean;
}

/** How the latest result looks to the caller. It is `stale` if it was taken back or came before their latest wish. */
export type Offer = "none" | "wrong" | "stale" | "unsure" | "good";

/** A caller's view of the moment when they may speak, in terms of roles and their own goal. */
export interface Situation {
  readonly state: UserState;
  readonly memory: Memory;
  readonly prompt: HeardPrompt;
  /** Of the groups that the caller has a wish for, or that the prompt asks about or echoes. */
  readonly standings: ReadonlyMap<string, Standing>;
  /** The worst verdict on the values that the prompt asks to have confirmed. */
  readonly check?: Verdict;
  readonly offer: Offer;
  /** In the goal's order: the groups yet to be stated, and the requests yet to be answered. */
  readonly unsaid: readonly string[];
  readonly open: readonly string[];
  /** The groups that this prompt gets wrong. */
  readonly misheard: readonly string[];
}

export const NO_STANDING: Standing = { wish: "none", isAsked: false, differsFromGoal: false };

export function verdictOn(domain: Domain, { wishes }: Memory, slot: string, value: string): Verdict {
  const wanted = wishes.get(groupOf(domain, slot))?.get(slot);
  if (wanted === undefined)
    return isDontCare(domain, value) && !wishes.has(groupOf(domain, slot)) ? "right" : "free";
  if (sameValue(wanted, value)) return "right";
  return isDontCare(domain, wanted) ? "free" : "wrong";
}

function worse(a: Verdict | undefined, b: Verdict): Verdict {
  return a === undefined || a === "free" || b === "wrong" ? b : a;
}

type Draft = { -readonly [Key in keyof Standing]: Standing[Key] };

function draftOf(wish: Standing["wish"], differsFromGoal = false): Draft {
  return { wish, isAsked: false, echo: undefined, echoRole: undefined, told: undefined, differsFromGoal };
}

function wishStandings({ domain, goal }: UserState, { wishes, tellings }: Memory): Map<string, Draft> {
  const standings = new Map<string, Draft>();
  const inGoal = wishesOf(domain, Object.entries(goal?.constraints ?? {}));
  for (const [group, wish] of wishes) {
    const status = isOpen(domain, wish) ? "any" : tellings.has(group) ? "said" : "unsaid";
    standings.set(group, draftOf(status, conflict(wish, inGoal.get(group) ?? wish)));
  }
  return standings;
}

function offerOf(
  { resultAt, refusalAt, restartAt, tellings }: Memory,
  standings: Situation["standings"],
): Offer {
  if (resultAt <= restartAt) return "none";
  let offer: Offer = refusalAt > resultAt ? "stale" : "good";
  for (const [group, { wish, told }] of standings) {
    if (told === "wrong") return "wrong";
    if (told === "right" || wish === "none" || wish === "any") continue;
    if ((tellings.get(group)?.since ?? -1) > resultAt) offer = "stale";
    else if (offer === "good") offer = "unsure";
  }
  return offer;
}

function survey(state: UserState): Situation {
  const { domain, frame, goal, turn } = state;
  const memory = memoryOf(state);
  const standings = wishStandings(state, memory);
  const standingOf = (slot: string): Draft => {
    const group = groupOf(domain, slot);
    if (!standings.has(group)) standings.set(group, draftOf("none"));
    return standings.get(group)!;
  };
  for (const slot of frame.asked) standingOf(slot).isAsked = true;

  let check: Verdict | undefined;
  for (const act of turn?.speaker === "system" ? turn.acts : []) {
    const role = systemRole(domain, act) ?? act.type;
    if (role === "instruction") continue;
    for (const slot in act.slots) {
      const value = act.slots[slot];
      if (value == null || slot === domain.commandSlot) continue;
      const verdict = verdictOn(domain, memory, slot, value);
      if (role === "result" && verdict === "free") continue;
      const standing = standingOf(slot);
      // A choice between values is fair as long as one of them is right.
      if (role !== "select" || standing.echo !== "right")
        standing.echo = role === "select" ? verdict : worse(standing.echo, verdict);
      standing.echoRole = role;
      if (role === "explicit-confirmation") check = worse(check, verdict);
    }
  }
  for (const [group, wish] of memory.wishes) {
    const standing = standings.get(group)!;
    for (const slot of wish.keys()) {
      const value = frame.told.get(slot);
      if (value !== undefined) standing.told = worse(standing.told, verdictOn(domain, memory, slot, value));
    }
  }
  const unsaid: string[] = [];
  const misheard: string[] = [];
  for (const [group, { wish, echo, told }] of standings) {
    if (wish === "unsaid" && told !== "right") unsaid.push(group);
    if (echo === "wrong") misheard.push(group);
  }
  return {
    state,
    memory,
    prompt: turn?.speaker === "system" ? memory.prompts[0]! : NO_PROMPT,
    standings,
    check,
    offer: offerOf(memory, standings),
    unsaid,
    open: goal?.requests.filter((slot) => !frame.told.has(slot)) ?? [],
    misheard,
  };
}

let latest: Situation | undefined;

/** Several models look at one moment in a row, so the latest situation is kept. */
export function situationOf(state: UserState): Situation {
  if (latest?.state !== state) latest = survey(state);
  return latest;
}
