import { atPlace } from "@turnwise/core-types";
import * as z from "zod";
import { checked } from "../checked.ts";
import { labelsSchema } from "../learning/labels.ts";
import type { Classifier, Ranker } from "../learning/learner.ts";
import { softmax } from "../log-space.ts";
import { unpackFloats } from "../packing.ts";
import { Network, type NetworkData, networkSchema } from "./network.ts";

export type OutputName = "softmax" | "sigmoid";

export interface NetworkClassifierData {
  readonly labels: readonly string[];
  readonly output: OutputName;
  readonly network: NetworkData;
}

const classifierSchema: z.ZodType<NetworkClassifierData> = z.object({
  labels: labelsSchema,
  output: z.enum(["softmax", "sigmoid"]),
  network: networkSchema,
});

function unpackedWeights({ weights }: NetworkData["layers"][number], count: number): Float32Array {
  return unpackFloats(weights, count);
}

/** A network with one output for each label. */
export function networkClassifier(
  network: Network,
  labels: readonly string[],
  output: OutputName,
): Classifier<NetworkClassifierData> {
  return {
    labels: Object.freeze([...labels]),
    probabilities: (features) => network.probabilities(features, output),
    toData: () => ({ labels: [...labels], output, network: network.toData() }),
  };
}

export function networkClassifierFromData(data: NetworkClassifierData): Classifier<NetworkClassifierData> {
  const { labels, output, network } = checked(classifierSchema, data, "saved classifier");
  return networkClassifier(
    atPlace("saved classifier", () => Network.fromData(network, labels.length, unpackedWeights)),
    labels,
    output,
  );
}

/** A network with one output, and a softmax over the candidates. */
export function networkRanker(network: Network): Ranker<NetworkData> {
  return {
    probabilities: (candidates) => softmax(candidates.map((features) => network.score(features))),
    toData: () => network.toData(),
  };
}

export function networkRankerFromData(data: NetworkData): Ranker<NetworkData> {
  const network = checked(networkSchema, data, "saved ranker");
  return networkRanker(atPlace("saved ranker", () => Network.fromData(network, 1, unpackedWeights)));
}
