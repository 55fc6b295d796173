import { describe, expect, it } from "vitest";
import { checkAnswer, checkRequest } from "./messages.ts";
import { botRoutes } from "./routes.ts";
import { BusyError, switchboard } from "./switchboard.ts";

function counter() {
  let count = 0;
  return { respond: (turn) => ({ text: `${++count}`, end: turn?.text === "bye" }) };
}
const open = (dialogue) => ({ dialogue, turn: null });
const say = (dialogue, text = "hi") => ({ dialogue, turn: { text } });

describe("an answer", () => {
  it("may hold acts as a list or in notation, in any case", () => {
    const acts = [{ type: "offer", slots: { name: "7" } }];
    expect(checkAnswer({ acts: [{ type: "Offer", slots: { NAME: 7 } }] }).acts).toEqual(acts);
    expect(checkAnswer({ acts: "offer(name=7)", text: null }).acts).toEqual(acts);
  });

  it.each([
    [null, "expected an object, got null"],
    [{ acts: [{ slots: {} }] }, "acts[0].type"],
    [{ text: "hi", end: "no" }, "end: expected true or false"],
    [{ reply: "hi" }, 'got "reply": "hi"'],
    [{ text: "x".repeat(10_001) }, "at most 10000 characters"],
    [{ acts: Array(101).fill({ type: "hello" }) }, "at most 100 acts"],
  ])("is refused with the place and the cause (%#)", (answer, message) => {
    expect(() => checkAnswer(answer)).toThrow(message);
  });
});

it("passes on nothing of a request that a system could not know", () => {
  const turn = { text: "hi", acts: "hello", heard: [{ acts: "bye", score: 1, correct: false }] };
  expect(checkRequest({ dialogue: "a", turn }).turn).toEqual({
    speaker: "user",
    text: "hi",
    heard: [{ acts: [{ type: "bye" }], score: 1 }],
  });
});

describe("a switchboard", () => {
  it("keeps dialogues apart, whatever their ids spell, and starts one afresh", () => {
    const respond = switchboard(counter);
    const requests = [open("a"), open("__proto__"), say("a"), say("a"), say("__proto__"), open("a")];
    expect(requests.map((request) => respond(request).text)).toEqual(["1", "1", "2", "3", "2", "1"]);
  });

  it("refuses a new dialogue when full, until either side ends one", () => {
    const respond = switchboard(counter, { mostOpen: 1 });
    respond(open("a"));
    expect(() => respond(open("b"))).toThrow(BusyError);
    expect(respond(say("a", "bye"))).toEqual({ text: "2", end: true });
    respond(open("b"));
    expect(respond({ dialogue: "b", end: true })).toEqual({});
    expect(respond(open("c")).text).toBe("1");
  });

  it("forgets only the idle dialogues", () => {
    let seconds = 0;
    const respond = switchboard(counter, { idleSeconds: 10, now: () => 1000 * seconds });
    respond(open("busy"));
    respond(open("idle"));
    seconds = 6;
    respond(say("busy"));
    seconds = 12;
    expect(respond(say("busy")).text).toBe("3");
    expect(() => respond(say("idle"))).toThrow('dialogue "idle" is not open');
  });

  it("answers over HTTP, with a status for each kind of refusal", async () => {
    const app = botRoutes(switchboard(counter, { mostOpen: 1 }));
    const statuses = [];
    for (const body of [
      JSON.stringify(open("a")),
      JSON.stringify(open("b")),
      "{",
      "{}",
      " ".repeat(2 ** 21),
    ]) {
      statuses.push((await app.request("/", { method: "POST", body })).status);
    }
    expect(statuses).toEqual([200, 503, 400, 400, 413]);
  });
});
