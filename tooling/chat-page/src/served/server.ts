import type { Answer, Scenario } from "@turnwise/dialogue";
import type { Connection } from "../chat.tsx";

/** What is being served: a model to try, or a study, which tells nothing of its models. */
export type Setup =
  | { readonly name: string; readonly isSynthetic: boolean; readonly understandsWords: boolean }
  | { readonly questions: readonly string[] };

export interface ServedConnection extends Connection {
  readonly id: string;
  readonly scenario?: Scenario;
  submit(answers: readonly (number | null)[]): Promise<unknown>;
}

const VISITOR = "turnwise-visitor";

async function ask<Result>(path: string, body?: object): Promise<Result> {
  const request = body && {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: JSON.stringify(body),
    keepalive: true,
  };
  const response = await fetch(`api/${path}`, request).catch(() => {
    throw new Error("The server cannot be reached. Try again in a moment.");
  });
  const result = await response.json();
  if (!response.ok) throw new Error(result.error);
  return result;
}

export function fetchSetup(): Promise<Setup> {
  return ask("setup");
}

/** Opens a dialogue. In a study the browser keeps a random name, so that its visitor stays in one arm. */
export async function connect(): Promise<ServedConnection> {
  const { id, opening, scenario, visitor } = await ask<{
    id: string;
    opening: Answer;
    scenario?: Scenario;
    visitor?: string;
  }>("dialogues", { visitor: localStorage.getItem(VISITOR) ?? undefined });
  if (visitor !== undefined) localStorage.setItem(VISITOR, visitor);
  const hangUp = (): Promise<unknown> => ask(`dialogues/${id}/end`, {});
  window.onpagehide = ({ persisted }) => void (persisted || hangUp().catch(() => {}));
  return {
    id,
    opening,
    scenario,
    say: (typed) => ask(`dialogues/${id}/turns`, typed),
    hangUp,
    submit: (answers) => ask(`dialogues/${id}/answers`, { answers }),
  };
}
