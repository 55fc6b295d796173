import { readFileSync } from "node:fs";
import { InputError } from "@turnwise/core-types";
import { describeWithSharedData, sharedPath } from "@turnwise/test-kit";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { Network } from "../network/network.ts";
import { networks, star } from "../testing/networks.ts";
import { parseNetwork, writerFor } from "./files.ts";

const awkwardNames = fc.oneof(
  fc.string({ unit: "binary", maxLength: 4 }),
  fc.string({ maxLength: 4 }),
  fc.constantFrom(
    "a b",
    "a_b",
    " a",
    "(x)",
    '"',
    "<5",
    "lt5",
    "&amp;",
    "é",
    "%u0041",
    "table",
    "__proto__",
    "1e5",
  ),
);

describe.each(["net.bif", "net.xml"])("a network written as %s", (fileName) => {
  const write = writerFor(fileName);

  it("reads back unchanged, whatever its names", () => {
    const property = fc.property(networks(awkwardNames), (network) => {
      const read = parseNetwork(write(network), fileName);
      expect(read.variables).toEqual(network.variables);
      expect(read.name).toBe(network.name);
    });
    fc.assert(property, { seed: 1, numRuns: 150 });
  });

  it("keeps the table of a three-state child with two unequal parents the right way round", () => {
    const table = [1, 2, 3, 4, 5, 6, 7, 8].flatMap((row) => [row / 32, 0.5 - row / 32, 0.5]);
    const network = new Network([
      { name: "P", states: ["p1", "p2"], table: [0.5, 0.5] },
      { name: "Q", states: ["q1", "q2", "q3", "q4"], table: [0.25, 0.25, 0.25, 0.25] },
      { name: "C", states: ["c1", "c2", "c3"], parents: ["P", "Q"], table },
    ]);
    const text = write(network);
    expect(text).toMatch(/\(p1, q2\) 0.0625, 0.4375, 0.5;|<TABLE>\s+0.03125 0.46875 0.5\s+0.0625 0.4375 0.5/);
    expect([...parseNetwork(text, fileName).variables[2]!.table]).toEqual(table);
  });

  it("reads the same with a byte-order mark and Windows line ends", () => {
    const network = new Network(star());
    const saved = `\ufeff${write(network).replaceAll("\n", "\r\n")}`;
    expect(parseNetwork(saved, fileName).variables).toEqual(network.variables);
  });

  it("gives a network or an InputError when damaged", () => {
    const text = write(new Network(star()));
    const piece = fc.oneof(
      fc.string({ unit: "binary", maxLength: 3 }),
      fc.constantFrom(...'{}()[];,|"<>/*&-9'),
    );
    const edits = fc.array(fc.tuple(fc.nat(text.length), fc.nat(12), piece), { minLength: 1, maxLength: 3 });
    const property = fc.property(edits, (changes) => {
      const damaged = changes.reduce(
        (all, [at, cut, put]) => all.slice(0, at) + put + all.slice(at + cut),
        text,
      );
      try {
        expect(parseNetwork(damaged, fileName)).toBeInstanceOf(Network);
      } catch (error) {
        expect(error).toBeInstanceOf(InputError);
      }
    });
    fc.assert(property, { seed: 2, numRuns: 1000 });
  });
});

describe("network files", () => {
  it("keeps BIF to what pyAgrum reads: plain names, and at least two states", () => {
    const network = new Network([
      { name: "âge limite", states: ["<5", "12+", "table"], table: [0.5, 0.25, 0.25] },
      { name: "year", states: ["2010"], table: [1] },
    ]);
    const text = writerFor("net.bif")(network);
    expect(text).toContain("variable age_limite {\n  type discrete [ 3 ] { lt5, 12plus, _table };");
    expect(text).toContain("{ 2010, not_2010 }");
  });

  it("refuses random bytes", () => {
    const property = fc.property(fc.uint8Array({ maxLength: 200, size: "max" }), (bytes) => {
      expect(() => parseNetwork(new TextDecoder().decode(bytes), "net.bif")).toThrow(InputError);
    });
    fc.assert(property, { seed: 3, numRuns: 500 });
  });

  it("refuses an unknown extension, listing the known ones", () => {
    expect(() => writerFor("net.txt")).toThrow(/net.txt: .*\.bif, \.xml/);
  });

  it("draws names as text", () => {
    const name = 'x"]; <b>&lt; \\N\n';
    const drawn = writerFor("NET.DOT")(new Network([...star(), { ...star()[1]!, name }]));
    expect(drawn).toContain('n4 [label="x\\"]; <b>&amp;lt; \\\\N "];');
    expect(drawn).toContain("n0 -> n4;");
  });
});

describeWithSharedData("other programs' dialects", () => {
  function read(name: string) {
    const { variables } = parseNetwork(readFileSync(sharedPath("networks", "dialects", name), "utf8"), name);
    return variables.map((variable) => ({ ...variable, name: variable.name.replace("-", "_") }));
  }

  it("reads one network from the three dog files, and one from the two Asia files", () => {
    const dog = read("agrum-dog.bifxml");
    expect([...dog[0]!.table]).toEqual([0.6, 0.4, 0.05, 0.95]);
    expect(read("javabayes-dog-problem.bif")).toEqual(dog);
    expect(read("javabayes-dog-problem.xml")).toEqual(dog);
    expect(read("javabayes-ASIA.XML")).toEqual(read("javabayes-ASIA.BIF"));
  });

  it.each(["agrum-alarm.bifxml", "javabayes-ALARM.BIF"])("reads %s", (name) => {
    expect(read(name)).toHaveLength(37);
  });
});
