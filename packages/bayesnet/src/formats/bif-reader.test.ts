import { describe, expect, it } from "vitest";
import { parseBif } from "./bif-reader.ts";

/** B's rows begin on line 5. */
function bif(rows: string, tableOfA = "probability ( A ) { table 0.4, 0.6; }"): string {
  return `variable A { type discrete [ 2 ] { yes, no }; }
variable B { type discrete [ 3 ] { <7.5, Asy/Patch, 12+ }; }
${tableOfA}
probability ( B | A ) {
${rows}
}`;
}

const ROWS = "(yes) 0.1, 0.2, 0.7;\n(no) 0.5, 0.25, 0.25;";

describe("parseBif", () => {
  it.each([
    ["rows in order", ROWS],
    ["rows in reverse order", ROWS.split("\n").reverse().join("\n")],
    ["a default row", "(yes) 0.1, 0.2, 0.7; default 0.5, 0.25, 0.25;"],
    ["a flat table, with the child slowest", "table 0.1 0.5 0.2 0.25 0.7 0.25;"],
    [
      "quotes, comments and properties",
      `("yes") .1 /* ; */ 2e-1 0.7;// }\nproperty a = "b;" it's }; (no) .5 .25 .25;`,
    ],
  ])("reads %s", (_, rows) => {
    const { states, table } = parseBif(bif(rows)).variables[1]!;
    expect(states).toEqual(["<7.5", "Asy/Patch", "12+"]);
    expect([...table]).toEqual([0.1, 0.2, 0.7, 0.5, 0.25, 0.25]);
  });

  it("reads states of several words where commas part them", () => {
    expect(parseBif(bif(ROWS).replaceAll("yes", "very much")).variables[0]!.states).toEqual([
      "very much",
      "no",
    ]);
  });

  it("normalises a row that misses 1 by rounding", () => {
    expect(parseBif(bif("default 0.333, 0.333, 0.333;")).variables[1]!.table[5]).toBeCloseTo(1 / 3, 15);
  });

  it.each([
    [bif("(yes) 0.1, 0.2, 0.7;\n(no) 0.5, 0.3, 0.1;"), /line 6: variable "B": .* must sum to 1, got 0.9/],
    [
      bif("(maybe) 0.1, 0.2, 0.7;"),
      /line 5: variable "B": parent "A": .*"maybe"; the states are "yes", "no"/,
    ],
    [bif("(yes) 0.1, 0.2, 0.7;"), /line 4: variable "B": has no probabilities for \("no"\)/],
    [bif(`${ROWS}\n(no) 1, 0, 0;`), /line 7: variable "B": .*given before/],
    [bif("table 0.5, 0.5;"), /line 5: variable "B": expected 6 probabilities, got 2/],
    [bif("default 0x1, 0, 0;"), /line 5: expected a probability, got "0x1"/],
    [bif(ROWS, ""), /line 1: variable "A": has no table/],
    [bif(ROWS, "probability ( A | B ) { default 0.5 0.5; }"), /line 3: .*cycle: "A" → "B" → "A"/],
    [bif(ROWS, "probability ( A | Z ) { default 0.5 0.5; }"), /line 3: there is no variable "Z"/],
    [bif(ROWS).replace("[ 3 ]", "[ 4 ]"), /line 2: variable "B": declares 4 states and lists 3/],
    [bif(ROWS).slice(0, -1), /line 7: expected .*, got the end of the file/],
    [bif("/* open"), /line 5: this comment is never closed/],
  ])("refuses a faulty file, with the place (%#)", (text, message) => {
    expect(() => parseBif(text)).toThrow(message);
  });

  it("refuses a small file whose default row would fill all memory", () => {
    const text = bif("default 1, 0, 0;").replace("B | A", `B | ${"A ".repeat(40)}`);
    expect(() => parseBif(text)).toThrow(/line 4: .* may hold 67108864 numbers/);
  });
});
