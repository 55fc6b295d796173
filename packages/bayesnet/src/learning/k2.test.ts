import { Random } from "@turnwise/numerics";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { sample } from "../network/sample.ts";
import { networks } from "../testing/networks.ts";
import { Bitsets } from "./bitsets.ts";
import { Counter } from "./counter.ts";
import { type Column, MISSING } from "./dataset.ts";
import { k2 } from "./k2.ts";
import { k2Score } from "./k2-score.ts";
import { logGamma } from "./log-gamma.ts";
import { byCombination, crossTabulate, oneGroup, refine } from "./partition.ts";

function column(size: number, values: number[]): Column {
  return {
    name: "",
    states: Array.from({ length: size }, (_, state) => `${state}`),
    values: Int32Array.from(values),
  };
}

/** The score built up one row at a time, as the product of each row's chance given those before it. */
function plainScore(child: Column, parents: Column[]): number {
  const seen = new Map<string, number[]>();
  return child.values.reduce((score, state, row) => {
    const key = parents.map(({ values }) => values[row]).join();
    const counts = seen.get(key) ?? child.states.map(() => 1);
    const chance = counts[state]! / counts.reduce((a, b) => a + b);
    seen.set(key, counts.with(state, counts[state]! + 1));
    return score + Math.log(chance);
  }, 0);
}

function plainK2(columns: Column[], maxParents: number): number[][] {
  return columns.map((child, index) => {
    let parents: Column[] = [];
    for (let round = 0; round < maxParents; round++) {
      const options = columns.slice(0, index).map((other) => [...parents, other]);
      for (const option of options) {
        if (plainScore(child, option) > plainScore(child, parents) + 1e-7) parents = option;
      }
    }
    return parents.map((parent) => columns.indexOf(parent)).sort();
  });
}

describe("K2", () => {
  it("scores only the parent combinations that occur", () => {
    const parent = column(2, [0, 0, 1, 1]);
    const child = column(3, [0, 1, 2, 2]);
    const cells = crossTabulate([parent, parent].reduce(refine, oneGroup(4)), child, undefined);
    expect(k2Score(cells, Float64Array.of(2, 0, 0, 2), 3)).toBeCloseTo(-4.276666, 6);
  });

  it("takes the gamma function of fractions and of large numbers", () => {
    expect(logGamma(0.5)).toBeCloseTo(Math.log(Math.PI) / 2, 12);
    expect(logGamma(4096) - logGamma(4095)).toBeCloseTo(Math.log(4095), 9);
  });

  it("finds what a plain search finds", () => {
    const property = fc.property(networks(), fc.nat(), (network, seed) => {
      const random = Random.fromSeed(seed);
      const rows = Array.from({ length: 150 }, () => sample(network, random));
      const columns = network.variables.map(({ name, states }) =>
        column(
          states.length,
          rows.map((row) => states.indexOf(row[name]!)),
        ),
      );
      expect(
        k2(
          new Counter({ columns }),
          3,
          columns.map(() => []),
        ),
      ).toEqual(plainK2(columns, 3));
    });
    fc.assert(property, { seed: 1, numRuns: 40 });
  });

  it("finds the same among columns with too many states for bitsets", () => {
    const random = Random.fromSeed(1);
    const draw = (states: number) => Array.from({ length: 3000 }, () => random.int(states));
    const [wide, narrow] = [draw(40), draw(3)];
    const sum = wide.map((value, row) => (random.chance(0.9) ? value + narrow[row]! : 0));
    const columns = [column(40, wide), column(2, draw(2)), column(3, narrow), column(42, sum)];
    const found = k2(new Counter({ columns }), 3, [[], [], [], []]);
    expect(found[3]).toEqual([0, 2]);
    expect(found).toEqual(plainK2(columns, 3));
  });

  it("does not take a parent for its gaps", () => {
    const random = Random.fromSeed(1);
    const draw = (gaps: number) =>
      Array.from({ length: 2000 }, () => (random.chance(gaps) ? MISSING : random.int(2)));
    expect(k2(new Counter({ columns: [column(2, draw(0.5)), column(2, draw(0))] }), 1, [[], []])).toEqual([
      [],
      [],
    ]);
  });

  it("counts with bitsets what a pass over the rows counts", () => {
    const shapes = fc.array(fc.integer({ min: 1, max: 4 }), { minLength: 1, maxLength: 4 });
    const property = fc.property(fc.integer({ min: 1, max: 9000 }), shapes, (length, sizes) => {
      const random = Random.fromSeed(length);
      const draw = (states: number) =>
        Array.from({ length }, () => (random.chance(0.001) ? MISSING : random.int(states)));
      const columns = sizes.map((states) => column(states, draw(states)));
      const [last, ...others] = columns;
      const expected = crossTabulate(byCombination(others, length), last!, undefined);
      expect(new Bitsets(columns).count(others, last!)).toEqual(expected);
    });
    fc.assert(property, { seed: 2, numRuns: 60, examples: [[9000, [1, 1]]] });
  });
});
