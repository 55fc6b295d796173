import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { describeWithSharedData, sharedPath } from "@turnwise/test-kit";
import { describe, expect, it } from "vitest";
import { jsonLines, workplace } from "../../testing/run-cli.ts";

const { at, turnwise } = workplace();

const GARDEN = `network garden {}
variable rain { type discrete [2] { yes, no }; }
variable "mm=h" { type discrete [2] { "<7.5", ">=7.5" }; }
probability (rain) { table 0.2, 0.8; }
probability ("mm=h" | rain) { (yes) 0.25, 0.75; (no) 1, 0; }
`;
writeFileSync(at("garden.bif"), GARDEN);
writeFileSync(at("broken.bif"), GARDEN.replace("0.25", "0.1"));
writeFileSync(at("misnamed.jsonl"), '{}\n{"evidence": {"rain": "yes"}}\n');
writeFileSync(at("misspelt.jsonl"), '{}\n\n{"given": {"rain": "yse"}}\n');

const query = (...args) => turnwise("net", "query", ...args);

describe("net query", () => {
  it("takes names that hold an equals sign, from a gzipped network", () => {
    writeFileSync(at("garden.bif.gz"), gzipSync(GARDEN));
    expect(
      JSON.parse(query("garden.bif.gz", "--given", "mm=h=>=7.5", "--ask", "rain", "--json").stdout),
    ).toEqual({
      posteriors: { rain: { yes: 1, no: 0 } },
      logEvidence: expect.closeTo(Math.log(0.15)),
    });
  });

  it("shows every variable unless asked", () => {
    expect(query("garden.bif").stdout).toMatch(/rain +yes +0.200000\n +no +0.800000\n +mm=h +<7.5 +0.850000/);
  });

  it("gives the most probable explanation", () => {
    expect(JSON.parse(query("garden.bif", "--explain", "--given", "rain=yes", "--json").stdout)).toEqual({
      states: { rain: "yes", "mm=h": ">=7.5" },
      logProbability: expect.closeTo(Math.log(0.15)),
    });
  });

  it("answers each case, with the options filling in what it leaves out", () => {
    writeFileSync(at("cases.jsonl"), '{}\n{"id": 2, "given": {"rain": "no"}}\n{"ask": ["rain"]}\n');
    const { stdout } = query("garden.bif", "--cases", "cases.jsonl", "--given", "rain=yes", "--ask", "mm=h");
    expect(jsonLines(stdout).map(({ posteriors }) => posteriors)).toEqual([
      { "mm=h": { "<7.5": expect.closeTo(0.25), ">=7.5": expect.closeTo(0.75) } },
      { "mm=h": { "<7.5": 1, ">=7.5": 0 } },
      { rain: { yes: 1, no: 0 } },
    ]);
  });
});

describe("net learn and net convert", () => {
  it("learn from a table in another encoding a network that keeps its answers in every format", () => {
    writeFileSync(
      at("days.csv"),
      `météo;sol\n${"pluie;mouillé\n".repeat(9)}${"soleil;sec\n".repeat(9)}`,
      "latin1",
    );
    turnwise("net", "learn", "days.csv", "--out", "days.bif", "--encoding", "windows-1252");
    turnwise("net", "convert", "days.bif", "days.xml");
    turnwise("net", "convert", "days.xml", "days.dot");
    const { posteriors } = JSON.parse(query("days.xml", "--given", "météo=pluie", "--json").stdout);
    expect(posteriors.sol.mouillé).toBeCloseTo(9.5 / 10);
    expect(readFileSync(at("days.dot"), "utf8")).toMatch(/^digraph.*météo.*->/s);
  });

  it("learn no arcs with --max-parents 0", () => {
    writeFileSync(at("twins.csv"), `a,b\n${"x,x\ny,y\n".repeat(9)}`);
    expect(
      turnwise("net", "learn", "twins.csv", "--out", "twins.bif", "--max-parents", "0").stderr,
    ).toContain("0 arcs");
  });
});

it.each([
  ["query absent.bif", /absent.bif/],
  ["query broken.bif", /broken.bif: line 5.*mm=h/],
  ["query garden.bif --given rain", /expected VAR=STATE, got "rain"/],
  ["query garden.bif --given mm=h=8", /garden.bif: variable "mm=h".*"8".*"<7.5", ">=7.5"/],
  ["query garden.bif --ask rian", /garden.bif.*"rian".*"rain"/],
  ["query garden.bif --given rain=yes --given rain=no", /both "yes" and "no"/],
  [
    "query garden.bif --given rain=no --given mm=h=>=7.5",
    /^turnwise: garden.bif: the evidence has probability 0/,
  ],
  ["query garden.bif --cases misspelt.jsonl", /misspelt.jsonl, line 3: .*"yse"/],
  ["query garden.bif --cases misnamed.jsonl", /misnamed.jsonl, line 2: .*"given".*"evidence"/],
  ["convert garden.bif garden.txt", /garden.txt: .*\.bif/],
  ["convert garden.bif garden.bif", /would overwrite the input/],
])("refuses net %s, with the place and the cause", (command, message) => {
  const { status, stderr } = turnwise("net", ...command.split(" "));
  expect(stderr).toMatch(message);
  expect(status).toBe(2);
});

describeWithSharedData("net query on the standard networks", () => {
  it("loads all 18, and gives the exact posteriors to 1e-5", () => {
    const exact = jsonLines(readFileSync(sharedPath("networks", "posteriors.jsonl"), "utf8"));
    const files = readdirSync(sharedPath("networks")).filter((name) => name.endsWith(".bif.gz"));
    expect(files).toHaveLength(18);
    const errors = files.flatMap((file) => {
      const cases = exact.filter(({ network }) => file === `${network}.bif.gz`);
      const lines = cases.map(({ given, posteriors }) =>
        JSON.stringify({ given, ask: Object.keys(posteriors) }),
      );
      writeFileSync(at("standard.jsonl"), lines.join("\n"));
      const { status, stdout, stderr } = query(sharedPath("networks", file), "--cases", "standard.jsonl");
      expect([file, status, stderr]).toEqual([file, 0, ""]);
      return jsonLines(stdout).map(({ posteriors }, index) => {
        const gaps = Object.entries(cases[index].posteriors).flatMap(([name, states]) =>
          Object.entries(states).map(([state, probability]) => posteriors[name][state] - probability),
        );
        return Math.max(...gaps.map(Math.abs));
      });
    });
    expect(errors).toHaveLength(exact.length);
    expect(Math.max(...errors)).toBeLessThan(1e-5);
  });
});
