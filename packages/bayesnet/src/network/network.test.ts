import { Random } from "@turnwise/numerics";
import { describe, expect, it } from "vitest";
import { star, YES_NO } from "../testing/networks.ts";
import { Network } from "./network.ts";
import { sample } from "./sample.ts";

const coin = { name: "coin", states: YES_NO, table: [0.5, 0.5] };

describe("Network", () => {
  it("orders parents before children, however they are declared", () => {
    const network = new Network(star().toReversed());
    expect(network.order[0]).toBe(network.indexOf("A"));
  });

  it.each([
    [[], /at least one variable/],
    [[coin, coin], /variable "coin" is listed twice/],
    [[{ ...coin, states: ["a", "a"] }], /"coin": state "a" is listed twice/],
    [[{ ...coin, states: [] }], /"coin": needs at least one state/],
    [[{ ...coin, parents: ["con"] }], /no variable "con"; the variables are "coin"/],
    [[{ ...coin, table: [1] }], /needs 2 numbers, got 1/],
    [[{ ...coin, table: [1.5, -0.5] }], /from 0 to 1, got -0.5/],
    [[{ ...coin, table: [Number.NaN, 1] }], /got NaN/],
    [[{ ...coin, parents: ["coin"], table: [1, 0, 0, 1] }], /cycle: "coin" → "coin"/],
  ])("refuses faulty definitions (%#)", (definitions, message) => {
    expect(() => new Network(definitions)).toThrow(message);
  });
});

describe("sample", () => {
  const network = new Network(star().toReversed());

  it("draws from the joint distribution", () => {
    const random = Random.fromSeed(1);
    const rows = Array.from({ length: 20_000 }, () => sample(network, random));
    const share = rows.filter(({ B, C }) => B === "yes" && C === "yes").length / rows.length;
    expect(Math.abs(share - (0.4 * 0.64 + 0.6 * 0.09))).toBeLessThan(0.01);
  });
});
