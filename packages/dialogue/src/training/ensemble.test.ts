import { Random } from "@turnwise/numerics";
import { describe, expect, it } from "vitest";
import {
  fitClassifierEnsemble,
  fitRankerEnsemble,
  loadClassifierEnsemble,
  loadRankerEnsemble,
} from "./ensemble.ts";
import { FeatureBag } from "./feature-bag.ts";
import { Privacy } from "./privacy.ts";

const privacy = new Privacy([]);
const random = Random.fromSeed(1);
const bag = (...names) => new FeatureBag(names.map((name) => [name, 1]));
const times = (length, make) => Array.from({ length }, (_, index) => make(index));
const reread = (ensemble) => JSON.parse(JSON.stringify(ensemble.toData()));

const exclusiveOr = times(12, () => [
  { features: bag("a", "c"), label: "same" },
  { features: bag("b", "d"), label: "same" },
  { features: bag("a", "d"), label: "different" },
  { features: bag("b", "c"), label: "different" },
]);

describe("a classifier ensemble", () => {
  it("learns from a few examples what the linear model alone cannot", () => {
    const sameness = (options) =>
      fitClassifierEnsemble(exclusiveOr, privacy, random, options).probabilities(bag("a", "c"))[1];
    expect(sameness({})).toBeGreaterThan(0.75);
    expect(sameness({ networks: 0 })).toBeCloseTo(0.5, 1);
  });

  it("predicts the same, bit for bit, once stored and loaded", () => {
    const ensemble = fitClassifierEnsemble(exclusiveOr, privacy, random);
    const loaded = loadClassifierEnsemble(reread(ensemble));
    expect(loaded.probabilities(bag("a", "d"))).toEqual(ensemble.probabilities(bag("a", "d")));
  });

  it("stores only the most used features, and none that few dialogues share", () => {
    const examples = times(5, (index) => [
      { features: bag(index < 2 ? "secret" : "less", "common"), label: "x" },
    ]);
    const columns = (options) =>
      fitClassifierEnsemble(examples, privacy, random, options).toData().vocabulary.columns;
    expect(columns({})).toEqual(["common", "less"]);
    expect(columns({ mostFeatures: 1 })).toEqual(["common"]);
  });

  it("predicts a training dialogue as if it were new, when cross-fitted", () => {
    const examples = [[{ features: bag("a"), label: "once" }], ...exclusiveOr];
    const ensemble = fitClassifierEnsemble(examples, privacy, random, { crossFitted: true });
    expect(ensemble.without(0).labels).toEqual(["different", "same"]);
    expect(ensemble.without(1).labels).toContain("once");
    expect(ensemble.probabilities(bag("a")).reduce((sum, share) => sum + share)).toBeCloseTo(1);
  });

  it("works with one example, whose features are all too rare to keep", () => {
    const examples = [[{ features: bag("a"), label: "x" }]];
    const ensemble = fitClassifierEnsemble(examples, privacy, random, { crossFitted: true });
    expect(ensemble.without(0).probabilities(bag("a"))[0]).toBeCloseTo(1);
  });
});

describe("a ranker ensemble", () => {
  it("prefers a new candidate that is like the right ones, also once stored and loaded", () => {
    const choices = times(20, (index) => [
      { candidates: [bag("bad"), bag("good", `id ${index}`)], correct: [1] },
    ]);
    const ensemble = fitRankerEnsemble(choices, privacy, random);
    const candidates = [bag("good", "id new"), bag("bad"), bag("bad")];
    expect(ensemble.probabilities(candidates)[0]).toBeGreaterThan(0.85);
    expect(loadRankerEnsemble(reread(ensemble)).probabilities(candidates)).toEqual(
      ensemble.probabilities(candidates),
    );
  });

  it("has no preference when there was nothing to learn from", () => {
    expect([...fitRankerEnsemble([[]], privacy, random).probabilities([bag("a"), bag("b")])]).toEqual([
      0.5, 0.5,
    ]);
  });
});
