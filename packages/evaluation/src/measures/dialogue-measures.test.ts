import { inferDomain } from "@turnwise/dialogue";
import { Random } from "@turnwise/numerics";
import { describe, expect, it } from "vitest";
import { said, spoke } from "../comparison/testing/calls.ts";
import { HIGH_LEVEL_MEASURES, STYLE_MEASURES } from "./dialogue-measures.ts";
import { correctionsOf } from "./misheard.ts";
import { profileOf } from "./profile.ts";
import { PARAMETERS } from "./table-2-parameters.ts";

const troubled = {
  id: "troubled",
  turns: [
    said("hello & request(from)"),
    spoke(""),
    said("sorry & request(from) & example(from=oban)"),
    { speaker: "user", text: "what is this" },
    said("sorry & request(from) & example(from=oban)"),
    spoke("inform(from=mull)", "inform(from=skye)", { bargeIn: { afterActs: 2 } }),
    said("expl-conf(from=skye)"),
    spoke("negate & inform(from=mull)"),
    said("impl-conf(from=mull) & request(to)"),
    spoke("inform(to=iona, day=monday)", "inform(to=oban, day=monday)"),
    said("offer(boat=nine)"),
    spoke("thankyou & bye"),
    said("bye"),
  ],
};
const brief = (id) => ({
  id,
  turns: [said("hello & request(from)"), spoke("inform(from=mull)"), said("request(to)")],
});

const domain = inferDomain([troubled]);
const profiles = (...dialogues) =>
  dialogues.map((dialogue) => profileOf(dialogue, { domain, usesGoals: false }));
const figuresOf = (measures, of) => measures.map(({ estimate }) => estimate(of, Random.fromSeed(1)));
const near = (values) => values.map((value) => expect.closeTo(value, 9));

it("gives Table 2's parameters as counted by hand, leaving out what a barge-in cut off", () => {
  const [profile] = profiles(troubled);
  const counted = (name, count) => ({ [`num${name}`]: count, [`perc${name}`]: (100 * count) / 7 });
  expect(Object.fromEntries(PARAMETERS.map(({ title, amount }) => [title, amount(profile)]))).toEqual({
    numExchanges: 7,
    percConfirm: 200 / 7,
    meanReasks: 1,
    maxReasks: 2,
    ...counted("NoMatches", 1),
    ...counted("NoInputs", 1),
    meanAVPs: 6 / 7,
    successDial: 100,
    sysActPerUserAct: 7 / 6,
    ...counted("Formal", 2),
    ...counted("Results", 1),
    ...counted("Queries", 5),
    ...counted("StatusReports", 1),
    ...counted("Error", 2),
    ...counted("Instructions", 1),
  });
});

it("gives M1 to M8 as counted by hand", () => {
  expect(figuresOf(HIGH_LEVEL_MEASURES, profiles(troubled, brief("a"), brief("b")))).toEqual(
    near([100 / 3, 19 / 3, 200 / 3, 2, 27 / 19, 1, 100 / 19, 50]),
  );
});

it("gives Tables 6 and 7 as counted by hand", () => {
  expect(figuresOf(STYLE_MEASURES, profiles(troubled))).toEqual(
    near([200 / 12, 400 / 12, 200 / 12, 400 / 12, 800 / 19, 1100 / 19]),
  );
});

describe("a misheard value", () => {
  const after = (...turns) =>
    correctionsOf(
      { id: "x", turns: [said("request(from)"), spoke("inform(from=mull)", "inform(from=skye)"), ...turns] },
      domain,
    );

  it("is put right once it is rejected", () => {
    expect(after(said("expl-conf(from=skye)"), spoke("negate"))).toEqual([true]);
  });

  it("is not put right by another wrong one", () => {
    expect(after(said("request(from)"), spoke("inform(from=mull)", "inform(from=oban)"))).toEqual([
      false,
      false,
    ]);
  });

  it("is not counted where nothing says what the caller meant", () => {
    const unlabelled = { ...spoke("inform(from=skye)"), acts: undefined };
    expect(correctionsOf({ id: "x", turns: [unlabelled] }, domain)).toEqual([]);
  });
});
