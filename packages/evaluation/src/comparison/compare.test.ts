import { beforeAll, describe, expect, it } from "vitest";
import { compare } from "./compare.ts";
import { meanRound } from "./round.ts";
import { blockOf, corpusOf, ferryCalls, rowOf, said, spoke } from "./testing/calls.ts";

const real = ferryCalls(100);

async function compared(first, second, options) {
  return (await compare(corpusOf("first", first), corpusOf("second", second), options)).sections[0];
}

const distance = (section, title) => rowOf(section, "likeness", title);
const covers = ({ low, high }, value) => low <= value && value <= high;

describe("two samples of the same calls", () => {
  let section;
  beforeAll(async () => {
    section = await compared(real, ferryCalls(100, { seed: 2 }));
  });

  it("are as alike as the floor", () => {
    expect(distance(section, "Judge AUC").map((auc) => covers(auc, 0.5))).toEqual([true, true]);
    expect(covers(distance(section, "Difference in turns")[0], 0)).toBe(true);
    expect(distance(section, "Cramér–von Mises distance of lengths")[0].value).toBeLessThan(0.15);
    expect(distance(section, "Precision of user acts")[0].value).toBe(100);
    expect(section.summary[0]).toContain("cannot tell");
  });

  it("have each dialogue in one cluster or none", () => {
    const { rows } = blockOf(section, "clusters");
    expect([2, 3].map((column) => rows.reduce((sum, row) => sum + row[column], 0))).toEqual([100, 100]);
  });

  it("give the same report again from the same seed", async () => {
    expect(await compared(real, ferryCalls(100, { seed: 2 }))).toEqual(section);
  });
});

describe("a planted difference", () => {
  it("in the line and the callers shows in the judge, the lengths, the barge-ins and the clusters", async () => {
    const section = await compared(real, ferryCalls(100, { seed: 2, mishears: 0.6, breaksIn: 0.6 }));
    const [auc, floor] = distance(section, "Judge AUC");
    expect(auc.low).toBeGreaterThan(Math.max(0.8, floor.high));
    expect(distance(section, "Difference in turns")[0].low).toBeGreaterThan(4);
    expect(covers(distance(section, "Difference in barge-in rate")[0], 20)).toBe(true);
    expect(blockOf(section, "clusters").rows.some((row) => row.at(-1).low > 50)).toBe(true);
  });

  it("of an act that the first's callers never make lowers precision, and not recall", async () => {
    const chatty = real.map((call) => ({ ...call, turns: call.turns.with(-2, spoke("thankyou & bye")) }));
    const section = await compared(real, chatty);
    const acts = real.flatMap(({ turns }) => turns.filter(({ speaker }) => speaker === "user")).length;
    expect(distance(section, "Precision of user acts")[0].value).toBeCloseTo((100 * acts) / (acts + 100));
    expect(distance(section, "Recall of user acts")[0].value).toBe(100);
  });

  it("of copies is counted only where the values are the same too", async () => {
    const changed = (call) => ({ ...call, turns: call.turns.with(-3, said("offer(boat=midnight)")) });
    const section = await compared(real, [...real.slice(0, 5), ...real.slice(5, 20).map(changed)]);
    expect(distance(section, "Copied dialogues")[0].value).toBe(25);
  });
});

describe("one caller's words", () => {
  const secret = (id) => ({
    id,
    caller: "caller-morag",
    turns: [
      said("request(name)", "Who is it?"),
      spoke("inform(name=Morag)", "inform(name=Murdo)", { text: "ring 555 0199" }),
    ],
  });
  const others = ["a", "b"].map((id) => ({
    id,
    turns: [said("request(name)", "Who is it?"), ...real[0].turns],
  }));
  const calls = [secret("private-1"), secret("private-2"), ...others.slice(0, 1)];
  const SECRETS = /morag|murdo|0199|private-/i;

  it("stay out of the report, even when both sets hold them", async () => {
    const report = JSON.stringify(await compared(calls, calls));
    expect(report).toContain("Who is it?");
    expect(report).toContain("inform(name=<rare>)");
    expect(report).not.toMatch(SECRETS);
  });

  it("stay out when a simulation repeats them", async () => {
    const simulated = ["1", "2", "3", "4"].map((id) => ({ ...secret(id), synthetic: true }));
    expect(JSON.stringify(await compared(calls, simulated))).not.toMatch(SECRETS);
  });

  it("are shown with keepRare, and ids still are not", async () => {
    const report = JSON.stringify(await compared(calls, calls, { keepRare: true }));
    expect(report).toContain("ring 555 0199");
    expect(report).not.toMatch(/private-|caller-morag/);
  });
});

describe("what the dialogues cannot support", () => {
  it("on three of them is the distances, the clusters and the intervals", async () => {
    const section = await compared(real.slice(0, 3), real.slice(3, 6));
    expect(rowOf(section, "overview", "Success")).toEqual([100, 100]);
    expect([blockOf(section, "likeness"), blockOf(section, "clusters")]).toEqual([undefined, undefined]);
    expect(section.unmeasured.join(" ")).toMatch(/Judge AUC.*need 10 dialogues/);
  });

  it("names the missing role, until a domain gives it", async () => {
    const calls = ["a", "b"].map((id) => ({
      id,
      turns: [{ ...spoke("inform(to=x)"), heard: undefined }, said("voila")],
    }));
    const section = await compared(calls, calls);
    expect(rowOf(section, "overview", "Success")).toBeUndefined();
    expect(section.unmeasured.join(" ")).toMatch(/Success.*the role "result"/);
    expect(section.unmeasured.join(" ")).toMatch(/M8.*`heard`/);
    const named = await compared(calls, calls, { domain: { systemRoles: { voila: "result" } } });
    expect(rowOf(named, "overview", "Success")).toEqual([100, 100]);
  });

  it("is left blank for the one set that has no acts", async () => {
    const bare = real
      .slice(0, 12)
      .map(({ id, turns }) => ({ id, turns: turns.map(({ speaker }) => ({ speaker })) }));
    const section = await compared(real.slice(0, 12), bare);
    expect(rowOf(section, "parameters", "numNoMatches")).toEqual([
      expect.objectContaining({ value: 0 }),
      null,
    ]);
    expect(distance(section, "Judge AUC")).toBeUndefined();
    expect(distance(section, "Difference in turns")[0].value).toBe(0);
  });

  it("is goals, unless both sets have them", async () => {
    const thwarted = real
      .slice(0, 3)
      .map((call) => ({ ...call, goal: { constraints: { to: "lewis" }, requests: [] } }));
    expect(rowOf(await compared(thwarted, thwarted), "overview", "Success")).toEqual([0, 0]);
    expect(rowOf(await compared(real.slice(0, 3), thwarted), "overview", "Success")).toEqual([100, 100]);
  });
});

it("narrows an interval over splits only as far as they hold different dialogues", () => {
  const rounds = [2, 4, 6, 8].map((value) => ({ length: { value, low: value - 2, high: value + 2 } }));
  expect(meanRound(rounds, 4).length).toEqual({ value: 5, low: 4, high: 6 });
  expect(meanRound(rounds, 1).length).toEqual({ value: 5, low: 3, high: 7 });
});
