export const SYSTEM_ROLES = [
  "greeting",
  "request",
  "explicit-confirmation",
  "implicit-confirmation",
  "select",
  "result",
  "no-result",
  "apology",
  "instruction",
  "status",
  "restart",
  "undo",
  "anything-else",
  "closing",
  "other",
] as const;

export const USER_ROLES = [
  "greeting",
  "inform",
  "request",
  "yes",
  "no",
  "check",
  "alternatives",
  "repeat",
  "restart",
  "undo",
  "help",
  "thanks",
  "not-understood",
  "closing",
  "other",
] as const;

/** What a system act does. `other` is a role given on purpose; a type with no role could not be placed. */
export type SystemRole = (typeof SYSTEM_ROLES)[number];

/** What a user act does. `no` with a value rejects that value; `check` asks whether a value holds. */
export type UserRole = (typeof USER_ROLES)[number];
