import { slotEntries } from "@turnwise/core-types";
import type { Random } from "@turnwise/numerics";
import type { Database } from "../database/database.ts";
import { systemRole } from "../domain/domain.ts";
import type { SystemState } from "../tracker/state.ts";
import { heldConstraints } from "./held.ts";
import type { SystemTurn } from "./logged-results.ts";

/** For each tenth of belief, the share of the logged system's results that met a value so believed. */
export type Trust = readonly number[];

const LEVELS = 10;

/** Imagined results that met the value, so that a few logged ones cannot make the system deaf. */
const PRIOR_RESULTS = 3;

/** The last level is certainty, as on a clear line. */
function levelOf({ frame }: SystemState, slot: string): number {
  return Math.floor(LEVELS * frame.slots.get(slot)!.beliefs[0]!.probability);
}

export function learnTrust(turns: readonly SystemTurn[], database: Database | undefined): Trust {
  const tallies = Array.from({ length: LEVELS }, () => ({ met: PRIOR_RESULTS, all: PRIOR_RESULTS }));
  for (const [before, acts] of database === undefined ? [] : turns) {
    const told = acts.filter((act) => systemRole(before.domain, act) === "result").flatMap(slotEntries);
    const [row] = database!.identify(
      new Map(told.filter((entry): entry is [string, string] => entry[1] !== null)),
    );
    for (const constraint of row === undefined ? [] : database!.binding(heldConstraints(before))) {
      const tally = tallies[Math.min(LEVELS - 1, levelOf(before, constraint[0]))]!;
      tally.all++;
      if (database!.search([constraint]).includes(row!)) tally.met++;
    }
  }
  return tallies.map(({ met, all }) => met / all);
}

/**
 * The constraints that the logged system would have acted on. Each value has one draw for the whole call,
 * since a system that overlooks a value goes on doing so until it hears it better.
 */
export function trustedConstraints(state: SystemState, trust: Trust, call: Random): Map<string, string> {
  const constraints = heldConstraints(state);
  for (const [slot, value] of constraints) {
    if (!call.fork("trust", slot, value).chance(trust[levelOf(state, slot)] ?? 1)) constraints.delete(slot);
  }
  return constraints;
}
