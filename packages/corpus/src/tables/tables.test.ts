import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { parseDatabase, parseTable } from "../parse.ts";
import { damaged, readsOrRefuses } from "../testing/damage.ts";
import { file } from "../testing/files.ts";
import { tableExamples } from "./examples.ts";
import { formatCsv, parseSheet } from "./sheet.ts";
import { typedTable } from "./typed-table.ts";

const table = (name, text) => parseTable(file(name, text));
const valuesOf = async (name, text) =>
  typedTable(await table(name, text)).rows.map(({ values }) => Object.fromEntries(values));

const arff = `% A comment
@RELATION 'the weather'
@attribute 'out look' {sunny, 'it\\'s wet', '?'} % another
@Attribute heat REAL
@attribute play {yes,no}
@data
'it\\'s wet', -1.5e1, no
?,?,yes, {2}
{1 3, 2 no}
'?' 0 yes
`;
const libsvm = "# A comment\n+1 qid:3 1:0.5 1000000:2\n-1 2:1 # another\n1 1:?\n";

describe("ARFF", () => {
  it("has quoted names, missing values, weights, and sparse rows whose gaps are the first state", async () => {
    expect(await valuesOf("a.arff", arff)).toEqual([
      { "out look": "it's wet", heat: -15, play: "no" },
      { "out look": null, heat: null, play: "yes" },
      { "out look": "sunny", heat: 3, play: "no" },
      { "out look": "?", heat: 0, play: "yes" },
    ]);
    const { train, target } = tableExamples(await table("a", arff));
    expect(train[1].weight).toBe(2);
    expect(target.states).toEqual(["yes", "no"]);
  });

  it.each([
    ["cloudy,1,no", 'attribute "out look": expected one of "sunny"'],
    ["sunny,NaN,no", 'attribute "heat": expected a number, got "NaN"'],
    ["sunny,1", "expected 3 values"],
    ["{7 1}", "expected an attribute's index from 0 to 2"],
    ["'sunny,1,no", "expected a closing quote"],
  ])("refuses the row %s", async (row, message) => {
    await expect(table("a.arff", arff + row)).rejects.toThrow(`a.arff, line 11: ${message}`);
  });
});

describe("LIBSVM", () => {
  it("stays sparse, spells each label one way, and lets a test file name other features", async () => {
    const { train, test, features } = tableExamples(
      await table("heart", libsvm),
      await table("heart.t", "1.0 2:4 7:1\n1:3"),
    );
    expect(features.map(({ name }) => name)).toEqual(["1", "2", "1000000"]);
    expect(train.map(({ label }) => label)).toEqual(["+1", "-1", "+1"]);
    expect(test).toEqual([{ features: new Map([["2", 4]]), label: "+1" }, { features: new Map([["1", 3]]) }]);
  });

  it.each(["1 2:x", "1 2:1 2:1", "1 two", "1,2 3:1"])("refuses the line %s", async (line) => {
    await expect(table("a.libsvm", libsvm + line)).rejects.toThrow("a.libsvm, line 5: ");
  });
});

it.each([
  ["a.arff", arff],
  ["a.libsvm", libsvm],
  ["a.csv", 'x;y;z\n1,5;"a;b";yes\n?;c;no\n'],
])("%s is read or refused, however it is damaged", async (name, text) => {
  const property = fc.asyncProperty(damaged(text), (broken) =>
    readsOrRefuses(async () => tableExamples(await table(name, broken), await table(name, text))),
  );
  await fc.assert(property, { seed: 4, numRuns: 1500 });
});

describe("CSV", () => {
  it.each([
    ["size,kind\n1234.5,a\n-0.5,b\n?,a"],
    ['Sizes\n\nsize,kind\n"1,234.5",a\n(0.5),b\nNA,a'],
    ["size;kind\n1.234,5 €;a\n-0,5;b\n;a"],
    [",size,kind\n0,1234.5,a\n1,-50%,b\n2,,a"],
  ])("reads numbers as they are saved in %j", async (text) => {
    expect(await valuesOf("a.csv", text)).toEqual([
      { size: 1234.5, kind: "a" },
      { size: -0.5, kind: "b" },
      { size: null, kind: "a" },
    ]);
  });

  it.each([
    ["size;kind\n1,234;a", 'line 2, column size: "1,234" could have a decimal mark or a thousands mark'],
    ["size,kind\n1,a\nNaN,b", 'line 3, column size: expected a number like the column\'s others, got "NaN"'],
    ["size,kind\n1.5,a\n2.5,a\n3.5,b\n4.o,b", "line 5, column size: expected a number"],
    ["size,size\n1,2", 'two columns are named "size"'],
    ["a,b,c\n1,2,3\nSource: us", "line 3: expected a row of 3 cells"],
  ])("refuses %j", async (text, message) => {
    await expect(valuesOf("a.csv", text)).rejects.toThrow(message);
  });

  it("types a test table as its training table, matching columns by name", async () => {
    const train = await table("train.csv", "class,doors,__proto__\n0,2,1.5\n1,more,2\n?,2,3");
    const examples = tableExamples(train, await table("test.csv", "__proto__,DOORS,note\n7,2,x"), "Class");
    expect(examples.train.map(({ label }) => label)).toEqual(["0", "1"]);
    expect(examples.test).toEqual([
      {
        features: new Map<string, unknown>([
          ["doors", "2"],
          ["__proto__", 7],
        ]),
      },
    ]);
    expect(() => tableExamples(train, undefined, "colour")).toThrow('no column "colour"');
    const lacking = await table("test.csv", "class,__proto__\n0,1");
    expect(() => tableExamples(train, lacking)).toThrow('test.csv: found no column "doors"');
  });
});

describe("formatCsv", () => {
  it("never lets text become a formula, and leaves numbers alone", () => {
    expect(formatCsv([["=1+1\n", " @x", "-", -1, null, 'a,"b"']])).toBe(
      `"'=1+1\n","' @x","'-",-1,,"a,""b"""\r\n`,
    );
  });

  it("writes what parseSheet reads back", () => {
    const cell = fc
      .string({ unit: fc.constantFrom(..."aé中\",;\t\n '") })
      .map((text) => `x${text.replace(/ +/g, " ")}x`);
    const property = fc.property(fc.array(fc.tuple(cell, cell, cell), { minLength: 1 }), (rows) => {
      const sheet = parseSheet(formatCsv([["a", "b", "c"], ...rows]), "a.csv");
      expect(sheet.rows.map(({ cells }) => cells)).toEqual(rows);
    });
    fc.assert(property, { seed: 5, numRuns: 500 });
  });
});

it.each([
  ["rows.json", '[{"Name": "Uno", "__proto__": 2, "phone": null}]'],
  ["rows.csv", "Name,__proto__,phone\nUno,2,"],
])("a database in %s has lower-case columns, text values and no empty cells", async (name, text) => {
  const rows = await parseDatabase(file(name, text));
  expect(rows.map(Object.entries)).toEqual([
    [
      ["name", "Uno"],
      ["__proto__", "2"],
    ],
  ]);
});

it("takes cells that look the same for one state", async () => {
  const spellings = [
    "le café",
    "le\u00a0café",
    "le\u202fcafé",
    "le  café",
    "le cafe\u0301",
    "\u200ble ca\u00adfé",
  ];
  const { columns } = typedTable(await table("a.csv", `the\u00a0place,n\n${spellings.join(",1\n")},1\n`));
  expect(columns[0]).toMatchObject({ name: "the place", states: ["le café"] });
});
