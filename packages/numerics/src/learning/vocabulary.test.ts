import { describe, expect, it } from "vitest";
import { Vocabulary } from "./vocabulary.ts";

function entries(vocabulary, features) {
  const { columns } = vocabulary.toData();
  const { indices, values } = vocabulary.encode(features);
  return Object.fromEntries(Array.from(indices, (index, at) => [columns[index], values[at]]));
}

it("gives a column to each amount, flag and category, and leaves out the rest", () => {
  const vocabulary = Vocabulary.fit([{ size: 3, ripe: true, colour: "red" }, new Map([["colour", "green"]])]);
  expect(vocabulary.size).toBe(4);
  expect(entries(vocabulary, { size: 5, ripe: true, colour: "green", pips: 2 })).toEqual({
    size: 5,
    ripe: 1,
    "colour,green": 1,
  });
  expect(entries(vocabulary, { size: null, ripe: false, colour: "blue" })).toEqual({});
});

it("keeps no trace of what is rarer than minCount", () => {
  const rows = [{ bus: 1, act: "ask" }, { bus: 1, act: "ask" }, { secret: 1, act: "whisper" }, { secret: 0 }];
  expect(Vocabulary.fit(rows, { minCount: 2 }).toData()).toEqual({ columns: ["bus", ["act", "ask"]] });
});

it("numbers given names in order, and refuses a repeat", () => {
  expect([...Vocabulary.fromNames(["b", "__proto__", "a"]).encode({ a: 1, b: 1 }).indices]).toEqual([2, 0]);
  expect(() => Vocabulary.fromNames(["a", "a"])).toThrow('"a" is listed twice');
});

describe("scaled", () => {
  const rows = Array.from({ length: 100 }, (_, index) => ({
    time: 1.7e12 + (index % 2 ? 5 : -5),
    year: 2010,
    flag: index % 10 > 0,
    ...(index % 4 === 0 && { count: 2, price: 5000, trace: 1e-6 }),
    ...(index === 0 && { faint: 2 ** -10 }),
  }));
  const vocabulary = Vocabulary.fromData(
    JSON.parse(JSON.stringify(Vocabulary.fit(rows, { scaled: true }).toData())),
  );

  it("standardises full columns, resizes extreme sparse ones, and leaves flags, counts and rare ones alone", () => {
    const expected = { time: expect.closeTo(-1, 3), year: 0, count: 2, price: 1, trace: 1, faint: 2 ** -10 };
    expect(entries(vocabulary, rows[0])).toEqual(expected);
  });

  it("keeps sparse columns sparse", () => {
    expect(Object.keys(entries(vocabulary, rows[1])).sort()).toEqual(["flag", "time", "year"]);
  });

  it("reads a missing amount as the mean, and an absent one as 0", () => {
    expect(entries(vocabulary, { time: null, count: null })).toEqual({ time: 0, year: -0, count: 0.5 });
    expect(vocabulary.encode({})).toEqual(vocabulary.encode({ time: 0, year: 0, count: 0 }));
  });
});
