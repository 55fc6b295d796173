import type { SystemRole, UserRole } from "@turnwise/dialogue";

/** The user-adapted paper's Table 6. Any other system act is S_Other. */
export const ACT_STYLES = {
  S_Confirm: ["explicit-confirmation", "implicit-confirmation"],
  S_Request: ["request", "select", "anything-else"],
  S_Inform: ["result", "no-result", "status", "instruction"],
} as const satisfies Record<string, readonly SystemRole[]>;

export type ActStyle = keyof typeof ACT_STYLES;

/** Its Table 7: acts that give or ask for information. All others are grounding. */
export const GOAL_DIRECTED: { readonly system: readonly SystemRole[]; readonly user: readonly UserRole[] } = {
  system: ["request", "select", "result", "no-result"],
  user: ["inform", "request", "check", "alternatives"],
};
