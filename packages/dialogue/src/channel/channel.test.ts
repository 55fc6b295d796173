import { formatActs, parseActs } from "@turnwise/core-types";
import { Random } from "@turnwise/numerics";
import { expect, it } from "vitest";
import { nBest, script } from "../testing/script.ts";
import { trainingSetOf } from "../training/training-set.ts";
import { minedWording } from "../wording/wording.ts";
import { learnedChannel } from "./channel.ts";

const said = (acts, scores) => ({ speaker: "user", acts: parseActs(acts), heard: nBest(scores) });
const [prompt] = script("", "S request(to)").turns;
const set = trainingSetOf(
  Array.from({ length: 200 }, (_, index) => ({
    id: `${index}`,
    turns: [
      prompt,
      index % 4 === 0
        ? said("inform(to=oakland)", { "inform(to=oakmont)": 0.4, "inform(to=oakland)": 0.3 })
        : said("inform(to=oakland)", { "inform(to=oakland)": 0.9 }),
      prompt,
      said("", index % 2 === 0 ? { [`inform(to=private ${index})`]: 0.2 } : {}),
    ],
  })),
);
const channel = learnedChannel.train(set, Random.fromSeed(1));
const wording = minedWording.train(set, Random.fromSeed(1));

function lists(acts, noise = 1) {
  return Array.from({ length: 2000 }, (_, call) => {
    const line = channel.open(wording, noise, Random.fromSeed(call));
    return line({ speaker: "user", acts: parseActs(acts) }, prompt.acts).heard;
  });
}
const errorRate = (heard) => heard.filter(([top]) => top && !top.correct).length / heard.length;
const spelt = (heard) =>
  new Set(heard.map((list) => list.map(({ acts, score }) => `${formatActs(acts)} ${score}`).join("; ")));

it("errs as often as the logs, with their confusions and scores, on a value that they never held", () => {
  const heard = lists("inform(to=airport)");
  expect(errorRate(heard)).toBeCloseTo(0.25, 1);
  expect(spelt(heard)).toEqual(
    new Set(["inform(to=airport) 0.9", "inform(to=oakmont) 0.4; inform(to=airport) 0.3"]),
  );
});

it("hears noise as speech, without quoting one caller", () => {
  expect(errorRate(lists(""))).toBeCloseTo(0.5, 1);
  expect(JSON.stringify(channel.toData())).not.toContain("private");
});

it("multiplies the odds of an error by the dial", () => {
  expect(errorRate(lists("inform(to=oakland)", 3))).toBeCloseTo(0.5, 1);
  expect(errorRate(lists("inform(to=oakland)", 0.1))).toBeLessThan(0.07);
});

it("still garbles a mix of acts that no logged turn had", () => {
  expect(spelt(lists("affirm & inform(to=airport)"))).toContain("inform(to=airport) & affirm() 0.9");
});

it("mishears a second try more often, where the logs do", () => {
  const [wrong, right] = [{ "inform(to=oakmont)": 0.5 }, { "inform(to=oakland)": 0.9 }];
  const tries = (...lists) => lists.flatMap((scores) => [prompt, said("inform(to=oakland)", scores)]);
  const dialogues = Array.from({ length: 200 }, (_, index) => ({
    id: `${index}`,
    turns:
      index % 2 === 0
        ? tries(wrong, wrong, wrong, right, right, right)
        : tries(right, right, right, wrong, wrong, wrong),
  }));
  const sticky = learnedChannel.train(trainingSetOf(dialogues), Random.fromSeed(1));
  const calls = Array.from({ length: 2000 }, (_, call) => {
    const line = sticky.open(wording, 1, Random.fromSeed(call));
    return [1, 2].map(
      () => line({ speaker: "user", acts: parseActs("inform(to=oakland)") }, prompt.acts).heard,
    );
  });
  const afterFirst = (wasRight) =>
    errorRate(calls.filter(([[top]]) => top.correct === wasRight).map(([, second]) => second));
  expect(afterFirst(false)).toBeGreaterThan(afterFirst(true) + 0.3);
});
