import type { Dialogue } from "@turnwise/core-types";
import { type FitOptions, IprGraph, type Step } from "@turnwise/ipr-graph";
import { type Domain, hasSystemRole, hasUserRole } from "../domain/domain.ts";
import { systemStates, userStates } from "../tracker/replay.ts";
import type { Reply, State } from "../tracker/state.ts";
import type { TrainingSet } from "../training/training-set.ts";
import { type LabelMode, privateSpeller, type Speller, stepOf } from "./node-labels.ts";

/** Whether a dialogue ends in a closing state: its last exchange has a goodbye, or the result that was called for. */
export function reachesClosing({ turns, ending }: Dialogue, domain: Domain): boolean {
  if (ending === "turn-limit") return false;
  return turns
    .slice(-2)
    .some(({ speaker, acts }) =>
      speaker === "user"
        ? hasUserRole(domain, acts, "closing")
        : hasSystemRole(domain, acts, "closing") || hasSystemRole(domain, acts, "result"),
    );
}

/** Read back from the last state, where every prompt is as a barge-in left it. */
function stepsOf<R extends Reply>(states: readonly State<R>[], spell: Speller): Step[] {
  const steps: Step[] = [];
  for (let state = states.at(-1)!; state.previous !== undefined; state = state.previous) {
    steps.push(stepOf(state, spell));
  }
  return steps.reverse();
}

/** Section 3.1: the graph of the set's dialogues as one seat saw them, by maximum likelihood, on top of an `earlier` one. */
export function fitGraph(
  set: TrainingSet,
  seat: State<Reply>["seat"],
  labels: LabelMode,
  earlier?: IprGraph,
): IprGraph {
  const { dialogues, domain, privacy } = set;
  const spell = privateSpeller(labels, privacy);
  const steps = dialogues.map((dialogue) =>
    seat === "system"
      ? stepsOf(systemStates(dialogue, set, "manager"), spell)
      : stepsOf(userStates(dialogue, domain), spell),
  );
  const options: FitOptions = { closes: (_, index) => reachesClosing(dialogues[index]!, domain) };
  return earlier?.withDialogues(steps, options) ?? IprGraph.fit(steps, options);
}
