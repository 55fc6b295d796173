import { type Act, type Dialogue, foldValue, type Goal, slotEntries } from "@turnwise/core-types";
import {
  bestFirst,
  type Claim,
  claimsOf,
  type Database,
  type Domain,
  databaseOf,
  isDontCare,
  type Setting,
  systemRole,
  userStates,
} from "@turnwise/dialogue";

/** A slot's value, folded, as it came up in turn number `at`. */
export interface Mention {
  readonly at: number;
  readonly slot: string;
  readonly value: string;
}

/** A system turn, split where the caller broke in. */
export interface Delivery {
  readonly at: number;
  readonly spoken: readonly Act[];
  readonly unspoken: readonly Act[];
  readonly text?: string;
}

function statedIn(claims: readonly Claim[], at: number): Mention[] {
  return claims.flatMap((claim) =>
    claim.kind === "states" ? { at, slot: claim.slot, value: foldValue(claim.value) } : [],
  );
}

/** What a finished call shows of who said and heard what. */
export class CallRecord {
  readonly domain: Domain;
  readonly database: Database | undefined;
  readonly goal: Goal;
  readonly prompts: Delivery[] = [];
  /** The values that the caller meant, that reached the bot as its best hypothesis, and that the bot said. */
  readonly meant: Mention[] = [];
  readonly heard: Mention[] = [];
  readonly echoes: Mention[] = [];
  readonly heardRequests = new Set<string>();

  constructor(dialogue: Dialogue, setting: Pick<Setting, "domain" | "database">) {
    const { turns, goal = { constraints: {}, requests: [] } } = dialogue;
    const { domain } = setting;
    this.domain = domain;
    this.database = databaseOf(setting);
    this.goal = goal;
    const states = userStates(dialogue, domain);
    for (const [at, { speaker, acts = [], text, heard = [] }] of turns.entries()) {
      if (speaker === "system") {
        const cut = turns[at + 1]?.bargeIn?.afterActs ?? acts.length;
        this.#notePrompt({ at, spoken: acts.slice(0, cut), unspoken: acts.slice(cut), text });
        continue;
      }
      const { prompt, frame } = states[at + 1]!;
      const question = { prompt: prompt?.acts ?? [], asked: frame.asked };
      const claims = claimsOf(domain, bestFirst(heard)[0]?.acts ?? [], question);
      this.meant.push(...statedIn(claimsOf(domain, acts, question), at));
      this.heard.push(...statedIn(claims, at));
      for (const { kind, slot } of claims) if (kind === "requests") this.heardRequests.add(slot);
    }
  }

  /** The goal's constraints on which the caller has a firm wish, folded. */
  get wishes(): [slot: string, value: string][] {
    return Object.entries(this.goal.constraints).flatMap(([slot, value]): [string, string][] =>
      isDontCare(this.domain, value) ? [] : [[slot, foldValue(value)]],
    );
  }

  #notePrompt(prompt: Delivery): void {
    const { at, spoken } = prompt;
    this.prompts.push(prompt);
    for (const act of spoken) {
      const role = systemRole(this.domain, act);
      if (role === "instruction" || role === "select") continue;
      const said = slotEntries(act).filter((entry): entry is [string, string] => entry[1] !== null);
      for (const [slot, value] of new Map([...(role === "result" ? this.#implied(said) : []), ...said])) {
        this.echoes.push({ at, slot, value: foldValue(value) });
      }
    }
  }

  /** To offer a row by name is to offer all its values. */
  #implied(said: readonly [string, string][]): [string, string][] {
    const [row, other] = this.database?.identify(new Map(said)) ?? [];
    if (row === undefined || other !== undefined) return [];
    return this.wishes.flatMap(([slot]): [string, string][] => {
      const value = this.database!.valueOf(row, slot);
      return value === undefined ? [] : [[slot, value]];
    });
  }
}
