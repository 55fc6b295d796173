import { demoCorpus } from "@turnwise/demo";
import { Model, modelDataOf, trainingSetOf, trainPart } from "@turnwise/dialogue";

const CALLER_PARTS = ["caller", "habits", "wording", "durations"];

/** A model with a caller and the parts named. The others would only take time. */
export function callerModel({ dialogues, database }, more = []) {
  const set = trainingSetOf(dialogues, { database });
  const parts = [...CALLER_PARTS, ...more].map((name) => [name, trainPart(set, name, "default", 1)]);
  return new Model(modelDataOf(set, Object.fromEntries(parts)));
}

export function demoModel(dialogues, more) {
  return callerModel(demoCorpus({ dialogues }), more);
}

export function countsOf({ failures }) {
  return Object.fromEntries(failures.map(({ cause, calls }) => [cause, calls.length]));
}
