import { type Answer, type Explanation, JunctionTree, type Network } from "@turnwise/bayesnet";
import { atPlace } from "@turnwise/core-types";
import { readJsonLines } from "@turnwise/corpus/node";
import { writeOutput } from "../../io/output.ts";
import { aligned, print } from "../../io/terminal.ts";
import type { QueryOptions } from "./command.ts";
import { loadNetwork } from "./load-network.ts";
import { type Question, questionOfCase, typedQuestion } from "./questions.ts";

/** A rare state shows as small, never as impossible. */
function shownProbability(probability: number): string {
  return probability > 0 && probability < 1e-4 ? probability.toExponential(2) : probability.toFixed(6);
}

function shownAnswer(network: Network, answer: Answer | Explanation): string {
  if ("states" in answer) {
    const rows = network.variables.map(({ name }) => [name, answer.states[name]!]);
    return `${aligned(rows)}\nLog probability of these states: ${answer.logProbability.toFixed(6)}`;
  }
  const rows = network.variables
    .filter(({ name }) => Object.hasOwn(answer.posteriors, name))
    .flatMap(({ name, states }) =>
      states.map((state, index) => [
        index === 0 ? name : "",
        state,
        shownProbability(answer.posteriors[name]![state]!),
      ]),
    );
  return `${aligned(rows)}\nLog probability of the evidence: ${answer.logEvidence.toFixed(6)}`;
}

export async function run(path: string, options: QueryOptions): Promise<void> {
  const { cases, encoding } = options;
  const network = await loadNetwork(path, options);
  const typed = atPlace(path, () => typedQuestion(network, options.given ?? [], options.ask));
  const tree = new JunctionTree(network);
  const answer = (question: Question): Answer | Explanation =>
    options.explain ? tree.mostProbableExplanation(question.given) : tree.query(question);

  async function* answerLines(file: string): AsyncIterable<string> {
    for await (const { value, place } of readJsonLines(file, { encoding })) {
      yield `${JSON.stringify(atPlace(place, () => answer(questionOfCase(value, typed))))}\n`;
    }
  }
  if (cases !== undefined) return writeOutput(undefined, answerLines(cases));
  const only = atPlace(path, () => answer(typed));
  print(options.json ? JSON.stringify(only) : shownAnswer(network, only));
}
