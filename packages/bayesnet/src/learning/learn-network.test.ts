import { Random } from "@turnwise/numerics";
import { describe, expect, it } from "vitest";
import { Network } from "../network/network.ts";
import { sample } from "../network/sample.ts";
import { star } from "../testing/networks.ts";
import { learnNetwork } from "./learn-network.ts";

describe("learnNetwork", () => {
  const random = Random.fromSeed(1);
  const source = new Network(star());
  const rows = Array.from({ length: 4000 }, () => sample(source, random));

  it("recovers the network that the rows came from", () => {
    const { variables } = learnNetwork(rows);
    expect(variables.map(({ parents }) => parents)).toEqual([[], [0], [0], [0]]);
    expect(variables[1]!.states).toEqual(["no", "yes"]);
    expect(variables[1]!.table[3]).toBeCloseTo(0.8, 1);
  });

  it("follows the order of the columns given, and the limit on parents", () => {
    const columns = ["B", "C", "A"];
    expect(learnNetwork(rows, { columns }).variables[2]).toMatchObject({ name: "A", parents: [0, 1] });
    expect(learnNetwork(rows, { columns, maxParents: 1 }).variables[2]!.parents).toHaveLength(1);
  });

  it("adds the pseudo-count, weighs rows and skips missing values", () => {
    const table = [{ x: "a" }, { x: "b" }, { x: null }];
    const { variables } = learnNetwork(table, { weights: [2.5, 0.5, 9], pseudoCount: 1 });
    expect([...variables[0]!.table]).toEqual([0.7, 0.3]);
  });

  it("counts a row of weight 2 as two rows", () => {
    const few = rows.slice(0, 50);
    expect(learnNetwork(few, { weights: few.map(() => 2) })).toEqual(learnNetwork([...few, ...few]));
  });

  it("keeps a few numbers as states, and cuts many into equally full bins", () => {
    const table = Array.from({ length: 90 }, (_, index) => ({ few: [10, 2, 0][index % 3], many: index }));
    expect(learnNetwork(table, { bins: 3 }).variables.map(({ states }) => states)).toEqual([
      ["0", "2", "10"],
      ["<=29.5", "29.5..59.5", ">59.5"],
    ]);
  });

  it.each([
    [[], {}, /no rows/],
    [[{ x: 1 }, { x: Number.NaN }], {}, /row 2: column "x"/],
    [[{ x: null }], {}, /column "x" has no value/],
    [[{ x: 1 }], { columns: ["y"] }, /column "y" has no value/],
    [[{ x: 1 }], { weights: [1, 1] }, /as many weights/],
    [[{ x: 1 }], { maxParents: -1 }, /maxParents/],
  ])("refuses faulty input (%#)", (table, options, message) => {
    expect(() => learnNetwork(table, options)).toThrow(message);
  });
});
