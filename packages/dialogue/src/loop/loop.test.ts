import { parseActs } from "@turnwise/core-types";
import { expect, it } from "vitest";
import { runDialogue } from "./loop.ts";

const PROMPT = parseActs("hello & request(to) & example(to=a)");
const REPLY = { acts: parseActs("inform(to=a)"), text: "to a" };
const user = (party) => ({ listen: () => undefined, answer: () => REPLY, goal: () => undefined, ...party });
const prompter = { respond: () => ({ acts: PROMPT }) };

it("offers a turn act by act, and stops where the caller breaks in", () => {
  const offered = [];
  const listen = (acts) => (offered.push(acts.length) === 2 ? { ...REPLY, hangsUp: true } : undefined);
  const { turns, ending } = runDialogue(prompter, { id: "a", user: user({ listen }) });
  expect(offered).toEqual([1, 2]);
  expect([turns[0].acts, turns[1].bargeIn, ending]).toEqual([PROMPT, { afterActs: 2 }, "hung-up"]);
});

it("lets every prompt finish where barging in is off", () => {
  const { turns } = runDialogue(prompter, {
    id: "a",
    user: user({ listen: () => REPLY }),
    bargeIn: false,
    turnLimit: 2,
  });
  expect(turns[1].bargeIn).toBeUndefined();
});

it("tells the system only what the line delivered", () => {
  const received = [];
  const line = () => ({
    asr: [{ text: "to b", score: 0.4 }],
    heard: [{ acts: parseActs("inform(to=b)"), score: 0.4, correct: false }],
  });
  runDialogue(
    { respond: (turn) => ({ acts: PROMPT, end: received.push(turn) === 2 }) },
    { id: "a", user: user(), line },
  );
  expect(received[0]).toBeNull();
  expect(received[1].text).toBe("to b");
  expect(JSON.stringify(received[1])).not.toMatch(/"a"|to a|correct/);
});

it("lets the caller open when the system says nothing", () => {
  const system = { respond: (turn) => (turn === null ? {} : { acts: parseActs("bye"), end: true }) };
  const { turns, ending } = runDialogue(system, { id: "a", user: user() });
  expect([turns.map(({ speaker }) => speaker), ending]).toEqual([["user", "system"], "closed"]);
});

it("cuts short a dialogue that would never end, and says so", () => {
  expect(runDialogue(prompter, { id: "a", user: user(), turnLimit: 7 })).toMatchObject({
    ending: "turn-limit",
    turns: { length: 7 },
  });
});
