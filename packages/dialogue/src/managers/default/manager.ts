import type { DatabaseRow } from "@turnwise/core-types";
import { Database } from "../../database/database.ts";
import { offeredRows } from "../../filling/logged-results.ts";
import type { SystemState } from "../../tracker/state.ts";
import { commonLabels } from "../../training/common-labels.ts";
import {
  type BagExample,
  type ClassifierEnsemble,
  type ClassifierEnsembleData,
  type EnsembleOptions,
  fitClassifierEnsemble,
  loadClassifierEnsemble,
} from "../../training/ensemble.ts";
import { FeatureBag } from "../../training/feature-bag.ts";
import type { Method } from "../../training/method.ts";
import { lacksActs } from "../../training/needs.ts";
import { shapeLabelOf } from "../../training/shape-labels.ts";
import type { Setting, TrainingSet } from "../../training/training-set.ts";
import { chooserOf, decisionsOf } from "../decisions.ts";
import type { Manager } from "../manager.ts";
import { addBeliefs } from "./beliefs.ts";
import { addHistory, historyOf } from "./history.ts";
import { addReply, addWords } from "./reply.ts";
import { addSearch } from "./search.ts";
import { learnUptake, type Uptake, type UptakeData, uptakeOf, uptakeWithout } from "./uptake.ts";

/** What the logs show of the system's data. */
interface Knowledge {
  readonly uptake: UptakeData;
  /** The rows that it offered, which stand in where there is no database. */
  readonly rows: readonly DatabaseRow[];
}

interface ManagerData extends Knowledge {
  readonly ensemble: ClassifierEnsembleData;
}

const ENSEMBLE: EnsembleOptions = { l2: 2 };

/** One training turn in this many is shown without its words, so that meanings alone are enough. */
const WORDLESS_EVERY = 6;

function featuresOf(state: SystemState, uptake: Uptake, database: Database, readsWords: boolean): FeatureBag {
  const bag = new FeatureBag();
  const history = historyOf(state);
  const reply = state.turn?.speaker === "user" ? state.turn : undefined;
  const heard = reply && history.replies[0];
  addHistory(bag, state);
  if (reply !== undefined) {
    addReply(bag, reply, history);
    addWords(bag, readsWords ? reply : { ...reply, words: [] });
  }
  addBeliefs(bag, state, heard, uptake);
  addSearch(bag, state, heard, database);
  return bag;
}

function databaseFor({ rows }: Knowledge, setting: Setting): Database {
  return new Database(setting.database ?? rows, setting.domain);
}

function managerOf(knowledge: Knowledge, ensemble: ClassifierEnsemble, setting: Setting): Manager {
  const uptake = uptakeOf(knowledge.uptake);
  const database = databaseFor(knowledge, setting);
  const choose = chooserOf(ensemble.labels);
  return {
    choices: (state) => choose(ensemble.probabilities(featuresOf(state, uptake, database, true))),
    toData: (): ManagerData => ({ ...knowledge, ensemble: ensemble.toData() }),
  };
}

function* examplesOf(
  set: TrainingSet,
  knowledge: Knowledge,
  labels: ReadonlySet<string>,
): Generator<BagExample[]> {
  const uptake = uptakeOf(knowledge.uptake);
  const database = databaseFor(knowledge, set);
  let count = 0;
  for (const dialogue of set.dialogues) {
    const othersUptake = uptakeWithout(uptake, dialogue, set);
    yield decisionsOf(dialogue, set)
      .filter(({ label }) => labels.has(label))
      .map(({ state, label }) => ({
        features: featuresOf(state, othersUptake, database, ++count % WORDLESS_EVERY !== 0),
        label,
      }));
  }
}

/** A linear model averaged with MLPs, over the history, the reply, the beliefs and what a search would give. */
export const defaultManager: Method<Manager> = {
  lacks: ({ dialogues }) => lacksActs(dialogues, "system"),
  train(set, random) {
    const { dialogues, domain, database, privacy } = set;
    const prompts = dialogues.flatMap(({ turns }) =>
      turns.flatMap(({ speaker, acts }) => (speaker === "system" && acts ? [acts] : [])),
    );
    const knowledge = {
      uptake: learnUptake(set),
      rows: database ? [] : offeredRows(domain, prompts, privacy),
    };
    const examples = examplesOf(set, knowledge, commonLabels(prompts.map(shapeLabelOf)));
    return managerOf(knowledge, fitClassifierEnsemble(examples, privacy, random, ENSEMBLE), set);
  },
  load(data, setting) {
    const { ensemble, ...knowledge } = data as ManagerData;
    return managerOf(knowledge, loadClassifierEnsemble(ensemble), setting);
  },
};
