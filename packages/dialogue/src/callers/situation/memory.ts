import { type Act, shapeOf, UNKNOWN } from "@turnwise/core-types";
import { type Domain, systemRole } from "../../domain/domain.ts";
import { claimedWishes, conflict, type Wish, wishesOf } from "../../goals/wish.ts";
import { claimsOf } from "../../tracker/claims.ts";
import { derived } from "../../tracker/derived.ts";
import type { MeantReply } from "../../tracker/seats.ts";
import type { UserState } from "../../tracker/state.ts";

/** Keeps a turn's cost flat however long the dialogue runs. */
const REMEMBERED_TURNS = 10;

/** A system turn, as far as the caller heard it. */
export interface HeardPrompt {
  readonly shape: string;
  /** The roles of its acts, instructions aside. A type with no role stands for itself. */
  readonly gist: string;
  readonly roles: readonly string[];
  /** Equal for two prompts that say the same, whatever examples they give. */
  readonly content: string;
}

/** A reply of the caller's own. */
export interface Exchange {
  readonly prompt: HeardPrompt;
  readonly reply: MeantReply;
  readonly shape: string;
  /** The shape without its slots. */
  readonly kind: string;
  readonly stated: ReadonlyMap<string, Wish>;
  readonly requested: readonly string[];
}

export interface Telling {
  /** The turns at which the caller first and last gave their present wish, and how often they have. */
  readonly since: number;
  readonly at: number;
  readonly times: number;
  /** It took the place of another wish. */
  readonly isChange: boolean;
}

/** What a caller has in mind, beyond the tracker's frame. */
export interface Memory {
  /** By group: what they last said, or else what the goal holds. */
  readonly wishes: ReadonlyMap<string, Wish>;
  readonly tellings: ReadonlyMap<string, Telling>;
  readonly timesRequested: ReadonlyMap<string, number>;
  /** Newest first. */
  readonly exchanges: readonly Exchange[];
  readonly prompts: readonly HeardPrompt[];
  readonly replies: number;
  readonly bargeIns: number;
  readonly repliesByKind: ReadonlyMap<string, number>;
  /** How many system turns running have said nothing new, or nothing at all. */
  readonly stall: number;
  /** The turns at which the system last gave a result, said that there is none, and started over; else −1. */
  readonly resultAt: number;
  readonly refusalAt: number;
  readonly restartAt: number;
}

/** Stands in where the system has left the turn to the caller. */
export const NO_PROMPT: HeardPrompt = { shape: "none", gist: "none", roles: [], content: "" };

export function kindOf(acts: readonly Act[] | undefined): string {
  if (acts === undefined) return UNKNOWN;
  return acts.length === 1 ? `${acts[0]!.type}()` : shapeOf(acts.map(({ type }) => ({ type })));
}

function heardPromptOf(domain: Domain, acts: readonly Act[]): HeardPrompt {
  const roles: string[] = [];
  let content = "";
  for (const act of acts) {
    const role = systemRole(domain, act) ?? act.type;
    if (role === "instruction") continue;
    if (!roles.includes(role)) roles.push(role);
    content += `&${act.type}`;
    for (const slot in act.slots) content += `,${slot}=${act.slots[slot]}`;
  }
  return { shape: shapeOf(acts), gist: roles.sort().join("&"), roles, content };
}

function counted(counts: ReadonlyMap<string, number>, names: readonly string[]): ReadonlyMap<string, number> {
  if (names.length === 0) return counts;
  const updated = new Map(counts);
  for (const name of names) updated.set(name, 1 + (updated.get(name) ?? 0));
  return updated;
}

function afterPrompt(memory: Memory, { domain, length }: UserState, acts: readonly Act[]): Memory {
  const prompt = heardPromptOf(domain, acts);
  const atIf = (role: string, earlier: number): number =>
    prompt.roles.includes(role) ? length - 1 : earlier;
  return {
    ...memory,
    prompts: [prompt, ...memory.prompts.slice(0, REMEMBERED_TURNS - 1)],
    stall: memory.prompts.some(({ content }) => content === prompt.content) ? memory.stall + 1 : 0,
    resultAt: atIf("result", memory.resultAt),
    refusalAt: atIf("no-result", memory.refusalAt),
    restartAt: atIf("restart", memory.restartAt),
  };
}

function withStated(
  memory: Memory,
  stated: ReadonlyMap<string, Wish>,
  at: number,
): Pick<Memory, "wishes" | "tellings"> {
  if (stated.size === 0) return memory;
  const wishes = new Map(memory.wishes);
  const tellings = new Map(memory.tellings);
  for (const [group, wish] of stated) {
    const told = tellings.get(group);
    const isRepeat = told !== undefined && !conflict(wish, wishes.get(group)!);
    tellings.set(
      group,
      isRepeat
        ? { ...told, at, times: told.times + 1 }
        : { since: at, at, times: 1, isChange: told !== undefined },
    );
    wishes.set(group, wish);
  }
  return { wishes, tellings };
}

function afterReply(memory: Memory, state: UserState, reply: MeantReply): Memory {
  const { domain, frame, length } = state;
  const claims = claimsOf(domain, reply.acts ?? [], { prompt: state.prompt?.acts ?? [], asked: frame.asked });
  const exchange: Exchange = {
    prompt: state.previous!.turn?.speaker === "system" ? memory.prompts[0]! : NO_PROMPT,
    reply,
    shape: shapeOf(reply.acts),
    kind: kindOf(reply.acts),
    stated: claimedWishes(domain, claims, "states"),
    requested: claims.filter(({ kind }) => kind === "requests").map(({ slot }) => slot),
  };
  const { wishes, tellings } = withStated(memory, exchange.stated, length - 1);
  return {
    ...memory,
    wishes,
    tellings,
    timesRequested: counted(memory.timesRequested, exchange.requested),
    exchanges: [exchange, ...memory.exchanges.slice(0, REMEMBERED_TURNS - 1)],
    stall: memory.stall + Number(exchange.prompt === NO_PROMPT && memory.replies > 0),
    replies: memory.replies + 1,
    bargeIns: memory.bargeIns + Number(reply.bargeIn !== undefined),
    repliesByKind: counted(memory.repliesByKind, [exchange.kind]),
  };
}

export const memoryOf: (state: UserState) => Memory = derived<MeantReply, Memory>(
  ({ domain, goal }) => ({
    wishes: wishesOf(domain, Object.entries(goal?.constraints ?? {})),
    tellings: new Map(),
    timesRequested: new Map(),
    exchanges: [],
    prompts: [],
    replies: 0,
    bargeIns: 0,
    repliesByKind: new Map(),
    stall: 0,
    resultAt: -1,
    refusalAt: -1,
    restartAt: -1,
  }),
  (memory, state) => {
    const turn = state.turn!;
    return turn.speaker === "system"
      ? afterPrompt(memory, state, turn.acts)
      : afterReply(memory, state, turn);
  },
);
