import { Random, SparseVector, topLabel } from "@turnwise/numerics";
import { describeLearner, describeRanker } from "@turnwise/test-kit";
import { describe, expect, it } from "vitest";
import { mlp, mlpRanker, searchTopology } from "./index.ts";

const module = new URL("./index.ts", import.meta.url);
const OPTIMIZERS = [
  { optimizer: "adam" },
  { optimizer: "backprop", output: "sigmoid" },
  { optimizer: "backprop", output: "sigmoid", momentum: 0.5 },
  { optimizer: "quickprop", output: "sigmoid" },
  { optimizer: "quickprop", activation: "relu" },
];
describeLearner("mlp", mlp, { module });
describeLearner("the paper's mlp", mlp, { module, exportName: "mlp", fitOptions: OPTIMIZERS[1] });
describeRanker("mlpRanker", mlpRanker);

/** Points whose label is the exclusive or of their signs, with a share of the labels drawn by chance. */
function quadrants(count, seed, noise = 0) {
  const random = Random.fromSeed(seed);
  return Array.from({ length: count }, () => {
    const [x, y] = [random.normal(), random.normal()];
    const label = String(random.chance(noise) ? random.chance(0.5) : x * y > 0);
    return { features: { x: 1e6 * x, y: 5 + y / 1e3, other: random.normal() }, label };
  });
}

it.each(OPTIMIZERS)("learns what no linear model can, from columns of any scale: %j", (options) => {
  const model = mlp.fit(quadrants(400, 1), options);
  const right = quadrants(200, 2).filter(({ features, label }) => topLabel(model, features).label === label);
  expect(right.length).toBeGreaterThan(180);
});

it("gives another model for another seed", () => {
  const [one, other] = [1, 2].map((seed) => mlp.fit(quadrants(20, 1), { seed, epochs: 1 }).toData());
  expect(one).not.toEqual(other);
});

it("ignores a numbered column that training never saw", () => {
  const vector = (...indices) =>
    new SparseVector(
      Int32Array.from(indices),
      Float32Array.from(indices, () => 1),
    );
  const model = mlp.fit([0, 2].map((index) => ({ features: vector(index), label: `${index}` })));
  expect(model.probabilities(vector(0, 1, 9))).toEqual(model.probabilities(vector(0)));
});

describe("early stopping", () => {
  const overfitting = { epochs: 300, patience: 20, hiddenDropout: 0, learningRate: 0.02 };
  const examples = quadrants(60, 1, 0.4);

  it("returns the best epoch's model, not the last one's", () => {
    const validation = quadrants(100, 2, 0.4);
    const model = mlp.fit(examples, {
      ...overfitting,
      validation: [...validation, { features: {}, label: "new" }],
    });
    const { validationErrors, bestEpoch } = model.training;
    const losses = validation.map(
      ({ features, label }) => -Math.log(model.probabilities(features)[model.labels.indexOf(label)]),
    );
    expect(validationErrors).toHaveLength(bestEpoch + 21);
    expect(losses.reduce((a, b) => a + b) / 100).toBeCloseTo(Math.min(...validationErrors), 5);
    expect(validationErrors.at(-1)).toBeGreaterThan(validationErrors[bestEpoch] + 0.01);
  });

  it("learns nothing from the share that it holds out", () => {
    const named = examples.map(({ label }, index) => ({ label, features: { id: `${index}` } }));
    expect(mlp.fit(named, { validation: 0.25 }).toData().network.encoding.columns).toHaveLength(45);
  });

  it("trains on everything when there is too little to hold out", () => {
    expect(mlp.fit(examples.slice(0, 2), { validation: 0.2 }).training.validationErrors).toEqual([]);
  });
});

it.each(OPTIMIZERS.slice(0, 3))("says that a huge learning rate diverged: %j", (options) => {
  expect(() => mlp.fit(quadrants(100, 1), { ...options, learningRate: 1e6 })).toThrow(
    /diverged in epoch 1.*learningRate/,
  );
});

it.each([
  [{ hidden: [4, 0] }, /^mlp options: hidden\[1\]: expected at least 1, got 0$/],
  [{ inputDropout: 1 }, /inputDropout: expected under 1, got 1/],
  [{ validation: 20 }, /validation: .*got 20/],
  [{ validation: [{ features: { x: Number.NaN }, label: "true" }] }, /^validation: row 1: column "x"/],
  [{ optimizer: "quickprop", batchSize: 8 }, /quickprop takes no batchSize/],
  [{ rate: 0.3 }, /"rate"/],
])("refuses the options %j", (options, message) => {
  expect(() => mlp.fit(quadrants(9, 1), options)).toThrow(message);
});

it("finds the topology with the least validation error", () => {
  const options = { epochs: 40, validation: 0.2 };
  const examples = quadrants(300, 1);
  const { hidden, classifier, trials } = searchTopology(examples, {
    ...options,
    topologies: [[], [16], [1]],
  });
  expect(hidden).toEqual([16]);
  expect(trials.map(({ validationError }) => validationError > 0.5)).toEqual([true, false, true]);
  expect(classifier.toData()).toEqual(mlp.fit(examples, { ...options, hidden }).toData());
  expect(() => searchTopology(examples.slice(0, 2))).toThrow(/at least one validation example/);
});
