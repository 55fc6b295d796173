import type { Database } from "../../database/database.ts";
import type { SystemState } from "../../tracker/state.ts";
import { FeatureBag } from "../../training/feature-bag.ts";
import { addBeliefs } from "./beliefs.ts";
import { addHistory, historyOf } from "./history.ts";
import { addReply, addWords } from "./reply.ts";
import { addSearch } from "./search.ts";
import type { Uptake } from "./uptake.ts";

/** What the manager knows of the system's data. */
export interface Knowledge {
  readonly uptake: Uptake;
  readonly database: Database;
}

/** No feature is written for one corpus: each is named after whatever acts and slots the dialogue has. */
export function featuresOf(
  state: SystemState,
  { uptake, database }: Knowledge,
  readsWords = true,
): FeatureBag {
  const bag = new FeatureBag();
  const history = historyOf(state);
  const reply = state.turn?.speaker === "user" ? state.turn : undefined;
  const heard = reply && history.replies[0];
  addHistory(bag, state);
  if (reply !== undefined) {
    addReply(bag, reply, history);
    addWords(bag, readsWords ? reply.words : []);
  }
  addBeliefs(bag, state, heard, uptake);
  addSearch(bag, state, heard, database);
  return bag;
}
