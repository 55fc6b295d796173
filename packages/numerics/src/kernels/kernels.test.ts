import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { Activation, Loss, Rule } from "../generated/kernels.ts";
import { Encoding } from "../network/encoding.ts";
import { casesOfChoices, TrainingSet } from "../network/training-set.ts";
import { Random } from "../random.ts";
import {
  choiceLoss,
  dot,
  LOSSES,
  largestGap,
  numericGradient,
  product,
  randomMatrix,
  sum,
  toDense,
  toSparse,
  transposed,
} from "../testing/plain-kernels.ts";
import { padded, SparseRows, Transposer } from "./sparse-rows.ts";
import { Workspace } from "./workspace.ts";

const workspace = new Workspace();
const { kernels } = workspace;
const size = (max) => fc.integer({ min: 1, max });
const forRandom = (sizes, check) =>
  fc.assert(
    fc.property(fc.nat(), ...sizes, (seed, ...values) => check(Random.fromSeed(seed), ...values)),
    { seed: 1, numRuns: 60 },
  );

it("multiplies sparse rows by a matrix of any width", () => {
  forRandom(
    [size(9), size(20), fc.oneof(fc.constant(1), size(70).map(padded))],
    (random, rows, columns, width) => {
      const [left, right] = [randomMatrix(random, rows, columns, 0.4), randomMatrix(random, columns, width)];
      const result = workspace.floats(rows * width);
      toSparse(workspace, left).multiply(rows, workspace.floats(right.flat()), width, result);
      expect(largestGap(result.view, product(left, right).flat())).toBeLessThan(1e-5);
    },
  );
});

it("transposes again and again, with or without the empty columns", () => {
  const transposer = new Transposer(workspace, 20, 800);
  const densities = fc.constantFrom(0.2, 0.998);
  forRandom([size(40), densities, fc.boolean()], (random, rows, density, everyColumn) => {
    const matrix = randomMatrix(random, rows, 20, density);
    const used = transposer.transpose(toSparse(workspace, matrix), rows, everyColumn);
    const columns = transposed(matrix);
    expect(used).toBe(columns.filter((column) => everyColumn || column.some(Boolean)).length);
    const listed = [...transposer.columns.view.subarray(0, used)];
    expect(toDense(transposer.result, used, rows)).toEqual(listed.map((column) => columns[column]));
  });
});

it("combines vectors and takes their dot product", () => {
  forRandom([size(400)], (random, length) => {
    const [x, y] = randomMatrix(random, 2, length);
    const [left, right, target] = [x, y, length].map((contents) => workspace.floats(contents));
    const expected = x.map((value, index) => 2 * value - 3 * y[index]);
    const probed = kernels.combine(target.address, 2, left.address, -3, right.address, left.address, length);
    expect(largestGap(target.view, expected)).toBeLessThan(1e-5);
    expect(probed).toBeCloseTo(dot(expected, x), 3);
    expect(kernels.dot(left.address, right.address, length)).toBeCloseTo(dot(x, y), 3);
    expect(kernels.largestSize(left.address, length)).toBe(Math.max(...x.map(Math.abs)));
    left.view[random.int(length)] = Number.NaN;
    expect(kernels.largestSize(left.address, length)).toBeNaN();
  });
});

describe("losses", () => {
  function expectLoss(cases, scoring, scores, plainLoss) {
    const set = new TrainingSet(workspace, Encoding.fromData(0), cases);
    const block = workspace.floats(Math.max(scoring.width, scores.length));
    block.view.set(scores);
    const weighted = (point) => 2 * plainLoss(point);
    expect(set.lossAndResiduals(scoring, block)).toBeCloseTo(weighted(scores), 3);
    expect(largestGap(block.view, numericGradient(weighted, scores))).toBeLessThan(1e-5);
    expect(block.view.subarray(scores.length).some(Boolean)).toBe(false);
  }
  const row = new Float32Array();

  it.each(Object.keys(LOSSES))("%s has its plain value and its numeric gradient", (name) => {
    forRandom([size(90)], (random, outputs) => {
      const label = random.int(outputs);
      const scores = randomMatrix(random, 1, outputs)[0].map((score) => 4 * score);
      const scoring = { loss: Loss[name], outputs, width: padded(outputs) };
      expectLoss([{ rows: [row], targets: [label], weight: 2 }], scoring, scores, (at) =>
        LOSSES[name](at, label),
      );
    });
  });

  it("a choice's loss sums its correct candidates", () => {
    forRandom([size(12)], (random, count) => {
      const correct = [...new Set([random.int(count), random.int(count)])];
      const cases = casesOfChoices([{ candidates: new Array(count).fill(row), correct, weight: 2 }]);
      const scores = randomMatrix(random, 1, count)[0].map((score) => 16 * score);
      expectLoss(cases, { loss: Loss.Choice, outputs: 1, width: 1 }, scores, (at) => choiceLoss(at, correct));
    });
  });
});

describe("dropout", () => {
  const units = 4000;
  const kept = new SparseRows(workspace, 1, units + 1);
  const target = [kept.starts.address, kept.indices.address, kept.values.address];

  function expectAQuarterDropped() {
    const [row] = toDense(kept, 1, units + 1);
    expect(row.pop()).toBe(1);
    expect(row.filter(Boolean).length / units).toBeCloseTo(0.75, 1);
    expect(sum(row) / units).toBeCloseTo(1, 1);
  }

  it("drops inputs, keeps their mean and spares the bias", () => {
    const { starts, indices, values } = toSparse(workspace, [new Array(units + 1).fill(1)]);
    const { address } = workspace.range(2);
    kernels.gatherRows(
      starts.address,
      indices.address,
      values.address,
      address,
      address,
      1,
      0.25,
      7,
      ...target,
    );
    expectAQuarterDropped();
  });

  it("does the same to hidden units", () => {
    const sums = workspace.floats(new Array(units).fill(1));
    kernels.activateRows(Activation.Relu, sums.address, 1, units, units, 0.25, 7, ...target);
    expectAQuarterDropped();
  });

  it("sends gradients back through the kept units alone", () => {
    const activities = toSparse(workspace, [[0, 0.3 / 0.75, 0, 0, 1]]);
    const rows = [activities.starts.address, activities.indices.address, activities.values.address, 1];
    const [weights, residuals, below] = [new Array(20).fill(2), [1, 2, 3, 4], 4].map((one) =>
      workspace.floats(one),
    );
    kernels.propagateBack(
      Activation.Sigmoid,
      0.25,
      ...rows,
      weights.address,
      residuals.address,
      4,
      below.address,
      4,
    );
    expect(largestGap(below.view, [0, (20 * 0.3 * 0.7) / 0.75, 0, 0])).toBeLessThan(1e-5);
  });
});

it("quickprop descends, jumps to a parabola's minimum after overshooting, and limits its growth", () => {
  const [weights, first, second, gradients] = [4, 4, 4, 4].map((length) => workspace.floats(length));
  const rows = workspace.range(1);
  const step = (gradient) => {
    gradients.view.set(gradient);
    const state = [weights.address, first.address, second.address];
    kernels.updateRows(Rule.Quickprop, rows.address, 1, gradients.address, ...state, 4, 0, 0.1, 1, 0, 0);
  };
  step([-1, 1, -1, -1]);
  expect(largestGap(weights.view, [0.1, -0.1, 0.1, 0.1])).toBeLessThan(1e-7);
  step([3, -1, -1, -0.5]);
  expect(largestGap(weights.view, [0.025, -0.05, 0.1 + 0.175 + 0.1, 0.1 + 0.1 + 0.05])).toBeLessThan(1e-7);
});
