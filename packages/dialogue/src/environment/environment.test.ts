import { argMax, Random } from "@turnwise/numerics";
import { expect, it } from "vitest";
import { SUCCESS_REWARD, TURN_COST } from "../adaptation/critic.ts";
import { Model } from "../model/model.ts";
import { modelDataOf, trainPart } from "../model/train.ts";
import { CAFES, cafeCalls } from "../testing/cafes.ts";
import { trainingSetOf } from "../training/training-set.ts";
import { Environment } from "./environment.ts";

const set = trainingSetOf(cafeCalls(80), { database: CAFES });
const parts = ["caller", "habits", "filler", "wording", "durations"];
const model = new Model(
  modelDataOf(set, Object.fromEntries(parts.map((name) => [name, trainPart(set, name, "default", 1)]))),
);

function allowed({ info }) {
  return info.actionMask.flatMap((isAllowed, action) => (isAllowed ? [action] : []));
}

function play(environment, seed, choose) {
  const steps = [environment.reset(seed)];
  while (!steps.at(-1).terminated && !steps.at(-1).truncated)
    steps.push(environment.step(choose(steps.at(-1))));
  return steps;
}

const atRandom = (random) => (step) => random.pick(allowed(step));
const returnOf = (steps) => steps.reduce((sum, { reward = 0 }) => sum + reward, 0);

it("repeats an episode from its seed, and moves on to another caller without one", () => {
  const environment = new Environment(model);
  const run = (seed) => play(environment, seed, atRandom(Random.fromSeed(3)));
  const [first, second] = [run(7), run()];
  expect([run(7), run()]).toEqual([first, second]);
  expect(second).not.toEqual(first);
});

it("observes a vector of fixed length from 0 to 1, and rewards success less the turns", () => {
  const environment = new Environment(model);
  for (let seed = 0; seed < 20; seed++) {
    const steps = play(environment, seed, atRandom(Random.fromSeed(seed)));
    for (const { observation } of steps) {
      expect(observation.filter((entry) => entry >= 0 && entry <= 1)).toHaveLength(
        environment.observationNames.length,
      );
    }
    const { success, turns } = steps.at(-1).info.dialogue;
    expect(returnOf(steps)).toBeCloseTo(Number(success) * SUCCESS_REWARD - TURN_COST * turns.length);
  }
});

it("tells a call that ended from one that was cut short", () => {
  const environment = new Environment(model, { turnLimit: 2 });
  const ending = (shape) => {
    environment.reset(1);
    const { terminated, truncated } = environment.step(environment.actionNames.indexOf(shape));
    return { terminated, truncated };
  };
  expect(ending("bye()")).toEqual({ terminated: true, truncated: false });
  expect(ending("request(food)")).toEqual({ terminated: false, truncated: true });
  expect(() => environment.step(0)).toThrow("no call is under way");
});

it("masks a confirmation until there is a value, and says nothing for a masked action", () => {
  const environment = new Environment(model);
  const confirm = environment.actionNames.indexOf("confirm(food)");
  expect(environment.reset(1).info.actionMask[confirm]).toBe(0);
  expect(() => environment.step(99)).toThrow(/from 0 to \d, got 99/);
  const { info } = environment.step(confirm);
  expect(info.state.turns).toBe(1);
  expect(info.actionMask[confirm]).toBe(1);
});

it("lets a table of Q-values learn to serve the caller", () => {
  const environment = new Environment(model, { turnLimit: 20 });
  const random = Random.fromSeed(1);
  const table = new Map();
  const valuesAt = ({ observation }) => {
    const key = observation
      .filter((_, at) => /^(belief|requested|told|offer)/.test(environment.observationNames[at]))
      .join();
    if (!table.has(key))
      table.set(
        key,
        environment.actionNames.map(() => SUCCESS_REWARD),
      );
    return table.get(key);
  };
  const greedy = (step) => allowed(step)[argMax(allowed(step).map((action) => valuesAt(step)[action]))];
  const meanReturn = (choose) =>
    Array.from({ length: 60 }, (_, seed) => returnOf(play(environment, 1000 + seed, choose))).reduce(
      (a, b) => a + b,
    ) / 60;

  const before = Math.max(meanReturn(greedy), meanReturn(atRandom(random)));
  for (let seed = 0; seed < 300; seed++) {
    for (let step = environment.reset(seed); !step.terminated && !step.truncated; ) {
      const action = random.chance(0.1) ? random.pick(allowed(step)) : greedy(step);
      const values = valuesAt(step);
      step = environment.step(action);
      const future = step.terminated ? 0 : valuesAt(step)[greedy(step)];
      values[action] += 0.3 * (step.reward + 0.95 * future - values[action]);
    }
  }
  expect(meanReturn(greedy)).toBeGreaterThan(Math.max(0.8, before + 0.2));
});
