import { InputError } from "@turnwise/core-types";
import { Random, SparseVector } from "@turnwise/numerics";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { sample } from "../network/sample.ts";
import { enumerate, massOf } from "../testing/enumeration.ts";
import { networks } from "../testing/networks.ts";
import { bayesnet } from "./learner.ts";

const weather = [
  { label: "go", features: { sky: "clear", windy: true } },
  { label: "go", features: { sky: "clear" } },
  { label: "stay", features: { sky: "rain", windy: true } },
];

describe("the bayesnet classifier", () => {
  it("is naive Bayes with half a count by default, where a flag left out is false", () => {
    const go = (2.5 / 4) * (2.5 / 3) * (1.5 / 3);
    const stay = (1.5 / 4) * (0.5 / 2) * (0.5 / 2);
    expect(bayesnet.fit(weather).probabilities({ sky: "clear" })[0]).toBeCloseTo(go / (go + stay), 12);
  });

  it("sums out missing and unseen values as enumeration does", () => {
    const property = fc.property(networks(), fc.nat(), fc.boolean(), (source, seed, startFromNaiveBayes) => {
      const random = Random.fromSeed(seed);
      const examples = Array.from({ length: 200 }, () => {
        const [first, ...rest] = Object.entries(sample(source, random));
        return { label: first![1], features: new Map(rest) };
      });
      const classifier = bayesnet.fit(examples, { maxParents: 3, startFromNaiveBayes });
      for (const { features } of examples.slice(0, 3)) {
        const known = new Map([...features].filter(() => random.chance(0.7)));
        const worlds = enumerate(classifier.network, known);
        const unseen = new Map([...features.keys()].map((name) => [name, known.get(name) ?? "UNSEEN"]));
        classifier.probabilities(unseen).forEach((probability, label) => {
          const mass = massOf(worlds.filter(({ states }) => states.class === classifier.labels[label]));
          expect(probability).toBeCloseTo(mass / massOf(worlds), 10);
        });
      }
    });
    fc.assert(property, { seed: 1, numRuns: 60 });
  });

  it("learns exclusive or when allowed a second parent", () => {
    const examples = Array.from({ length: 80 }, (_, index) => {
      const features = { a: index % 2 === 0, b: index % 4 < 2 };
      return { features, label: String(features.a !== features.b) };
    });
    const odd = { a: true, b: false };
    expect(bayesnet.fit(examples).probabilities(odd)[1]).toBeCloseTo(0.5, 12);
    expect(bayesnet.fit(examples, { maxParents: 2 }).probabilities(odd)[1]).toBeGreaterThan(0.95);
  });

  it("cuts amounts where the labels change, or into as many bins as it is told", () => {
    const examples = Array.from({ length: 100 }, (_, x) => ({
      features: { x },
      label: `${x >= 10 && x < 80}`,
    }));
    expect(bayesnet.fit(examples).network.variables[1]!.states).toEqual(["<=9.5", "9.5..79.5", ">79.5"]);
    expect(bayesnet.fit(examples, { bins: 2 }).network.variables[1]!.states).toEqual(["<=49.5", ">49.5"]);
  });

  it("adds up a repeated index", () => {
    const examples = [1, 2, 1, 2].map((x) => ({ features: Float32Array.of(x), label: `${x}` }));
    const twice = new SparseVector(Int32Array.of(0, 0), Float32Array.of(1, 1));
    expect(bayesnet.fit(examples).probabilities(twice)[1]).toBeGreaterThan(0.8);
  });

  it("falls back on the prior when, with no pseudo-count, every label is ruled out", () => {
    const classifier = bayesnet.fit(weather, { pseudoCount: 0 });
    expect([...classifier.probabilities({ sky: "rain", windy: false })]).toEqual([2 / 3, 1 / 3]);
  });

  it("allows a feature called class", () => {
    const examples = ["a", "b"].map((label) => ({ label, features: { class: label } }));
    expect(bayesnet.fit(examples).probabilities({ class: "b" })[1]).toBeCloseTo(0.75, 12);
  });

  it.each([
    { parents: [7] },
    { entries: [0, 99] },
    { counts: [] },
    { states: ["x", "x"] },
    { name: "class" },
  ])("refuses data whose feature has %j", (damage) => {
    const data = bayesnet.fit(weather).toData();
    const families = data.families.with(1, { ...data.families[1]!, ...damage });
    expect(() => bayesnet.fromData({ ...data, families })).toThrow(InputError);
  });

  it("refuses an option that it does not have", () => {
    expect(() => bayesnet.fit(weather, { maxParent: 2 } as object)).toThrow(/maxParent/);
  });
});
