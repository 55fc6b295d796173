import { execFileSync } from "node:child_process";
import { InputError } from "@turnwise/core-types";
import {
  type Classifier,
  type Example,
  type Features,
  type Learner,
  packDoubles,
  Random,
  SparseVector,
  topLabel,
} from "@turnwise/numerics";
import { describe, expect, it } from "vitest";
import type { PredictionRequest } from "./predict-from-data.ts";

export interface LearnerCheckOptions<Options> {
  /** Where another process finds the learner, such as `new URL("./index.ts", import.meta.url)`. */
  readonly module: URL;
  /** Its name in that module. Default: the suite's name. */
  readonly exportName?: string;
  readonly fitOptions?: Options;
}

const FRUITS = [
  { label: "plum", colour: "purple", grams: 60 },
  { label: "Melon", colour: "green", grams: 1500 },
  { label: "apple", colour: "green", grams: 300 },
] as const;

function fruits(count: number, seed: number) {
  const random = Random.fromSeed(seed);
  return Array.from({ length: count }, (_, index) => {
    const { label, colour, grams } = FRUITS[index % FRUITS.length]!;
    return {
      label,
      features: { colour, grams: grams * (0.9 + random.float() / 5), ripe: random.chance(0.5) },
    };
  });
}

function accuracy(classifier: Classifier, examples: readonly Example[]): number {
  const right = examples.filter(({ features, label }) => topLabel(classifier, features).label === label);
  return right.length / examples.length;
}

function expectDistribution(classifier: Classifier, features: Features): void {
  const probabilities = [...classifier.probabilities(features)];
  expect(probabilities).toHaveLength(classifier.labels.length);
  expect(Math.min(...probabilities)).toBeGreaterThanOrEqual(0);
  expect(probabilities.reduce((a, b) => a + b)).toBeCloseTo(1, 9);
}

function predictInAnotherProcess(request: PredictionRequest): string[] {
  const script = ["--conditions=turnwise-source", "--import=tsx", "predict-from-data.ts"];
  const options = { cwd: import.meta.dirname, input: JSON.stringify(request), encoding: "utf8" } as const;
  return JSON.parse(execFileSync(process.execPath, script, options));
}

/** What every learner must do, whatever its method. */
export function describeLearner<Options, Data>(
  name: string,
  learner: Learner<Options, Data>,
  { module, exportName = name, fitOptions }: LearnerCheckOptions<Options>,
): void {
  const fit = (examples: readonly Example[]): Classifier<Data> => learner.fit(examples, fitOptions);
  const training = fruits(90, 1);
  const test = fruits(30, 2);
  const apple = { colour: "green", grams: 300, ripe: true };

  describe(`${name} as a learner`, () => {
    it("learns from categories, amounts and flags, and sorts its labels by code unit", () => {
      const classifier = fit(training);
      expect(classifier.labels).toEqual(["Melon", "apple", "plum"]);
      expect(accuracy(classifier, test)).toBeGreaterThan(0.9);
    });

    it("reads a Map as it reads an object, and gives the same model twice", () => {
      const maps = training.map(({ features, label }) => ({
        label,
        features: new Map(Object.entries(features)),
      }));
      expect(fit(maps).toData()).toEqual(fit(training).toData());
    });

    it.each([
      ["sparse", (index: number) => new SparseVector(Int32Array.of(index), Float32Array.of(1))],
      ["dense", (index: number) => Float32Array.from(FRUITS, (_, at) => Number(at === index))],
    ])("learns from %s vectors", (_, vectorOf) => {
      const examples = training.map(({ label }, index) => ({ label, features: vectorOf(index % 3) }));
      expect(accuracy(fit(examples), examples)).toBe(1);
    });

    it("ignores features and categories that training never saw", () => {
      const classifier = fit(training);
      expect(classifier.probabilities({ ...apple, pips: 9, shop: "corner" })).toEqual(
        classifier.probabilities(apple),
      );
      expect(classifier.probabilities({ ...apple, colour: "blue" })).toEqual(
        classifier.probabilities({ ...apple, colour: null }),
      );
      expectDistribution(classifier, { pips: 9 });
    });

    it("learns and predicts with missing values", () => {
      const gappy = training.map(({ features, label }, index) => ({
        label,
        features: {
          ...features,
          ...(index % 10 === 0 && { grams: null }),
          ...(index % 11 === 0 && { colour: null }),
        },
      }));
      const classifier = fit(gappy);
      expect(accuracy(classifier, test)).toBeGreaterThan(0.9);
      expectDistribution(classifier, { colour: null, grams: undefined, ripe: null });
    });

    it("lines probabilities up by name when training lacks a class", () => {
      const classifier = fit(training.filter(({ label }) => label !== "Melon"));
      expect(classifier.labels).toEqual(["apple", "plum"]);
      expect(topLabel(classifier, apple).label).toBe("apple");
    });

    it("works with one class, one example, no features or a constant column", () => {
      expect([...fit(training.filter(({ label }) => label === "plum")).probabilities(apple)]).toEqual([1]);
      expect([...fit(training.slice(0, 1)).probabilities(apple)]).toEqual([1]);
      expectDistribution(fit(training.map(({ label }) => ({ label, features: {} }))), apple);
      const withConstant = ({ label, features }: (typeof test)[number]): Example => ({
        label,
        features: { ...features, year: 2010, shop: "corner" },
      });
      expect(accuracy(fit(training.map(withConstant)), test.map(withConstant))).toBeGreaterThan(0.9);
    });

    it("counts an example by its weight", () => {
      const examples = Array.from({ length: 60 }, (_, index) =>
        index % 3 === 0
          ? { features: apple, label: "rare", weight: 8 }
          : { features: apple, label: "common" },
      );
      expect(topLabel(fit(examples), apple).label).toBe("rare");
    });

    it("takes any name as data", () => {
      const names = ["__proto__", "constructor", "toString"];
      const examples = training.map((_, index) => {
        const label = names[index % 3]!;
        return { label, features: Object.fromEntries([["__proto__", label]]) };
      });
      const saved = JSON.parse(JSON.stringify(fit(examples).toData()));
      expect(accuracy(learner.fromData(saved), examples)).toBe(1);
    });

    it("refuses no examples and bad weights", () => {
      expect(() => fit([])).toThrow(InputError);
      expect(() => fit([{ features: apple, label: "apple", weight: -1 }])).toThrow(/row 1.*weight/);
    });

    it.each([Number.NaN, Number.POSITIVE_INFINITY])("refuses %d, naming the row and the column", (grams) => {
      const examples: Example[] = [...training.slice(0, 2), { label: "apple", features: { grams } }];
      expect(() => fit(examples)).toThrow(InputError);
      expect(() => fit(examples)).toThrow(/row 3.*grams/);
      expect(() => fit(training).probabilities({ grams })).toThrow(/grams/);
    });

    it("refuses damaged data", () => {
      const data = fit(training).toData() as object;
      const spoilt = Object.keys(data).map((key) => ({ ...data, [key]: [[-1]] }));
      for (const damaged of [null, {}, "text", ...spoilt]) {
        expect(() => learner.fromData(damaged as Data)).toThrow(InputError);
      }
    });

    it("predicts the same, bit for bit, when saved and then loaded in another process", () => {
      const classifier = fit(training);
      const rows = test.map(({ features }) => features);
      expect(
        predictInAnotherProcess({ module: module.href, exportName, data: classifier.toData(), rows }),
      ).toEqual(rows.map((row) => packDoubles(classifier.probabilities(row))));
    });
  });
}
