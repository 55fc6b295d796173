import { type Dialogue, InputError } from "@turnwise/core-types";
import { Random } from "@turnwise/numerics";
import { type TrainingSet, type TrainingSetOptions, trainingSetOf } from "../training/training-set.ts";
import { Model, type ModelData, methodOf, type StoredPart } from "./model.ts";
import { PART_NAMES, type PartName } from "./parts.ts";

export const DEFAULT_SEED = 1;

export interface TrainOptions extends TrainingSetOptions {
  readonly seed?: number;
  /** A paper's method in place of a part's default, as in `{ manager: "graph" }`. */
  readonly methods?: Readonly<Partial<Record<PartName, string>>>;
  /** Told as each part begins, with the share of the parts that are done. */
  readonly onPart?: (name: PartName, share: number) => void;
}

/** Trains one part on its own random stream, so the result is the same wherever and whenever it runs. */
export function trainPart(set: TrainingSet, name: PartName, method: string, seed: number): StoredPart {
  const learner = methodOf(name, method);
  const lacks = learner.lacks(set);
  if (lacks !== undefined) return { lacks };
  return { method, data: learner.train(set, Random.fromSeed(seed).fork("train", name)).toData() };
}

export function modelDataOf(set: TrainingSet, parts: ModelData["parts"]): ModelData {
  const { domain, hearing, database, dialogues } = set;
  return { domain, hearing, database, synthetic: dialogues.some(({ synthetic }) => synthetic), parts };
}

/** What to add to a corpus in which no turn has acts. */
export function unlabelledAdvice({ dialogues }: TrainingSet): string | undefined {
  if (dialogues.some(({ turns }) => turns.some(({ acts = [] }) => acts.length > 0))) return undefined;
  return (
    "No turn has acts, so there is nothing to learn from. Say what at least some turns mean: " +
    'in a table, add an "acts" column with cells such as inform(to=airport) or a bare intent name; ' +
    'in JSON, add "acts": [{"type": "inform", "slots": {"to": "airport"}}] to a turn.'
  );
}

/** Refuses, before any training, a corpus that supports nothing or not a method that was asked for. */
export function checkTrainable(set: TrainingSet, methods: TrainOptions["methods"] = {}): void {
  for (const name of PART_NAMES) {
    const method = methods[name];
    const lacks = method === undefined ? undefined : methodOf(name, method).lacks(set);
    if (lacks !== undefined) throw new InputError(`the ${method} ${name} needs ${lacks}`);
  }
  const advice = unlabelledAdvice(set);
  if (advice !== undefined) throw new InputError(advice);
}

/** Learns every part that the dialogues support. */
export function train(dialogues: readonly Dialogue[], options: TrainOptions = {}): Model {
  const { methods = {}, seed = DEFAULT_SEED } = options;
  const set = trainingSetOf(dialogues, options);
  checkTrainable(set, methods);
  const parts = PART_NAMES.map((name, done) => {
    options.onPart?.(name, done / PART_NAMES.length);
    return [name, trainPart(set, name, methods[name] ?? "default", seed)];
  });
  return new Model(modelDataOf(set, Object.fromEntries(parts)));
}
