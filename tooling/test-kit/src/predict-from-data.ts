// Run as a process of its own: loads a saved classifier and prints its predictions, packed.
import { json } from "node:stream/consumers";
import { type Learner, type NamedFeatures, packDoubles } from "@turnwise/numerics";

export interface PredictionRequest {
  readonly module: string;
  readonly exportName: string;
  readonly data: unknown;
  readonly rows: readonly NamedFeatures[];
}

const { module, exportName, data, rows } = (await json(process.stdin)) as PredictionRequest;
const learner: Learner = (await import(module))[exportName];
const classifier = learner.fromData(data);
console.log(JSON.stringify(rows.map((row) => packDoubles(classifier.probabilities(row)))));
