import { type Dialogue, InputError, shapeOf } from "@turnwise/core-types";
import { randomSplit } from "@turnwise/corpus";
import { Random } from "@turnwise/numerics";
import { decisionsOf } from "../managers/decisions.ts";
import type { Manager } from "../managers/manager.ts";
import { Model, methodOf, type TrainedPart } from "../model/model.ts";
import type { PartName } from "../model/parts.ts";
import { DEFAULT_SEED, trainPart } from "../model/train.ts";
import { subsetOf, type TrainingSet, trainingSetOf } from "../training/training-set.ts";
import { bestShare } from "./blend.ts";
import { firstMethodOf, isLayer, type Layer } from "./layers.ts";

const HELD_OUT_SHARE = 0.25;

export interface UpdateOptions {
  readonly seed?: number;
  readonly keepRare?: boolean;
}

/** Adds the new dialogues to a part that is made of counts; absent for one that is not. */
function recounted(model: Model, name: PartName, set: TrainingSet, random: Random): TrainedPart | undefined {
  const stored = model.stored(name);
  const updated = isLayer(stored)
    ? undefined
    : methodOf(name, stored.method).update?.(model.part(name), set, random);
  return updated && { method: stored.method, data: updated.toData() };
}

function newerShareOf(older: Manager, method: string, set: TrainingSet, random: Random): number {
  if (set.dialogues.length < 2) return bestShare([]);
  const { train, test } = randomSplit(set.dialogues, HELD_OUT_SHARE, random.fork("held out"));
  const [learner, most] = [methodOf("manager", method), subsetOf(set, train)];
  if (learner.lacks(most) !== undefined) return bestShare([]);
  const newer = learner.train(most, random.fork("trial"));
  return bestShare(
    test
      .flatMap((dialogue) => decisionsOf(dialogue, set))
      .map(({ state, turn }) => {
        const chance = (manager: Manager): number =>
          manager.choices(state).find(({ acts }) => shapeOf(acts) === shapeOf(turn.acts))?.score ?? 0;
        return [chance(older), chance(newer)];
      }),
  );
}

/** A manager of weights cannot be retrained without its corpus, so one trained on the new dialogues joins it. */
function blend(model: Model, set: TrainingSet, seed: number): Layer {
  const first = model.stored("manager");
  const method = firstMethodOf(first);
  const newer = trainPart(set, "manager", method, seed) as TrainedPart;
  const newerShare = newerShareOf(model.part("manager"), method, set, Random.fromSeed(seed).fork("blend"));
  return { method: "blended", data: { first, newer, newerShare } };
}

/** Updates a model's manager, and its ways of saying things, from new dialogues and without the old ones. */
export function updateFrom(model: Model, dialogues: readonly Dialogue[], options: UpdateOptions = {}): Model {
  const { seed = DEFAULT_SEED, keepRare } = options;
  const { domain, database, hearing, synthetic, parts } = model.data;
  const set: TrainingSet = { ...trainingSetOf(dialogues, { domain, database, keepRare }), hearing };
  const lacks = methodOf("manager", firstMethodOf(model.stored("manager"))).lacks(set);
  if (lacks !== undefined) throw new InputError(`updating the manager needs ${lacks}`);
  const updated = (name: PartName): TrainedPart | undefined =>
    recounted(model, name, set, Random.fromSeed(seed).fork(name));
  return new Model({
    ...model.data,
    domain: set.domain,
    synthetic: synthetic || dialogues.some((dialogue) => dialogue.synthetic),
    parts: {
      ...parts,
      manager: updated("manager") ?? blend(model, set, seed),
      filler: updated("filler"),
      wording: updated("wording"),
    },
  });
}
