import { type Dialogue, foldValue, type Goal } from "@turnwise/core-types";
import { type Database, databaseOf } from "./database/database.ts";
import { isDontCare } from "./domain/domain.ts";
import type { Frame } from "./tracker/frame.ts";
import { userStates } from "./tracker/replay.ts";
import type { UserState } from "./tracker/state.ts";
import type { Setting } from "./training/training-set.ts";

/** Whether a dialogue succeeded and, if not, what fell short. */
export type Outcome =
  | { readonly kind: "success" | "no-result" }
  | { readonly kind: "wrong-value" | "unanswered"; readonly slots: readonly string[] };

/** The frames that the caller really heard, oldest first: what a barge-in cut off is in none of them. */
function heardFrames(last: UserState): Frame[] {
  const frames: Frame[] = [];
  for (let state: UserState | undefined = last; state; state = state.previous) frames.push(state.frame);
  return frames.reverse();
}

function sameValue(a: string | undefined, b: string): boolean {
  return a !== undefined && foldValue(a) === foldValue(b);
}

function outcomeWithDatabase(
  frames: readonly Frame[],
  goal: Goal,
  database: Database,
  isScenario: boolean,
): Outcome {
  const constraints = database.binding(Object.entries(goal.constraints));
  const suitable = new Set(database.search(constraints));
  // A visitor was told to ask for each, and a question that the system misheard leaves no trace in the acts.
  const asked = goal.requests.filter(
    (slot) => isScenario || frames.some(({ requests }) => requests.has(slot)),
  );
  const toldOfRow = new Map<unknown, Set<string>>();
  for (const told of new Set(frames.map((frame) => frame.told))) {
    for (const row of database.identify(told)) {
      if (suitable.has(row)) toldOfRow.set(row, new Set([...(toldOfRow.get(row) ?? []), ...told.keys()]));
    }
  }
  const untold = [...toldOfRow.values()].map((told) => asked.filter((slot) => !told.has(slot)));
  if (untold.some((slots) => slots.length === 0)) return { kind: "success" };
  if (untold.length > 0) return { kind: "unanswered", slots: untold.at(-1)! };
  const [offer = {}] = database.identify(frames.findLast(({ told }) => told.size > 0)?.told ?? new Map());
  const unmet = constraints.filter(([slot, value]) => !sameValue(database.valueOf(offer, slot), value));
  return { kind: "wrong-value", slots: unmet.map(([slot]) => slot) };
}

function outcomeWithoutDatabase(frames: readonly Frame[], constraints: readonly [string, string][]): Outcome {
  const last = frames.at(-1)!;
  const firstStated = constraints.map(([slot, value]) =>
    frames.findIndex(({ slots }) => sameValue(slots.get(slot)?.stated?.value, value)),
  );
  const allStated = firstStated.includes(-1) ? last : frames[Math.max(0, ...firstStated)]!;
  const contradicted = constraints.filter(([slot, value]) => {
    const echo = last.slots.get(slot)?.echo;
    return echo !== undefined && !sameValue(echo.value, value);
  });
  if (contradicted.length > 0) return { kind: "wrong-value", slots: contradicted.map(([slot]) => slot) };
  return { kind: last.results > allStated.results ? "success" : "no-result" };
}

/** The one rule of success, for real and simulated dialogues alike. It never reads a log's own `success` mark. */
export function outcomeOf(dialogue: Dialogue, setting: Pick<Setting, "domain" | "database">): Outcome {
  const { goal } = dialogue;
  const frames = heardFrames(userStates(dialogue, setting.domain).at(-1)!);
  if (frames.at(-1)!.results === 0) return { kind: "no-result" };
  if (goal === undefined) return { kind: "success" };
  const database = databaseOf(setting);
  if (database !== undefined)
    return outcomeWithDatabase(frames, goal, database, dialogue.study !== undefined);
  const constraints = Object.entries(goal.constraints).filter(
    ([, value]) => !isDontCare(setting.domain, value),
  );
  return outcomeWithoutDatabase(frames, constraints);
}

export function isSuccess(dialogue: Dialogue, setting: Pick<Setting, "domain" | "database">): boolean {
  return outcomeOf(dialogue, setting).kind === "success";
}
