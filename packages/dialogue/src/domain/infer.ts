import type { Dialogue } from "@turnwise/core-types";
import { builtInFacts } from "./built-in.ts";
import type { Domain } from "./domain.ts";
import { inventoryOf, type SideInventory, type Usage } from "./inventory.ts";
import type { SystemRole, UserRole } from "./roles.ts";
import { systemRoleByName, userRoleByName } from "./roles-by-name.ts";

const DONT_CARE = ["dontcare", "dont_care", "dont care", "don't care", "do n't care", "dont_know"];

function placeSystemType(type: string, { count, bare }: Usage): SystemRole | undefined {
  return systemRoleByName(type) ?? (bare > count / 2 ? "request" : undefined);
}

function placeUserType(type: string, { count, valued, bare }: Usage): UserRole | undefined {
  return userRoleByName(type) ?? (valued > count / 2 ? "inform" : bare > count / 2 ? "request" : undefined);
}

function rolesOf<Role>(
  side: SideInventory,
  place: (type: string, usage: Usage) => Role | undefined,
): Record<string, Role> {
  return Object.fromEntries(
    [...side.types.keys()].sort().flatMap((type) => {
      const role = place(type, side.types.get(type)!);
      return role === undefined ? [] : [[type, role]];
    }),
  );
}

/** `time.hour` is part of `time` only if `time` is a slot too: `hotel.area` and `hotel.name` stay apart. */
function groupsOf(slots: ReadonlySet<string>): Record<string, string> {
  return Object.fromEntries(
    [...slots].sort().flatMap((slot) => {
      const head = slot.split(".")[0]!;
      return head !== slot && slots.has(head) ? [[slot, head]] : [];
    }),
  );
}

function overridden(domain: Domain, facts: Partial<Domain>): Domain {
  return {
    ...domain,
    ...facts,
    systemRoles: { ...domain.systemRoles, ...facts.systemRoles },
    userRoles: { ...domain.userRoles, ...facts.userRoles },
    slotGroups: { ...domain.slotGroups, ...facts.slotGroups },
    columns: { ...domain.columns, ...facts.columns },
  };
}

/** The domain that a corpus's act and slot names suggest, with a domain file's `overrides` on top. */
export function inferDomain(dialogues: readonly Dialogue[], overrides: Partial<Domain> = {}): Domain {
  const inventory = inventoryOf(dialogues, { withHeard: true });
  const { system, user } = inventory;
  const inferred: Domain = {
    name: "inferred",
    systemRoles: rolesOf(system, placeSystemType),
    userRoles: rolesOf(user, placeUserType),
    slotGroups: groupsOf(new Set([...system.slots.keys(), ...user.slots.keys()])),
    subtasks: {},
    columns: {},
    dontCare: DONT_CARE,
    ...(system.slots.has("name") ? { nameSlot: "name" } : {}),
  };
  return overridden(overridden(inferred, builtInFacts(inventory)), overrides);
}
