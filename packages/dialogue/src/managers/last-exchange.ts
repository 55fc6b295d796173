import { shapeOf } from "@turnwise/core-types";
import type { SystemState } from "../tracker/state.ts";
import type { Method } from "../training/method.ts";
import { lacksActs } from "../training/needs.ts";
import { chooserOf, decisionsOf } from "./decisions.ts";
import type { Manager } from "./manager.ts";

/** How often each shape was the answer in each context. */
type Answers = [context: string, counts: [label: string, count: number][]][];

/** From the whole of the last exchange down to nothing of it. */
function contextsOf({ prompt, turn }: SystemState): string[] {
  const said = prompt && shapeOf([...prompt.acts, ...prompt.unspoken]);
  const heard = turn?.speaker === "user" ? shapeOf(turn.meanings[0]?.acts ?? []) : undefined;
  return [{ said, heard, both: true }, { said, alone: true }, {}].map((context) => JSON.stringify(context));
}

function managerOf(answers: Answers): Manager {
  const choices = new Map(
    answers.map(([context, counts]) => {
      const total = counts.reduce((sum, [, count]) => sum + count, 0);
      const choose = chooserOf(counts.map(([label]) => label));
      return [context, choose(counts.map(([, count]) => count / total))];
    }),
  );
  return {
    choices: (state) => [...choices.get(contextsOf(state).find((context) => choices.has(context))!)!],
    toData: () => answers,
  };
}

/** The baseline: the commonest answer to the last system shape and the top heard shape, backing off. */
export const lastExchangeManager: Method<Manager> = {
  lacks: ({ dialogues }) => lacksActs(dialogues, "system"),
  train(set) {
    const answers = new Map<string, Map<string, number>>();
    for (const { state, label } of set.dialogues.flatMap((dialogue) => decisionsOf(dialogue, set))) {
      for (const context of contextsOf(state)) {
        const counts = answers.get(context) ?? new Map<string, number>();
        answers.set(context, counts.set(label, (counts.get(label) ?? 0) + 1));
      }
    }
    return managerOf([...answers].map(([context, counts]) => [context, [...counts]]));
  },
  load: (data) => managerOf(data as Answers),
};
