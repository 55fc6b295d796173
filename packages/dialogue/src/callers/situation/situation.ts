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
  return wanted === "" || isDontCare(domain, wanted) ? "free" : "wrong";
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

function draftFor(standings: Map<string, Draft>, group: string): Draft {
  if (!standings.has(group)) standings.set(group, draftOf("none"));
  return standings.get(group)!;
}

/** Notes what the prompt says of each group, and returns the verdict on what it asks to have confirmed. */
function noteEchoes(
  standings: Map<string, Draft>,
  { domain, turn }: UserState,
  memory: Memory,
): Verdict | undefined {
  let check: Verdict | undefined;
  for (const act of turn?.speaker === "system" ? turn.acts : []) {
    const role = systemRole(domain, act) ?? act.type;
    if (role === "instruction") continue;
    for (const slot in act.slots) {
      const value = act.slots[slot];
      if (value == null || slot === domain.commandSlot) continue;
      const verdict = verdictOn(domain, memory, slot, value);
      if (role === "result" && verdict === "free") continue;
      const standing = draftFor(standings, groupOf(domain, slot));
      // A choice between values is fair as long as one of them is right.
      const isFair = role === "select" && (verdict === "right" || standing.echo === "right");
      standing.echo = isFair ? "right" : worse(standing.echo, verdict);
      standing.echoRole = role;
      if (role === "explicit-confirmation") check = worse(check, verdict);
    }
  }
  return check;
}

/** A bare "there is none" is about all that the caller has asked for. */
function noteBareRefusal(standings: Map<string, Draft>): void {
  const all = [...standings.values()];
  if (all.some(({ echo }) => echo !== undefined)) return;
  for (const standing of all)
    if (standing.wish === "said") Object.assign(standing, { echo: "right", echoRole: "no-result" });
}

function noteTold(standings: Map<string, Draft>, { domain, frame }: UserState, memory: Memory): void {
  for (const [group, wish] of memory.wishes) {
    const standing = standings.get(group)!;
    for (const slot of wish.keys()) {
      const value = frame.told.get(slot);
      if (value !== undefined) standing.told = worse(standing.told, verdictOn(domain, memory, slot, value));
    }
  }
}

function survey(state: UserState): Situation {
  const { domain, frame, goal, turn } = state;
  const memory = memoryOf(state);
  const prompt = turn?.speaker === "system" ? memory.prompts[0]! : NO_PROMPT;
  const standings = wishStandings(state, memory);
  for (const slot of frame.asked) draftFor(standings, groupOf(domain, slot)).isAsked = true;
  const check = noteEchoes(standings, state, memory);
  if (prompt.roles.includes("no-result")) noteBareRefusal(standings);
  noteTold(standings, state, memory);
  const unsaid: string[] = [];
  const misheard: string[] = [];
  for (const [group, { wish, echo, told }] of standings) {
    if (wish === "unsaid" && told !== "right") unsaid.push(group);
    if (echo === "wrong") misheard.push(group);
  }
  return {
    state,
    memory,
    prompt,
    standings,
    check,
    offer: offerOf(memory, standings),
    unsaid,
    open: goal?.requests.filter((slot) => !frame.told.has(slot)) ?? [],
    misheard,
  };
}

/** Whether the caller has what they came for, as far as they can tell. */
export function isDone({ offer, open }: Situation): boolean {
  return (offer === "good" || offer === "unsure") && open.length === 0;
}

let latest: Situation | undefined;

/** Several models look at one moment in a row, so the latest situation is kept. */
export function situationOf(state: UserState): Situation {
  if (latest?.state !== state) latest = survey(state);
  return latest;
}
