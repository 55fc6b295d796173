import { InputError } from "@turnwise/core-types";
import { expect, it } from "vitest";
import { SparseVector } from "../learning/learner.ts";
import { softmax } from "../log-space.ts";
import { packFloats } from "../packing.ts";
import { networkClassifierFromData, networkRankerFromData } from "./models.ts";

const layer = (units, ...weights) => ({ units, weights: packFloats(Float32Array.from(weights)) });
const network = {
  encoding: 2,
  activation: "relu",
  layers: [layer(2, 1, -1, 2, 0, 0, 0.5), layer(2, 1, 0, 9, 9, 0, 1)],
};
const data = { labels: ["a", "b"], output: "softmax", network };
const classifier = networkClassifierFromData(data);

it("computes a saved network's probabilities, and saves it unchanged", () => {
  expect(classifier.probabilities(Float32Array.of(1, 1))[0]).toBeCloseTo(softmax([3, 1])[0], 6);
  expect(classifier.toData()).toEqual(data);
});

it("adds up a repeated index, and ignores columns past its own", () => {
  const indices = Int32Array.from({ length: 99 }, (_, index) => Math.max(0, index - 1));
  const sparse = new SparseVector(indices, new Float32Array(99).fill(1));
  expect(classifier.probabilities(sparse)).toEqual(classifier.probabilities(Float32Array.of(2, 1, 5)));
});

it.each([
  [{ size: 1 }, /must be numbered/],
  [Float32Array.of(1, Number.NaN), /column 1/],
  [Float32Array.of(3e38, 3e38), /too large/],
])("refuses features that it cannot read (%#)", (features, message) => {
  expect(() => classifier.probabilities(features)).toThrow(message);
});

it.each([
  { labels: ["b", "a"] },
  { labels: ["a", "b", "c"] },
  { network: { ...network, encoding: 2 ** 40 } },
  { network: { ...network, encoding: null } },
  { network: { ...network, layers: [] } },
  { network: { ...network, layers: [layer(2, 1, 2, 3)] } },
])("refuses damaged data (%#)", (damage) => {
  expect(() => networkClassifierFromData({ ...data, ...damage })).toThrow(InputError);
});

it("refuses a classifier's network as a ranker", () => {
  expect(() => networkRankerFromData(network)).toThrow(
    "saved ranker: the last layer must have 1 units, got 2",
  );
});
