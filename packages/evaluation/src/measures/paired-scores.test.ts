import { Random } from "@turnwise/numerics";
import { describe, expect, it } from "vitest";
import { PairedScores, pairingBlocks } from "./paired-scores.ts";

const blocks = Array.from({ length: 6 }, (_, index) => ({ a: [10 + index, 1], b: [9, 1] }));
const scoresOf = (bySplit, dialogues = 100) => new PairedScores(bySplit, dialogues, Random.fromSeed(1));

describe("paired scores", () => {
  it("pairs over splits, or over blocks of the only one", () => {
    const test = Array.from({ length: 45 }, (_, id) => ({ id }));
    expect(pairingBlocks(test, 2)).toEqual([test]);
    expect(pairingBlocks(test, 1)).toHaveLength(20);
    expect(new Set(pairingBlocks(test, 1).flat())).toEqual(new Set(test));
  });

  it("averages splits, and pools the blocks of one", () => {
    const [small, large] = [{ a: [1, 1] }, { a: [0, 3] }];
    expect(scoresOf([[small], [large]]).value("a")).toBe(0.5);
    expect(scoresOf([[small, large]]).value("a")).toBe(0.25);
  });

  it("tests the blocks that have both scores", () => {
    expect(scoresOf([[...blocks, { b: [9, 1] }]]).compare("a", "b")).toEqual({ difference: 3.5, p: 0.03125 });
  });

  it("gives no p or interval that too little data would make meaningless", () => {
    expect(scoresOf([blocks.slice(1)]).compare("a", "b").p).toBeNull();
    expect(scoresOf([blocks], 6).compare("a", "b").p).toBeNull();
    expect(scoresOf([blocks], 6).figure("a")).toBe(12.5);
    expect(scoresOf([blocks]).figure("missing")).toBeNull();
  });
});
