import { InputError } from "@turnwise/core-types";
import { Random } from "@turnwise/numerics";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { Network, type VariableDefinition } from "../network/network.ts";
import { enumerate, massOf } from "../testing/enumeration.ts";
import { networks, star, YES_NO } from "../testing/networks.ts";
import { ImpossibleEvidenceError, type Observed } from "./evidence.ts";
import { JunctionTree } from "./junction-tree.ts";
import { Effort, planFor } from "./plan.ts";

function randomEvidence({ variables }: Network, random: Random): Map<string, Observed> {
  return new Map(
    variables.map(({ name, states }) => {
      const soft = Object.fromEntries(states.map((state) => [state, 0.01 + 3 * random.float()]));
      return [name, random.pick([random.pick(states), soft, null, null])];
    }),
  );
}

function expectEnumeration(network: Network, tree: JunctionTree, random: Random): void {
  const given = randomEvidence(network, random);
  const asked = network.variables.filter(() => random.chance(0.6));
  const query = { given, ask: asked.map(({ name }) => name) };
  const worlds = enumerate(network, given);
  const mass = massOf(worlds);
  if (mass === 0) {
    expect(() => tree.query(query)).toThrow(InputError);
    return;
  }
  const { posteriors, logEvidence } = tree.query(query);
  expect(logEvidence).toBeCloseTo(Math.log(mass), 10);
  expect(Object.keys(posteriors)).toEqual(query.ask);
  for (const { name, states } of asked) {
    for (const state of states) {
      const share = massOf(worlds.filter((world) => world.states[name] === state)) / mass;
      expect(posteriors[name]![state]).toBeCloseTo(share, 10);
    }
  }
}

/** Each variable depends on the one above and the one to the left, so cliques grow with the side. */
function grid(side: number): Network {
  const definitions = Array.from({ length: side * side }, (_, index) => {
    const parents = [index - side, index % side ? index - 1 : -1].filter((parent) => parent >= 0).map(String);
    const table = [0.3, 0.7, 0.6, 0.4, 0.9, 0.1, 0.5, 0.5].slice(0, 2 << parents.length);
    return { name: String(index), states: YES_NO, parents, table };
  });
  return new Network(definitions);
}

describe("JunctionTree", () => {
  const tree = new JunctionTree(new Network(star()));

  it("gives the posteriors of a root and of a sibling", () => {
    const { posteriors, logEvidence } = tree.query({ given: { B: "yes", C: "yes" } });
    expect(posteriors.A!.yes).toBeCloseTo(0.825806, 6);
    expect(posteriors.D!.yes).toBeCloseTo(0.712903, 6);
    expect(posteriors.B).toEqual({ yes: 1, no: 0 });
    expect(logEvidence).toBeCloseTo(Math.log(0.31), 12);
  });

  it("equals enumeration, query after query, under hard, soft and missing evidence", () => {
    const property = fc.property(networks(), fc.nat(), (network, seed) => {
      const compiled = new JunctionTree(network);
      for (const query of [1, 2, 3]) expectEnumeration(network, compiled, Random.fromSeed(seed).fork(query));
    });
    fc.assert(property, { seed: 1, numRuns: 70 });
  });

  it("equals enumeration when the whole tree does not fit and queries are pruned", () => {
    const property = fc.property(networks(), fc.nat(), (network, seed) => {
      const { bytes } = planFor(network, network.order, new Map(), Effort.manyQueries);
      const pruning = new JunctionTree(network, { memoryLimit: bytes - 1 });
      try {
        for (const query of [1, 2]) expectEnumeration(network, pruning, Random.fromSeed(seed).fork(query));
      } catch (error) {
        fc.pre(!(error instanceof InputError && error.message.includes("memory")));
        throw error;
      }
    });
    fc.assert(property, { seed: 2, numRuns: 70 });
  });

  it("finds the most probable explanation that enumeration finds", () => {
    const property = fc.property(networks(), fc.nat(), (network, seed) => {
      const given = randomEvidence(network, Random.fromSeed(seed));
      const worlds = enumerate(network, given);
      const best = worlds.reduce((largest, { weight }) => Math.max(largest, weight), 0);
      fc.pre(best > 0);
      const { states, logProbability } = new JunctionTree(network).mostProbableExplanation(given);
      const chosen = worlds.find((world) => JSON.stringify(world.states) === JSON.stringify(states))!;
      expect(chosen.weight / best).toBeCloseTo(1, 10);
      expect(logProbability).toBeCloseTo(Math.log(best), 10);
    });
    fc.assert(property, { seed: 3, numRuns: 70 });
  });

  it("multiplies the evidence of unconnected parts", () => {
    const parts = new JunctionTree(new Network([...star(), ...star("2")]));
    const { posteriors, logEvidence } = parts.query({ given: { B: "yes", C: "yes", B2: "no" } });
    expect(posteriors.A!.yes).toBeCloseTo(0.825806, 6);
    expect(posteriors.A2!.yes).toBeCloseTo(0.08 / 0.5, 12);
    expect(logEvidence).toBeCloseTo(Math.log(0.31 * 0.5), 12);
  });

  it.each([
    ["hard", (state: string): Observed => state],
    ["soft", (state: string): Observed => ({ [state]: 1 })],
  ])("does not underflow when much %s evidence pulls one way and then as much the other", (_, observe) => {
    const children = Array.from({ length: 1000 }, (_, index) => ({
      name: `child${index}`,
      states: YES_NO,
      parents: ["A"],
      table: [0.99, 0.01, 0.01, 0.99],
    }));
    const given = new Map(children.map(({ name }, index) => [name, observe(index < 500 ? "yes" : "no")]));
    const wide = new JunctionTree(new Network([star()[0]!, ...children]));
    const { posteriors, logEvidence } = wide.query({ given, ask: ["A"] });
    expect(posteriors.A!.yes).toBeCloseTo(0.4, 8);
    expect(logEvidence).toBeCloseTo(500 * Math.log(0.0099), 7);
    expect(wide.query({ ask: ["A"] }).posteriors.A!.yes).toBeCloseTo(0.4, 12);
  });

  it("tells a state too rare for a double from an impossible one", () => {
    const chain: VariableDefinition[] = [{ name: "0", states: YES_NO, table: [0.1, 0.9] }];
    for (let index = 1; index < 400; index++) {
      chain.push({ name: `${index}`, states: YES_NO, parents: [`${index - 1}`], table: [0.1, 0.9, 0, 1] });
    }
    const { posteriors, logEvidence } = new JunctionTree(new Network(chain)).query({ given: { 399: "yes" } });
    expect(posteriors[0]).toEqual({ yes: 1, no: 0 });
    expect(logEvidence).toBeCloseTo(400 * Math.log(0.1), 8);
  });

  it("says which finding is impossible, and what is allowed", () => {
    const copy = { name: "E", states: YES_NO, parents: ["A"], table: [1, 0, 0, 1] };
    const strict = new JunctionTree(new Network([...star(), copy]));
    const given = { A: "yes", E: "no", B: "yes" };
    const message = /probability 0: .*"A", variable "E" cannot be "no"; it can be "yes"/;
    expect(() => strict.query({ given, ask: ["B"] })).toThrow(message);
    expect(() => strict.mostProbableExplanation(given)).toThrow(ImpossibleEvidenceError);
  });

  it.each([
    [{ given: { B: "Yes" } }, /variable "B": there is no state "Yes"; the states are "yes", "no"/],
    [{ given: { b: "yes" } }, /no variable "b"; the variables are "A", "B", "C", "D"/],
    [{ ask: ["constructor"] }, /no variable "constructor"/],
    [{ given: { B: { yes: -1 } } }, /"B": a likelihood must be/],
    [{ given: { B: { yes: 0 } } }, /"B": some likelihood must be above 0/],
  ])("refuses a faulty query (%#)", (query, message) => {
    expect(() => tree.query(query)).toThrow(message);
  });

  it("takes any name as data", () => {
    const network = new Network([
      { name: "__proto__", states: ["__proto__", "toString"], table: [0.25, 0.75] },
    ]);
    expect(JSON.stringify(new JunctionTree(network).query().posteriors)).toBe(
      '{"__proto__":{"__proto__":0.25,"toString":0.75}}',
    );
  });

  it("splits a list of questions that fit only apart", () => {
    const roots = Array.from({ length: 10 }, (_, index) => ({ ...star()[0]!, name: `root${index}` }));
    const pairs = roots.flatMap((first, index) =>
      roots.slice(0, index).map((second) => ({
        name: `${first.name} and ${second.name}`,
        states: YES_NO,
        parents: [first.name, second.name],
        table: [1, 0, 0, 1, 0, 1, 0, 1],
      })),
    );
    const small = new JunctionTree(new Network([...roots, ...pairs]), { memoryLimit: 1000 });
    const { posteriors } = small.query();
    for (const { name } of roots) expect(posteriors[name]!.yes).toBeCloseTo(0.4, 12);
    for (const { name } of pairs) expect(posteriors[name]!.yes).toBeCloseTo(0.16, 12);
  });

  it("refuses a query that would not fit, with its size, and answers those that pruning makes small", () => {
    const large = new JunctionTree(grid(40));
    expect(() => large.query({ ask: ["1599"] })).toThrow(/needs .*\d GiB of memory.* limit is 1 GiB/);
    expect(() => large.mostProbableExplanation()).toThrow(/GiB of memory/);
    expect(large.query({ ask: ["1"] }).posteriors[1]!.yes).toBeCloseTo(0.3 * 0.3 + 0.7 * 0.6, 12);
    const given = Object.fromEntries(Array.from({ length: 1599 }, (_, index) => [index, "no"]));
    expect(large.query({ given, ask: ["1599"] }).posteriors[1599]!.yes).toBeCloseTo(0.5, 12);
  });
});
