import type { InferenceInput, Posteriors } from "../benchmarks/inference.ts";
import type { Findings } from "../inputs/changing-evidence.ts";
import { inputText, serve } from "./serve.ts";

export type Engine = (given: Findings) => Record<string, Record<string, number>>;

/** Serves an engine that gives posteriors by the names of variables and states. */
export function servePosteriors(
  engineFor: (variables: InferenceInput["variables"]) => Engine,
  about: { readonly version?: string } = {},
): Promise<void> {
  const { variables, opening, cases }: InferenceInput = JSON.parse(inputText());
  return serve({
    ...about,
    setUp() {
      const engine = engineFor(variables);
      engine(opening);
      return engine;
    },
    run: (engine) => cases.map((given) => engine(given)),
    answer: (answers): Posteriors =>
      answers.flatMap((answer) =>
        variables.flatMap(({ name, states }) => states.map((state) => answer[name]![state]!)),
      ),
  });
}
