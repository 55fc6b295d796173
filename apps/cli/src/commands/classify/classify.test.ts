import { writeFileSync } from "node:fs";
import { describeWithSharedData, sharedPath } from "@turnwise/test-kit";
import { describe, expect, it } from "vitest";
import { jsonLines, workplace } from "../../testing/run-cli.ts";

const { at, turnwise } = workplace();
const LEARNERS = ["bayesnet", "maxent", "mlp"];

const fruit = Array.from(
  { length: 20 },
  (_, row) => `__proto__,red,${150 + row}\nlemon,yellow,${90 + row}\n`,
);
writeFileSync(at("train.csv"), `fruit,colour,grams\n${fruit.join("")}`);
writeFileSync(
  at("labelled.csv"),
  "grams,colour,fruit\n160,red,__proto__\n95,?,lemon\n99,yellow,pear\n99,blue,\n",
);
writeFileSync(at("new.csv"), "colour,grams\nred,155\n");
writeFileSync(at("bad.csv"), "colour,grams\nred,155\nred,heavy\n");

const classify = (test, learner, ...args) =>
  turnwise("classify", "train.csv", "--test", test, "--learner", learner, "--target", "fruit", ...args);

describe("classify", () => {
  it.each(LEARNERS)("labels every test row with %s, and scores those that have labels", (learner) => {
    const { stdout, stderr } = classify("labelled.csv", learner);
    const lines = jsonLines(stdout);
    expect(lines.map(({ label }) => label)).toEqual(["__proto__", "lemon", "lemon", "lemon"]);
    for (const { probabilities } of lines) {
      expect(Object.keys(probabilities)).toEqual(["__proto__", "lemon"]);
      expect(Object.values(probabilities).reduce((sum, each) => sum + each)).toBeCloseTo(1, 6);
    }
    expect(stderr).toBe("Accuracy on fruit: 66.7% (2 of 3 labelled rows).\n");
  });

  it("follows the seed, and gives no accuracy without labels", () => {
    const [first, again, other] = ["1", "1", "2"].map((seed) => classify("new.csv", "mlp", "--seed", seed));
    expect(again.stdout).toBe(first.stdout);
    expect(other.stdout).not.toBe(first.stdout);
    expect([first.status, first.stderr]).toEqual([0, ""]);
  });

  it.each([
    [["bad.csv", "maxent"], /bad.csv, line 3, column grams: .*"heavy"/],
    [["new.csv", "maxent", "--target", "taste"], /train.csv has no column "taste"/],
    [["new.csv", "maxent", "--max-parents", "2"], /only bayesnet/],
    [["new.csv", "maxent", "--out", "new.csv"], /would overwrite the input/],
  ])("refuses %j, with the place and the cause", (args, message) => {
    const { status, stderr } = classify(...args);
    expect(stderr).toMatch(message);
    expect(status).toBe(2);
  });
});

describeWithSharedData("classify on the image segments", () => {
  it.each(LEARNERS)("gets nine in ten right with %s", (learner) => {
    const [train, test] = ["challenge", "test"].map((part) => sharedPath("tables", `segment-${part}.arff`));
    const { stderr } = turnwise("classify", train, "--test", test, "--learner", learner);
    expect(Number(/([\d.]+)%/.exec(stderr)[1])).toBeGreaterThan(90);
  });
});
