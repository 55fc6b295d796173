import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { actOf, formatActs, InputError, parseActs } from "./index.ts";

const anyText = fc.string({ unit: fc.constantFrom(...'ab é中"“”\\(),=&\n\t'), maxLength: 6 });
const name = fc.oneof(
  anyText.filter((text) => text !== ""),
  fc.constantFrom("__proto__", "constructor"),
);
const act = fc
  .tuple(name, fc.uniqueArray(fc.tuple(name, fc.option(anyText)), { selector: ([slot]) => slot }))
  .map(([type, entries]) => actOf(type, entries));

describe("the act notation", () => {
  it("reads values, quoted values and bare slots", () => {
    expect(parseActs('inform(from=oakland, to="forbes, at murray") & request(fare)')).toEqual([
      { type: "inform", slots: { from: "oakland", to: "forbes, at murray" } },
      { type: "request", slots: { fare: null } },
    ]);
  });

  it("lower-cases names, keeps values' spelling, and forgives spaces, curled quotes and missing brackets", () => {
    expect(parseActs("  Affirm&INFORM ( To = East End , via=“a, b” ) ")).toEqual([
      { type: "affirm" },
      { type: "inform", slots: { to: "East End", via: "a, b" } },
    ]);
  });

  it("keeps both values of a slot given twice", () => {
    expect(formatActs(parseActs("select(food=thai, food=greek)"))).toBe(
      "select(food=thai) & select(food=greek)",
    );
  });

  it.each([
    ["inform(from=", "a value at character 13"],
    ["inform(from=x", '"," or ")" at character 14'],
    ['inform(to="x)', "a closing quote"],
    ["affirm() negate()", '"&" at character 10'],
    ["affirm() &", "an act type"],
  ])("names the place and the cause in %s", (text, cause) => {
    expect(() => parseActs(text)).toThrow(`expected ${cause}`);
  });

  it("reads back whatever it writes", () => {
    fc.assert(
      fc.property(fc.array(act), (acts) => {
        expect(JSON.stringify(parseActs(formatActs(acts)))).toBe(JSON.stringify(acts));
      }),
      { seed: 1, numRuns: 500 },
    );
  });

  it("gives acts or its own error on any text", () => {
    fc.assert(
      fc.property(fc.array(anyText), (pieces) => {
        try {
          expect(parseActs(pieces.join(""))).toBeInstanceOf(Array);
        } catch (error) {
          expect(error).toBeInstanceOf(InputError);
        }
      }),
      { seed: 2, numRuns: 2000 },
    );
  });
});
