import type { Act } from "@turnwise/core-types";
import { type Domain, systemRole } from "./domain.ts";
import { systemRoleByName } from "./roles-by-name.ts";

/** Another bot may use act types that the logs never did. Their names may still tell their roles. */
export function withRolesOf(domain: Domain, acts: readonly Act[]): Domain {
  const found = acts.flatMap((act) => {
    const role = systemRole(domain, act) === undefined ? systemRoleByName(act.type) : undefined;
    return role === undefined ? [] : [[act.type, role] as const];
  });
  if (found.length === 0) return domain;
  return { ...domain, systemRoles: { ...domain.systemRoles, ...Object.fromEntries(found) } };
}
