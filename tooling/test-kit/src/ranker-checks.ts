import { InputError } from "@turnwise/core-types";
import { argMax, type Choice, Random, type RankLearner } from "@turnwise/numerics";
import { describe, expect, it } from "vitest";

/** Flights, of which the cheapest direct one is right. No name is seen twice. */
function flights(count: number, seed: number): Choice[] {
  const random = Random.fromSeed(seed);
  return Array.from({ length: count }, () => {
    const cheapest = 3000 + random.int(500);
    const best = { fare: cheapest, direct: true };
    const others = [
      { fare: cheapest - 500, direct: false },
      { fare: cheapest + 900, direct: true },
      { fare: 9000, direct: false },
    ];
    const listed = random.shuffled([best, ...others.slice(0, 1 + random.int(3))]);
    return {
      candidates: listed.map((flight) => ({ ...flight, name: `flight ${random.seed()}` })),
      correct: [listed.indexOf(best)],
    };
  });
}

/** What every ranker must do, whatever its method. */
export function describeRanker<Options, Data>(name: string, learner: RankLearner<Options, Data>): void {
  describe(`${name} as a ranker`, () => {
    const test = flights(40, 2);

    it("chooses among candidates that it has never seen, and the same once saved", () => {
      const ranker = learner.fit(flights(200, 1));
      const loaded = learner.fromData(JSON.parse(JSON.stringify(ranker.toData())));
      for (const { candidates, correct } of test) {
        expect([argMax(ranker.probabilities(candidates))]).toEqual(correct);
        expect(loaded.probabilities(candidates)).toEqual(ranker.probabilities(candidates));
      }
    });

    it("works with one candidate, or none", () => {
      const ranker = learner.fit([{ candidates: [{ fare: 1 }], correct: [0] }]);
      expect([...ranker.probabilities([{ fare: 2 }])]).toEqual([1]);
      expect([...ranker.probabilities([])]).toEqual([]);
    });

    it("needs only one of several correct candidates to be likely", () => {
      const candidates = [{ kind: "sure" }, { kind: "sometimes" }, { kind: "never" }];
      const choices = Array.from({ length: 200 }, (_, index) => ({
        candidates,
        correct: index % 2 ? [0] : [0, 1],
      }));
      expect(learner.fit(choices).probabilities(candidates)[0]).toBeGreaterThan(0.9);
    });

    it("refuses no choices, a bad choice and damaged data", () => {
      expect(() => learner.fit([])).toThrow(InputError);
      expect(() => learner.fit([...test, { candidates: [{}], correct: [3] }])).toThrow(/row 41/);
      expect(() => learner.fromData({} as Data)).toThrow(InputError);
    });
  });
}
