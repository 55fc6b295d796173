import { Random, topLabel, unpackFloats } from "@turnwise/numerics";
import { choiceLoss, LOSSES, numericGradient, sigmoid, sum } from "@turnwise/numerics/testing";
import { describeLearner, describeRanker } from "@turnwise/test-kit";
import { describe, expect, it } from "vitest";
import { maxent, maxentRanker } from "./index.ts";

const module = new URL("./index.ts", import.meta.url);
describeLearner("maxent", maxent, { module });
describeLearner("one-versus-other maxent", maxent, {
  module,
  exportName: "maxent",
  fitOptions: { form: "one-versus-other" },
});
describeRanker("maxentRanker", maxentRanker);

const COLUMNS = 6;
const LABELS = 5;
const random = Random.fromSeed(1);
const vector = () => Float32Array.from({ length: COLUMNS }, () => (random.chance(0.6) ? random.normal() : 0));
const examples = Array.from({ length: 80 }, (_, index) => {
  const features = vector();
  features[index % LABELS] += 1;
  return { features, label: String(index % LABELS), weight: random.pick([0, 0.5, 1, 3]) };
});

function scoresOf(weights, features, units) {
  return Array.from({ length: units }, (_, unit) =>
    sum([...features, 1].map((value, row) => value * weights[row * units + unit])),
  );
}

function expectMinimum(training, { layers: [{ units, weights }] }, l2, lossAt, penaliseBias = false) {
  const objective = (point) =>
    lossAt(point) +
    (l2 / 2) * sum(point.slice(0, penaliseBias ? undefined : -units).map((weight) => weight ** 2));
  const point = [...unpackFloats(weights)];
  expect(training.converged).toBe(true);
  expect(training.objective).toBeCloseTo(objective(point), 3);
  expect(Math.hypot(...numericGradient(objective, point))).toBeLessThan(0.02);
}

describe.each([0, 1, 10])("with l2 = %d, the numeric gradient vanishes", (l2) => {
  it.each([
    ["multinomial", false, LOSSES.Softmax],
    ["one-versus-other", false, LOSSES.Logistic],
    ["one-versus-other", true, LOSSES.Logistic],
  ])("for the %s form, with penaliseBias %s", (form, penaliseBias, loss) => {
    const model = maxent.fit(examples, { form, l2, penaliseBias, tolerance: 1e-7 });
    expectMinimum(
      model.training,
      model.toData().network,
      l2,
      (point) =>
        sum(
          examples.map(
            ({ features, label, weight }) => weight * loss(scoresOf(point, features, LABELS), Number(label)),
          ),
        ),
      penaliseBias,
    );
  });

  it("for the ranker", () => {
    const choices = Array.from({ length: 60 }, (_, index) => ({
      candidates: Array.from({ length: 2 + (index % 4) }, vector),
      correct: index % 3 ? [0] : [0, 1],
      weight: 1 + (index % 2),
    }));
    const model = maxentRanker.fit(choices, { l2, tolerance: 1e-7 });
    const loss = (point, { candidates, correct }) => {
      const scores = candidates.map((features) => scoresOf(point, features, 1)[0]);
      return choiceLoss(scores, correct);
    };
    expectMinimum(model.training, model.toData(), l2, (point) =>
      sum(choices.map((choice) => choice.weight * loss(point, choice))),
    );
  });
});

it("normalises the sigmoids of Eq. 4", () => {
  const model = maxent.fit(examples, { form: "one-versus-other" });
  const { features } = examples[0];
  const scores = scoresOf(unpackFloats(model.toData().network.layers[0].weights), features, LABELS);
  const sigmoids = scores.map(sigmoid);
  expect([...model.probabilities(features)]).toEqual(
    sigmoids.map((one) => expect.closeTo(one / sum(sigmoids), 6)),
  );
});

it("reaches the same optimum whatever the sizes of numbered columns", () => {
  const stretch = (features) => features.map((value, column) => (value + 3) * 100 ** (column - 1));
  const stretched = examples.map((example) => ({ ...example, features: stretch(example.features) }));
  const [plain, hard] = [examples, stretched].map((set) => maxent.fit(set, { l2: 0 }).training.objective);
  expect(hard / plain).toBeCloseTo(1, 2);
});

it("stops on separable examples with no penalty", () => {
  const model = maxent.fit(
    [
      { features: { a: 1 }, label: "a" },
      { features: { b: 1 }, label: "b" },
    ],
    { l2: 0 },
  );
  expect(model.training.converged).toBe(true);
  expect(topLabel(model, { b: 1 })).toEqual({ label: "b", probability: expect.closeTo(1, 4) });
});

it("says when maxIterations cut it short", () => {
  expect(maxent.fit(examples, { maxIterations: 2 }).training).toMatchObject({
    iterations: 2,
    converged: false,
  });
});

it.each([
  [examples, { l2: -1 }, /l2: expected at least 0, got -1/],
  [examples, { form: "binary" }, /form: .*"multinomial".*got "binary"/],
  [examples, { lambda: 1 }, /"lambda"/],
  [
    [examples[0], { features: { a: 1 }, label: "a" }].map((one) => ({ ...one, weight: 1 })),
    {},
    /row 2: features must be numbered/,
  ],
  [[1e30, -1e30].map((value) => ({ features: Float32Array.of(value), label: `${value}` })), {}, /too large/],
])("refuses bad input %#", (given, options, message) => {
  expect(() => maxent.fit(given, options)).toThrow(message);
});
