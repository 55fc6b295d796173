import { formatActs, type Goal } from "@turnwise/core-types";
import { runDialogue } from "../loop/loop.ts";
import type { SystemParty } from "../loop/parties.ts";
import { ManagerParty } from "../managers/party.ts";
import type { Model } from "../model/model.ts";
import { DEFAULT_SEED } from "../model/train.ts";
import { callOf, callRandom, completed } from "../simulation/simulate.ts";
import { type Answer, answerOf, type Typed } from "./answer.ts";

/** A simulated call, in the form of a person's. The caller's turns come between the answers. */
export interface WatchedCall {
  readonly goal?: Goal;
  readonly success: boolean;
  readonly answers: readonly Answer[];
  readonly replies: readonly (Typed & { readonly seconds: number })[];
}

/** Call number `index` from the model's caller to the manager that a person would talk to. */
export function watchCall(model: Model, index: number): WatchedCall {
  const random = callRandom(DEFAULT_SEED, index);
  const manager = new ManagerParty(model, random.fork("system"));
  const answers: Answer[] = [];
  const watched: SystemParty = {
    respond(turn) {
      const move = manager.respond(turn);
      answers.push(answerOf(model, manager, move));
      return move;
    },
  };
  const dialogue = runDialogue(watched, callOf(model, `simulated-${index + 1}`, random));
  const { goal, success = false, turns } = completed(model, dialogue, random);
  const replies = turns
    .filter(({ speaker }) => speaker === "user")
    .map(({ text, acts = [], bargeIn, start, end }) => ({
      text: text ?? formatActs(acts),
      afterActs: bargeIn?.afterActs,
      seconds: end! - start!,
    }));
  return { goal, success, answers, replies };
}
