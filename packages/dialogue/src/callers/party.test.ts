import { formatActs, parseActs, shapeOf } from "@turnwise/core-types";
import { Random } from "@turnwise/numerics";
import { describe, expect, it } from "vitest";
import { withRolesOf } from "../domain/roles-of-strangers.ts";
import { Model } from "../model/model.ts";
import { isSuccess } from "../success.ts";
import { script } from "../testing/script.ts";
import { callerParty } from "./party.ts";
import { callerModel, DINERS, dinerBot, dinerCalls, phone, reciting, shareOf } from "./testing/diner.ts";

const OPENING = "hello & request(food) & example(food=thai)";
const logs = dinerCalls(200);
const model = callerModel(logs, { database: DINERS });

const repeated = (count, lines) =>
  Array.from({ length: count }, (_, index) => script(`${index}`, ...lines(index)));
const said = ({ turns }, index) => (turns[index]?.acts ? formatActs(turns[index].acts) : undefined);
const meanLength = (calls) => calls.reduce((sum, { turns }) => sum + turns.length, 0) / calls.length;
const otherArea = ({ constraints }) => (constraints.area === "north" ? "south" : "north");

/** Calls that reach `prompt` as turn 4, after the caller has given a food that exists and an area. */
function callsAt(caller, prompt) {
  return phone(caller, reciting(OPENING, "request(area)", prompt), { turnLimit: 6 }).filter(
    (call) => shapeOf(call.turns[3]?.acts) === "inform(area)" && !said(call, 1)?.includes("martian"),
  );
}

describe.each(["default", "bayes", "maxent", "graph"])("the %s caller", (method) => {
  const caller = method === "default" ? model : callerModel(logs, { method, database: DINERS });

  it("says yes to what is right and no to what is wrong", () => {
    const right = callsAt(caller, (goal) => `expl-conf(area=${goal.constraints.area})`);
    const wrong = callsAt(caller, (goal) => `expl-conf(area=${otherArea(goal)})`);
    expect(shareOf(right, (call) => said(call, 5) === "affirm()")).toBeGreaterThan(0.7);
    expect(shareOf(right, (call) => said(call, 5) === "negate()")).toBeLessThan(0.03);
    expect(shareOf(wrong, (call) => said(call, 5) === "negate()")).toBeGreaterThan(0.7);
    expect(shareOf(wrong, (call) => said(call, 5) === "affirm()")).toBeLessThan(0.03);
  });

  it("corrects a misheard value", () => {
    const calls = callsAt(caller, (goal) => `offer(name=elsewhere, area=${otherArea(goal)})`);
    const informing = calls.filter((call) => said(call, 5)?.startsWith("inform"));
    expect(informing.length).toBeGreaterThan(10);
    // The Bayesian caller draws some values from its own networks, as its paper has it.
    const least = method === "bayes" ? 0.85 : 0.95;
    expect(shareOf(informing, (call) => said(call, 5) === said(call, 3))).toBeGreaterThan(least);
  });

  it("asks for what it came for", () => {
    const calls = callsAt(
      caller,
      ({ constraints: { food, area } }) => `offer(name=x, food=${food}, area=${area})`,
    );
    const asking = calls.filter((call) => said(call, 5)?.startsWith("request"));
    expect(shareOf(asking, (call) => said(call, 5) === `request(${call.goal.requests})`)).toBeGreaterThan(
      0.95,
    );
  });

  it("hangs up on a system that asks the same thing for ever", () => {
    const calls = phone(caller, reciting("request(area)"), { count: 30 });
    expect(new Set(calls.map(({ ending }) => ending))).toEqual(new Set(["hung-up"]));
  });
});

describe("a caller", () => {
  const calls = phone(model, dinerBot);

  it("is satisfied by a sound bot that talks unlike the logged system", () => {
    const domain = withRolesOf(model.data.domain, parseActs("ask & nooffer & recommend"));
    expect(shareOf(calls, (call) => isSuccess(call, { domain, database: DINERS }))).toBeGreaterThan(0.9);
  });

  it("keeps to a goal that can be met", () => {
    const values = calls.flatMap(({ goal, turns }) =>
      turns
        .filter(({ speaker }) => speaker === "user")
        .flatMap(({ acts = [] }) => acts.flatMap(({ slots = {} }) => Object.entries(slots)))
        .filter(([, value]) => value !== null && value !== "martian")
        .map(([slot, value]) => value === goal.constraints[slot]),
    );
    expect(shareOf(values, Boolean)).toBeGreaterThan(0.98);
  });

  it("often starts with an impossible wish, and ends with one that the database meets", () => {
    const dreamers = calls.filter(({ turns }) => JSON.stringify(turns).includes("martian"));
    const canBeMet = ({ goal: { constraints } }) =>
      DINERS.some(({ food, area }) => food === constraints.food && area === constraints.area);
    expect(dreamers.length / calls.length).toBeCloseTo(0.3, 0.7);
    expect(shareOf(dreamers, canBeMet)).toBeGreaterThan(0.85);
  });

  it("barges in, falls silent and strays from the grammar where and as often as real callers do", () => {
    const replies = phone(model, reciting(OPENING, "request(area)"), { count: 400, turnLimit: 4 });
    const habits = [
      (turn) => turn.bargeIn?.afterActs === 3,
      (turn) => turn.acts?.length === 0,
      (turn) => turn.acts === undefined,
    ];
    habits.forEach((has, index) => {
      const real = shareOf(logs, ({ turns }) => turns.some(has));
      const simulated = shareOf(replies, ({ turns }) => has(turns[index === 0 ? 1 : 3] ?? { acts: [{}] }));
      expect(Math.abs(simulated - real)).toBeLessThan(0.06);
    });
    expect(shareOf(replies, ({ turns }) => turns[1].bargeIn?.afterActs < 3)).toBeLessThan(0.05);
  });

  it("hangs up on its own goodbye", () => {
    const goodbyes = calls.filter(({ turns }) => turns.some(({ acts }) => shapeOf(acts).includes("bye")));
    expect(shareOf(goodbyes, ({ turns }) => shapeOf(turns.at(-1).acts).includes("bye"))).toBeGreaterThan(
      0.95,
    );
  });

  it("hangs up without a word as often as real callers do", () => {
    const quitters = callerModel(
      repeated(100, (index) => [
        "S request(to)",
        "U inform(to=x)",
        "S sorry",
        ...(index < 40 ? [] : ["U bye"]),
      ]),
    );
    const simulated = phone(quitters, reciting("request(to)", "sorry"));
    expect(shareOf(simulated, ({ turns }) => turns.length === 3)).toBeCloseTo(0.4, 0.8);
  });

  it.each([
    ["goes round in circles", () => reciting(...Array(60).fill(["request(area)", "request(food)"]).flat())],
    ["says nothing", () => reciting("")],
  ])("hangs up on a system that %s, even if real callers never gave up", (_, bot) => {
    const steadfast = callerModel(repeated(5, () => ["S request(area)", "U inform(area=x)", "S bye"]));
    for (const call of phone(steadfast, bot(), { count: 5 })) expect(call.ending).toBe("hung-up");
  });

  it("makes the same calls from the same seed, after saving and loading", () => {
    const loaded = new Model(JSON.parse(JSON.stringify(model.data)));
    expect(phone(loaded, dinerBot, { count: 20 })).toEqual(calls.slice(0, 20));
  });

  it("opens a call, with no goal, on a corpus that has no slots and no roles", () => {
    const bare = callerModel(repeated(20, () => ["U blip", "S blop", "U zip", "S zap"]));
    const simulated = phone(bare, reciting("", "blop", "zap"), { count: 50 });
    const asLogged = ({ turns }) => turns.map(({ acts }) => acts[0].type).join() === "blip,blop,zip,zap";
    expect(shareOf(simulated, asLogged)).toBeGreaterThan(0.7);
    expect(simulated[0].goal).toBeUndefined();
  });
});

describe("behaviours", () => {
  const stuck = (behaviour) => meanLength(phone(model, reciting("request(area)"), { count: 50, behaviour }));
  const bargeIns = (behaviour) =>
    shareOf(
      phone(model, reciting(OPENING), { count: 100, behaviour, turnLimit: 2 }),
      ({ turns }) => turns[1].bargeIn,
    );

  it("order callers by how long they wait and how soon they break in", () => {
    expect(stuck("hasty")).toBeLessThan(stuck("typical"));
    expect(stuck("typical")).toBeLessThan(stuck("patient"));
    expect(bargeIns("hasty")).toBeGreaterThan(bargeIns("typical"));
    expect(bargeIns("typical")).toBeGreaterThan(bargeIns("patient"));
  });

  it("have a terse caller say only what was asked", () => {
    const chatty = callerModel(
      repeated(10, () => ["S request(to)", "U hello & inform(from=a, to=b)", "S bye"]),
    );
    const opening = (behaviour) =>
      said(phone(chatty, reciting("request(to)", "bye"), { count: 1, behaviour })[0], 1);
    expect(opening("typical")).toBe("hello() & inform(from=a, to=b)");
    expect(opening("terse")).toBe("inform(to=b)");
  });

  it("refuse a name that is not one", () => {
    expect(() => callerParty(model, Random.fromSeed(1), "constructor")).toThrow(
      /typical, patient, hasty, terse/,
    );
  });
});
