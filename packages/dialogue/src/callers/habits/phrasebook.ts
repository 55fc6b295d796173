import { type Act, type Dialogue, slotEntries } from "@turnwise/core-types";
import { type Domain, isDontCare, userRole } from "../../domain/domain.ts";
import type { UserRole } from "../../domain/roles.ts";
import { countSharing } from "../../training/privacy.ts";

/** How a corpus's callers put things. */
export interface Phrasebook {
  /** The commonest act type for a bare yes, and for a bare no. */
  readonly yes?: string;
  readonly no?: string;
  /** The value by which they leave a slot open. */
  readonly dontCare?: string;
  /** The `slotKey` of each slot that mostly comes with a value. */
  readonly valued: readonly string[];
}

export function slotKey(type: string, slot: string): string {
  return `${type}(${slot})`;
}

function commonest(items: readonly string[]): string | undefined {
  return [...countSharing(items.map((item) => [item]))].sort(([, a], [, b]) => b - a)[0]?.[0];
}

export function phrasebookOf(dialogues: readonly Dialogue[], domain: Domain): Phrasebook {
  const acts: Act[] = dialogues.flatMap(({ turns }) =>
    turns.flatMap((turn) => (turn.speaker === "user" ? (turn.acts ?? []) : [])),
  );
  const bare = acts.filter((act) => slotEntries(act).length === 0);
  const typeFor = (role: UserRole): string | undefined =>
    commonest(bare.filter((act) => userRole(domain, act) === role).map(({ type }) => type));
  const balances = new Map<string, number>();
  const dontCares: string[] = [];
  for (const act of acts) {
    for (const [slot, value] of slotEntries(act)) {
      const key = slotKey(act.type, slot);
      balances.set(key, (balances.get(key) ?? 0) + (value === null ? -1 : 1));
      if (value !== null && isDontCare(domain, value)) dontCares.push(value);
    }
  }
  return {
    yes: typeFor("yes"),
    no: typeFor("no"),
    dontCare: commonest(dontCares),
    valued: [...balances].filter(([, balance]) => balance > 0).map(([key]) => key),
  };
}
