import { type Act, foldValue } from "@turnwise/core-types";
import type { Database } from "../database/database.ts";
import { type Domain, hasSystemRole, hasUserRole, isDontCare, systemRole } from "../domain/domain.ts";
import { SYSTEM_ROLES, USER_ROLES } from "../domain/roles.ts";
import { heldConstraints } from "../filling/held.ts";
import { EMPTY_SLOT, type SlotState } from "../tracker/frame.ts";
import type { SystemState } from "../tracker/state.ts";

/** All that an observation is made from. */
export interface Scene {
  readonly state: SystemState;
  readonly database?: Database;
  /** How many rows meet the wishes that the system holds, where there are rows to search. */
  readonly suitableRows?: number;
}

/** One entry of the observation, from 0 to 1. */
export type Sensor = readonly [name: string, read: (scene: Scene) => number | boolean];

/** Maps a count onto 0 to 1, with `half` in the middle. */
function saturating(count: number, half: number): number {
  return count / (count + half);
}

/** Whether the result on offer goes against a wish that the system now holds. */
function isOfferStale({ state, database }: Scene): boolean {
  const [row] = database?.identify(state.frame.told) ?? [];
  return [...heldConstraints(state)].some(([slot, value]) => {
    const told = state.frame.told.get(slot) ?? (row && database?.valueOf(row, slot));
    return told !== undefined && !isDontCare(state.domain, value) && foldValue(told) !== foldValue(value);
  });
}

const OVERALL: readonly Sensor[] = [
  ["length", ({ state }) => saturating(state.length, 20)],
  ["confidence", ({ state }) => state.reply?.meanings[0]?.score ?? 0],
  ["barge-in", ({ state }) => state.reply?.bargeIn !== undefined],
  ["offered", ({ state }) => state.frame.results > 0],
  ["offer stale", isOfferStale],
  ["no rows", ({ suitableRows }) => suitableRows === 0],
  ["rows", ({ suitableRows = 0 }) => saturating(suitableRows, 5)],
];

function slotSensors(slot: string): Sensor[] {
  const of = ({ state }: Scene): SlotState => state.frame.slots.get(slot) ?? EMPTY_SLOT;
  return [
    [`belief ${slot}`, (scene) => of(scene).beliefs[0]?.probability ?? 0],
    [`confirmed ${slot}`, (scene) => of(scene).stated?.confirmed ?? false],
    [`asked ${slot}`, (scene) => saturating(of(scene).timesRequested + of(scene).timesChecked, 1)],
    [`requested ${slot}`, ({ state }) => state.frame.requests.get(slot) ?? 0],
    [`told ${slot}`, ({ state }) => state.frame.told.has(slot)],
  ];
}

/** What an agent with these actions can observe: only what the system knows, never the caller's goal. */
export function sensorsOf(domain: Domain, actions: readonly (readonly Act[])[]): Sensor[] {
  const slots = actions
    .flat()
    .flatMap((act) => (systemRole(domain, act) === "instruction" ? [] : Object.keys(act.slots ?? {})));
  const heard = USER_ROLES.filter((role) => Object.values(domain.userRoles).includes(role));
  const said = SYSTEM_ROLES.filter((role) => hasSystemRole(domain, actions.flat(), role));
  return [
    ...OVERALL,
    ...heard.map(
      (role): Sensor => [
        `heard ${role}`,
        ({ state }) =>
          (state.reply?.meanings ?? []).reduce(
            (sum, { acts, score }) => sum + (hasUserRole(domain, acts, role) ? score : 0),
            0,
          ),
      ],
    ),
    ...said.map(
      (role): Sensor => [`said ${role}`, ({ state }) => hasSystemRole(domain, state.prompt?.acts, role)],
    ),
    ...[...new Set(slots)].sort().flatMap(slotSensors),
  ];
}

export function observe(sensors: readonly Sensor[], scene: Scene): number[] {
  return sensors.map(([, read]) => Math.min(1, Number(read(scene))));
}
