import { formatActs, SILENCE, shapeOf } from "@turnwise/core-types";
import { subtaskOf } from "../domain/subtasks.ts";
import type { ManagerParty } from "../managers/party.ts";
import type { Model } from "../model/model.ts";
import { bestFirst } from "../tracker/seats.ts";
import type { SystemState } from "../tracker/state.ts";
import { interactionRegister, type RegisterCode } from "../user-adapted/interaction-register.ts";
import { UserAdaptedManager } from "../user-adapted/manager.ts";

export interface Weighed {
  readonly label: string;
  readonly score: number;
}

export interface RegisterEntry {
  readonly kind: "attribute" | "request" | "concept" | "signal";
  readonly name: string;
  /** The value behind an attribute's code. The register itself holds no values. */
  readonly value?: string;
  readonly code: Exclude<RegisterCode, 0>;
}

/** Why the manager said what it did, as plain data that is ready to show. Lists come likeliest first. */
export interface Insight {
  /** The N-best meanings of the turn just heard. */
  readonly meanings: readonly Weighed[];
  /** The Interaction Register. What it leaves out is 0. */
  readonly register: {
    readonly lastResponse?: string;
    readonly predictedAct?: string;
    readonly entries: readonly RegisterEntry[];
  };
  /** Each subtask's share of the next acts' probability, which any manager can give. */
  readonly subtasks: readonly Weighed[];
  readonly nextActs: readonly (Weighed & { readonly isChosen: boolean })[];
}

const MOST_SHOWN = 5;
const LEAST_SHOWN = 0.005;

/** The winner and the runner-up always, and others with some chance. */
function isWorthShowing({ score }: { readonly score: number }, rank: number): boolean {
  return rank < 2 || (rank < MOST_SHOWN && score >= LEAST_SHOWN);
}

function registerOf(model: Model, state: SystemState): Insight["register"] {
  const manager = model.part("manager");
  const { lastResponse, predictedAct, attributes, requests, concepts, affirmation, negation, notUnderstood } =
    manager instanceof UserAdaptedManager ? manager.register(state) : interactionRegister(state);
  const entriesOf = (kind: RegisterEntry["kind"], codes: Iterable<[string, RegisterCode]>): RegisterEntry[] =>
    [...codes].flatMap(([name, code]) => {
      const value = kind === "attribute" ? state.frame.slots.get(name)?.stated?.value : undefined;
      return code === 0 ? [] : { kind, name, value, code };
    });
  const entries = [
    ...entriesOf("attribute", attributes),
    ...entriesOf("request", requests),
    ...entriesOf("concept", concepts),
    ...entriesOf("signal", Object.entries({ affirmation, negation, "not understood": notUnderstood })),
  ];
  return { lastResponse, predictedAct, entries };
}

/** What lay behind a manager's last response, whatever its method. */
export function insightOf(model: Model, manager: ManagerParty): Insight {
  const { state = manager.state, choices = [], chosen } = manager.decision ?? {};
  const subtasks = new Map<string, number>();
  for (const { acts, score } of choices) {
    const subtask = subtaskOf(state.domain, { acts });
    subtasks.set(subtask, score + (subtasks.get(subtask) ?? 0));
  }
  return {
    meanings: (state.reply?.meanings ?? [])
      .filter(isWorthShowing)
      .map(({ acts, score }) => ({ label: formatActs(acts) || SILENCE, score })),
    register: registerOf(model, state),
    subtasks: bestFirst([...subtasks].map(([label, score]) => ({ label, score }))).filter(isWorthShowing),
    nextActs: bestFirst(choices)
      .filter((choice, rank) => isWorthShowing(choice, rank) || choice === chosen)
      .map((choice) => ({ label: shapeOf(choice.acts), score: choice.score, isChosen: choice === chosen })),
  };
}
