import { sameMeaning } from "@turnwise/core-types";
import { inferDomain } from "@turnwise/dialogue";
import { describe, expect, it } from "vitest";
import { demoCorpus } from "./corpus.ts";

const { dialogues } = demoCorpus();
const turns = dialogues.flatMap((dialogue) => dialogue.turns);
const replies = turns.filter(({ speaker }) => speaker === "user");
const share = (items, test) => items.filter(test).length / items.length;
const isHeardRight = ({ heard }) => heard[0]?.correct;

describe("the demo corpus", () => {
  it("depends on the seed alone, and grows at the end", () => {
    expect(demoCorpus({ dialogues: 5 }).dialogues).toEqual(dialogues.slice(0, 5));
    expect(demoCorpus({ dialogues: 5, seed: 2 }).dialogues).not.toEqual(dialogues.slice(0, 5));
  });

  it("has 300 synthetic calls with goals, most of which succeed and all of which end", () => {
    expect(dialogues).toHaveLength(300);
    expect(dialogues.every(({ synthetic, goal }) => synthetic && goal)).toBe(true);
    expect(new Set(dialogues.map(({ ending }) => ending))).toEqual(new Set(["closed", "hung-up"]));
    expect(share(dialogues, ({ success }) => success)).toBeGreaterThan(0.75);
    expect(share(dialogues, ({ success }) => success)).toBeLessThan(0.95);
  });

  it("needs no domain file", () => {
    const { systemRoles, userRoles } = inferDomain(dialogues);
    const unplaced = turns.flatMap(({ speaker, acts = [] }) =>
      acts.filter(({ type }) => !Object.hasOwn(speaker === "user" ? userRoles : systemRoles, type)),
    );
    expect(unplaced).toEqual([]);
    expect(Object.values(systemRoles)).toEqual(
      expect.arrayContaining(["explicit-confirmation", "implicit-confirmation", "result", "no-result"]),
    );
  });

  it("marks just the hypotheses that mean what was meant", () => {
    for (const { acts, heard } of replies) {
      for (const each of heard) expect(each.correct).toBe(acts !== undefined && sameMeaning(acts, each.acts));
    }
  });

  it("leaves a recognizer room to beat the top hypothesis, with scores that tell", () => {
    const ceiling = share(replies, ({ heard }) => heard.some(({ correct }) => correct));
    expect(ceiling - share(replies, isHeardRight)).toBeGreaterThan(0.1);
    const scoring = (test) =>
      share(
        replies.filter(({ heard }) => test(heard[0]?.score)),
        isHeardRight,
      );
    expect(scoring((score) => score > 0.8)).toBeGreaterThan(0.9);
    expect(scoring((score) => score < 0.5)).toBeLessThan(0.5);
  });

  it("has silences, noise heard as speech, and speech outside the grammar", () => {
    const silences = replies.filter(({ acts }) => acts?.length === 0);
    expect(new Set(silences.map(({ asr }) => asr.length > 0))).toEqual(new Set([true, false]));
    expect(replies.some(({ acts, text }) => acts === undefined && text)).toBe(true);
  });

  it("has barge-ins that favour long prompts and are heard worse", () => {
    const rateAfter = (test) =>
      share(
        turns.filter((turn, at) => turn.speaker === "user" && test(turns[at - 1].acts.length)),
        ({ bargeIn }) => bargeIn,
      );
    expect(rateAfter((acts) => acts >= 3)).toBeGreaterThan(1.5 * rateAfter((acts) => acts === 1));
    const spoken = replies.filter(({ acts }) => acts?.length > 0);
    const accuracy = (isBargeIn) =>
      share(
        spoken.filter(({ bargeIn }) => Boolean(bargeIn) === isBargeIn),
        isHeardRight,
      );
    expect(accuracy(true)).toBeLessThan(accuracy(false));
  });

  it("overlaps turns in time only at a barge-in", () => {
    for (const { turns } of dialogues) {
      for (const [at, { start, end, bargeIn }] of turns.entries()) {
        expect(end).toBeGreaterThan(start);
        if (at > 0) expect(start < turns[at - 1].end).toBe(bargeIn !== undefined);
      }
    }
  });

  it("refuses a count that is not a whole number from 1 up", () => {
    expect(() => demoCorpus({ dialogues: 0.5 })).toThrow(/whole number from 1 up, got 0.5/);
  });
});
