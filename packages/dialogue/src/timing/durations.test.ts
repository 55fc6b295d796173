import { parseActs } from "@turnwise/core-types";
import { describe, expect, it } from "vitest";
import { script } from "../testing/script.ts";
import { fitDurations, loadDurations } from "./durations.ts";

function timed(prompt, seconds, reply = "U affirm") {
  const { id, turns } = script("call", prompt, reply);
  return { id, turns: [{ ...turns[0], start: 1, end: 1 + seconds }, turns[1]] };
}

const many = (...dialogues) => Array.from({ length: 200 }, () => dialogues).flat();
const calls = many(timed("S hello", 4), timed("S sorry", 0.5), timed("S hello & sorry", 4.5));

describe("durations", () => {
  it("shares a turn's length out among its acts", () => {
    const [sorry, hello] = fitDurations(calls).secondsOfActs(parseActs("sorry & hello"));
    expect(sorry).toBeCloseTo(0.5, 1);
    expect(hello).toBeCloseTo(4, 1);
  });

  it("learns nothing from a prompt that a barge-in cut short", () => {
    const cut = many(timed("S hello", 0.2, "U1 affirm"));
    expect(fitDurations([...calls, ...cut]).toData()).toEqual(fitDurations(calls).toData());
  });

  it("gives no act a negative length, whatever the logs suggest", () => {
    const durations = fitDurations(many(timed("S hello", 4), timed("S hello & sorry", 1)));
    expect(durations.secondsOfActs(parseActs("sorry"))).toEqual([0]);
  });

  it("learns the pace of speech from timed words", () => {
    const durations = fitDurations(many(timed("S | one two", 2), timed("S | one two six ten", 4)));
    expect(durations.secondsOfTurn({ speaker: "system", text: "one two six" })).toBeCloseTo(3, 1);
  });

  it("tells long acts from short ones by their words where there are no times", () => {
    const untimed = script("call", `S hello | ${"welcome ".repeat(10)}`, "U affirm", "S sorry | pardon");
    const [hello, sorry] = fitDurations(many(untimed)).secondsOfActs(parseActs("hello & sorry"));
    expect(hello).toBeGreaterThan(5 * sorry);
  });

  it("falls back on ordinary speech with nothing to learn from", () => {
    const durations = fitDurations([]);
    expect(durations.secondsOfTurn({ speaker: "user", text: "from the airport to town" })).toBeCloseTo(2, 0);
    expect(durations.secondsOfTurn({ speaker: "user", acts: parseActs("constructor") })).toBe(1);
    expect(durations.secondsOfTurn({ speaker: "user", acts: [] })).toBe(0);
  });

  it("gives the same lengths after saving and loading", () => {
    const durations = fitDurations(calls);
    const loaded = loadDurations(JSON.parse(JSON.stringify(durations.toData())));
    const acts = parseActs("hello & offer(name=nandos)");
    expect(loaded.secondsOfActs(acts)).toEqual(durations.secondsOfActs(acts));
  });
});
