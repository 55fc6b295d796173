import type { Act } from "@turnwise/core-types";
import { type Domain, entryOf, groupOf, systemRole } from "./domain.ts";
import type { SystemRole } from "./roles.ts";

/** The user-adapted paper's ten subtasks. A turn of several acts serves the earliest one listed. */
export const SUBTASKS = [
  "goodbye",
  "provide_results",
  "query_error",
  "welcome",
  "confirm_query",
  "confirm_attribute",
  "ask_for_attribute",
  "ask_for_query",
  "looking_up_database",
  "provide_instructions",
] as const;

type Subtask = (typeof SUBTASKS)[number];

/** The subtask of a turn in which no act has a telling role. */
const NO_SUBTASK = "other";

/** The paper's groups of system acts. */
export const ACT_GROUPS = ["formal", "results", "queries", "statusReports", "error", "instructions"] as const;

export type ActGroup = (typeof ACT_GROUPS)[number];

export const GROUP_OF_ROLE: Record<SystemRole, ActGroup | undefined> = {
  greeting: "formal",
  closing: "formal",
  result: "results",
  request: "queries",
  select: "queries",
  "explicit-confirmation": "queries",
  "anything-else": "queries",
  "implicit-confirmation": "statusReports",
  status: "statusReports",
  restart: "statusReports",
  undo: "statusReports",
  "no-result": "error",
  apology: "error",
  instruction: "instructions",
  other: undefined,
};

export function actGroupOf(domain: Domain, act: Act): ActGroup | undefined {
  return GROUP_OF_ROLE[systemRole(domain, act) ?? "other"];
}

function subtaskOfRole(domain: Domain, act: Act): Subtask | undefined {
  const slots = Object.keys(act.slots ?? {}).filter((slot) => slot !== domain.commandSlot);
  const attributes = new Set(slots.map((slot) => groupOf(domain, slot))).size;
  switch (systemRole(domain, act)) {
    case "closing":
      return "goodbye";
    case "result":
      return "provide_results";
    case "no-result":
      return "query_error";
    case "greeting":
      return "welcome";
    case "explicit-confirmation":
      return attributes === 1 ? "confirm_attribute" : "confirm_query";
    case "request":
    case "select":
      return attributes > 0 ? "ask_for_attribute" : "ask_for_query";
    case "anything-else":
    case "restart":
      return "ask_for_query";
    case "status":
      return "looking_up_database";
    case "instruction":
    case "apology":
      return "provide_instructions";
    default:
      return undefined;
  }
}

/** The subtask that a system turn serves: the corpus's own label, else the domain's, else its roles'. */
export function subtaskOf(
  domain: Domain,
  { acts = [], subtask }: { readonly acts?: readonly Act[]; readonly subtask?: string },
): string {
  const named = subtask ?? acts.map((act) => entryOf(domain.subtasks, act.type)).find(Boolean);
  if (named !== undefined) return named;
  const served = acts.map((act) => subtaskOfRole(domain, act));
  return SUBTASKS.find((candidate) => served.includes(candidate)) ?? NO_SUBTASK;
}
