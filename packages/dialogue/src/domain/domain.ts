import { type Act, foldValue } from "@turnwise/core-types";
import type { SystemRole, UserRole } from "./roles.ts";

/** All that the models know of a corpus's subject. It is plain data, so no model names one. */
export interface Domain {
  readonly name: string;
  readonly systemRoles: Readonly<Record<string, SystemRole>>;
  readonly userRoles: Readonly<Record<string, UserRole>>;
  /** The group of each slot that is part of a larger thing, as `time.hour` is of `time`. */
  readonly slotGroups: Readonly<Record<string, string>>;
  /** The subtask that a system act type serves, where its role does not tell. */
  readonly subtasks: Readonly<Record<string, string>>;
  /** The database column of each slot that is named differently there. */
  readonly columns: Readonly<Record<string, string>>;
  /** Values by which a caller leaves a slot open. */
  readonly dontCare: readonly string[];
  /** The slot that names the row on offer. */
  readonly nameSlot?: string;
  /** A pseudo-slot whose value is a command, as in `example(act=goback)`. */
  readonly commandSlot?: string;
  /** A pseudo-slot that stands for whichever slot the system asked about, as in `inform(this=dontcare)`. */
  readonly askedSlot?: string;
}

/** Reads a table of the domain, where a name such as `constructor` is only a name. */
export function entryOf<Value>(table: Readonly<Record<string, Value>>, name: string): Value | undefined {
  return Object.hasOwn(table, name) ? table[name] : undefined;
}

export function systemRole(domain: Domain, act: Act): SystemRole | undefined {
  return entryOf(domain.systemRoles, act.type);
}

export function userRole(domain: Domain, act: Act): UserRole | undefined {
  return entryOf(domain.userRoles, act.type);
}

export function hasSystemRole(domain: Domain, acts: readonly Act[] | undefined, role: SystemRole): boolean {
  return acts?.some((act) => systemRole(domain, act) === role) ?? false;
}

export function hasUserRole(domain: Domain, acts: readonly Act[] | undefined, role: UserRole): boolean {
  return acts?.some((act) => userRole(domain, act) === role) ?? false;
}

/** Whether any system act gives a result. Without one, no dialogue can count as a success. */
export function hasResults(domain: Domain): boolean {
  return Object.values(domain.systemRoles).includes("result");
}

/** The slot's group, or the slot itself where it stands alone. */
export function groupOf(domain: Domain, slot: string): string {
  return entryOf(domain.slotGroups, slot) ?? slot;
}

export function columnOf(domain: Domain, slot: string): string {
  return entryOf(domain.columns, slot) ?? slot;
}

export function isDontCare(domain: Domain, value: string): boolean {
  return domain.dontCare.includes(foldValue(value));
}
