import type { DatabaseRow } from "@turnwise/core-types";
import type { Random } from "@turnwise/numerics";
import { Database } from "../../database/database.ts";
import { offeredRows } from "../../filling/logged-results.ts";
import { commonLabels } from "../../training/common-labels.ts";
import {
  type BagExample,
  type ClassifierEnsemble,
  type ClassifierEnsembleData,
  type EnsembleOptions,
  fitClassifierEnsemble,
  loadClassifierEnsemble,
} from "../../training/ensemble.ts";
import { lazily } from "../../training/lazily.ts";
import type { Method } from "../../training/method.ts";
import { lacksActs } from "../../training/needs.ts";
import { shapeLabelOf } from "../../training/shape-labels.ts";
import { type Setting, subsetOf, type TrainingSet } from "../../training/training-set.ts";
import { chooserOf, decisionsOf } from "../decisions.ts";
import type { Manager } from "../manager.ts";
import { featuresOf, type Knowledge } from "./features.ts";
import { fitPower, tempered } from "./tempering.ts";
import { learnUptake, type UptakeData, uptakeOf, uptakeWithout } from "./uptake.ts";

interface KnowledgeData {
  readonly uptake: UptakeData;
  /** The rows that the logged system offered, which stand in where there is no database. */
  readonly rows: readonly DatabaseRow[];
}

interface ManagerData {
  readonly knowledge: KnowledgeData;
  readonly ensemble: ClassifierEnsembleData;
  /** See `tempered`. */
  readonly power: number;
}

interface Learned {
  readonly knowledge: KnowledgeData;
  readonly ensemble: ClassifierEnsemble;
}

const ENSEMBLE: EnsembleOptions = { l2: 2, epochs: 6 };
/** Enough to show how sure of itself the whole ensemble will be. */
const REHEARSAL: EnsembleOptions = { ...ENSEMBLE, networks: 2 };
const HELD_OUT_EVERY = 4;
/** One training turn in this many is shown without its words, so that meanings alone are enough. */
const WORDLESS_EVERY = 6;

function knowledgeOf({ uptake, rows }: KnowledgeData, { database, domain }: Setting): Knowledge {
  return { uptake: uptakeOf(uptake), database: new Database(database ?? rows, domain) };
}

function examplesOf(
  set: TrainingSet,
  knowledge: Knowledge,
  labels: ReadonlySet<string>,
): Iterable<BagExample[]> {
  let count = 0;
  return lazily(set.dialogues, (dialogue) => {
    const fromOthers = { ...knowledge, uptake: uptakeWithout(knowledge.uptake, dialogue, set) };
    return decisionsOf(dialogue, set)
      .filter(({ label }) => labels.has(label))
      .map(({ state, label }) => ({
        features: featuresOf(state, fromOthers, ++count % WORDLESS_EVERY !== 0),
        label,
      }));
  });
}

function learn(set: TrainingSet, random: Random, options: EnsembleOptions): Learned {
  const { dialogues, domain, database, privacy } = set;
  const prompts = dialogues.flatMap(({ turns }) =>
    turns.flatMap(({ speaker, acts }) => (speaker === "system" && acts ? [acts] : [])),
  );
  const knowledge = { uptake: learnUptake(set), rows: database ? [] : offeredRows(domain, prompts, privacy) };
  const examples = examplesOf(set, knowledgeOf(knowledge, set), commonLabels(prompts.map(shapeLabelOf)));
  return { knowledge, ensemble: fitClassifierEnsemble(examples, privacy, random, options) };
}

/** Simulations draw from the probabilities, so a rehearsal on held-out dialogues finds how far to trust them. */
function calibratingPower(set: TrainingSet, random: Random): number {
  const isHeldOut = (index: number): boolean => index % HELD_OUT_EVERY === HELD_OUT_EVERY - 1;
  const heldOut = set.dialogues.filter((_, index) => isHeldOut(index));
  if (heldOut.length === 0) return 1;
  const rest = subsetOf(
    set,
    set.dialogues.filter((_, index) => !isHeldOut(index)),
  );
  const { knowledge: data, ensemble } = learn(rest, random, REHEARSAL);
  const knowledge = knowledgeOf(data, set);
  const outcomes = heldOut
    .flatMap((dialogue) => decisionsOf(dialogue, set))
    .flatMap(({ state, label }) => {
      const actual = ensemble.labels.indexOf(label);
      return actual < 0
        ? []
        : { probabilities: ensemble.probabilities(featuresOf(state, knowledge)), actual };
    });
  return fitPower(outcomes);
}

function managerOf({ knowledge: data, ensemble }: Learned, power: number, setting: Setting): Manager {
  const knowledge = knowledgeOf(data, setting);
  const choose = chooserOf(ensemble.labels);
  return {
    choices: (state) => choose(tempered(ensemble.probabilities(featuresOf(state, knowledge)), power)),
    toData: (): ManagerData => ({ knowledge: data, ensemble: ensemble.toData(), power }),
  };
}

/** A linear model averaged with MLPs, over the history, the reply, the beliefs and what a search would give. */
export const defaultManager: Method<Manager> = {
  lacks: ({ dialogues }) => lacksActs(dialogues, "system"),
  train: (set, random) =>
    managerOf(learn(set, random, ENSEMBLE), calibratingPower(set, random.fork("rehearsal")), set),
  load(data, setting) {
    const { knowledge, ensemble, power } = data as ManagerData;
    return managerOf({ knowledge, ensemble: loadClassifierEnsemble(ensemble) }, power, setting);
  },
};
