import { formatActs, parseActs } from "@turnwise/core-types";
import { inferDomain, isSuccess, runDialogue } from "@turnwise/dialogue";
import { Random } from "@turnwise/numerics";
import { describe, expect, it } from "vitest";
import { scriptedCaller } from "../callers/scripted-caller.ts";
import { DEMO_DATABASE } from "../timetable.ts";
import { busBot } from "./bus-bot.ts";

const TRIP = "inform(from=downtown, to=airport, time=morning)";

function answered(options) {
  const bot = busBot(options);
  bot.respond(null);
  return (acts, { score = 1, afterActs } = {}) => {
    const bargeIn = afterActs && { afterActs };
    return formatActs(
      bot.respond({ speaker: "user", heard: [{ acts: parseActs(acts), score }], bargeIn }).acts,
    );
  };
}

describe("the bus bot", () => {
  it("reads back a clear value, checks a doubtful one and rejects a faint one", () => {
    const hearing = (score, options) => answered(options)("inform(from=Oakland)", { score });
    expect(hearing(0.9)).toBe("implicit-confirm(from=oakland) & request(to)");
    expect(hearing(0.5)).toBe("explicit-confirm(from=oakland)");
    expect(hearing(0.05)).toMatch(/^sorry\(\) & request\(from\)/);
    expect(hearing(0.2, { rejectBelow: 0, confirmBelow: 0 })).toMatch(/^implicit-confirm/);
  });

  it("prefers a meaning that answers its question to a better scored one that does not", () => {
    const bot = busBot();
    bot.respond(null);
    const heard = [
      { acts: parseActs("affirm"), score: 0.6 },
      { acts: parseActs("inform(from=oakland)"), score: 0.4 },
    ];
    expect(formatActs(bot.respond({ speaker: "user", heard }).acts)).toContain("(from=oakland)");
  });

  it("takes a correction, even after a result", () => {
    const say = answered();
    expect(say(TRIP)).toContain("offer(name=101");
    expect(say("negate & inform(to=oakland)")).toContain("offer(name=201, from=downtown, to=oakland");
  });

  it("offers later buses until there are none", () => {
    const say = answered();
    say(TRIP);
    expect(say("next")).toContain("offer(name=102");
    expect(say("next")).toContain("no-result.later");
  });

  it("says so when no bus runs, and asks for what to change", () => {
    expect(answered()("inform(from=downtown, to=oakmont, time=evening)")).toMatch(
      /no-result.*request\(time\)$/,
    );
    expect(answered()("inform(from=downtown, to=uptown, time=evening)")).toMatch(/no-result.*request\(to\)$/);
  });

  it("says again what a barge-in cut off, and only that", () => {
    const say = answered();
    say(TRIP);
    expect(say("request(fare) & request(stand)", { afterActs: 2 })).toMatch(
      /^searching\(\) & offer.*fare.*stand/,
    );
    expect(say("thankyou", { afterActs: 3 })).toBe("inform(name=101, stand=A) & anything-else()");
  });

  it("does not take a yes for a question that it never got to ask", () => {
    const say = answered();
    say("inform(from=oakland)", { score: 0.5 });
    expect(say("")).toBe("sorry() & explicit-confirm(from=oakland)");
    expect(say("affirm", { afterActs: 1 })).toBe("explicit-confirm(from=oakland)");
  });

  it("closes a call on which it understands nothing", () => {
    const say = answered();
    expect(Array.from({ length: 6 }, () => say("")).at(-1)).toBe("sorry() & bye()");
  });

  it("serves nearly every caller whose trip exists, on a clear line", () => {
    const calls = Array.from({ length: 300 }, (_, id) =>
      runDialogue(busBot(), { id: `${id}`, user: scriptedCaller(Random.fromSeed(id)) }),
    );
    const setting = { domain: inferDomain(calls), database: DEMO_DATABASE };
    const servable = calls.filter(({ goal }) =>
      DEMO_DATABASE.some((row) =>
        Object.entries(goal.constraints).every(([slot, value]) => row[slot] === value),
      ),
    );
    expect(servable.filter((call) => isSuccess(call, setting)).length / servable.length).toBeGreaterThan(
      0.97,
    );
  });
});
