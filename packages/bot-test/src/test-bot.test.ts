import { busBot } from "@turnwise/demo";
import { Model } from "@turnwise/dialogue";
import { DOMParser, onWarningStopParsing } from "@xmldom/xmldom";
import { describe, expect, it } from "vitest";
import { switchboard } from "./protocol/switchboard.ts";
import { junitOf } from "./report/junit.ts";
import { summaryOf } from "./report/summary.ts";
import { testBot } from "./test-bot.ts";
import { countsOf, demoModel } from "./testing/models.ts";

const model = demoModel(300, ["channel", "prompts"]);
const example = (...bugs) => switchboard(() => busBot({ bugs }));
const phone = (bot, options) => testBot(model, { bot, dialogues: 200, ...options });

describe("the example bot", () => {
  it("passes 95% of calls on a clear line, and in words alone too", async () => {
    const inWords = switchboard(() => {
      const bot = busBot();
      return { respond: (turn) => ({ ...bot.respond(turn), acts: undefined }) };
    });
    for (const bot of [example(), inWords]) {
      expect((await phone(bot, { noise: 0 })).success.value).toBeGreaterThanOrEqual(0.95);
    }
  });

  it("shows each planted bug under its cause in 200 calls", async () => {
    const sound = countsOf(await phone(example()));
    for (const [bug, cause] of [
      ["ignores-corrections", "correction-ignored"],
      ["ignores-time", "wrong-value"],
      ["forgets-fare", "unanswered"],
      ["talks-through", "cut-off"],
      ["checks-forever", "loop"],
    ]) {
      const counts = countsOf(await phone(example(bug)));
      const rises = Object.entries(counts).map(([name, count]) => [name, count - (sound[name] ?? 0)]);
      const [steepest, rise] = rises.sort(([, a], [, b]) => b - a)[0];
      expect([bug, steepest]).toEqual([bug, cause]);
      expect(rise).toBeGreaterThanOrEqual(3);
    }
  });

  it.each([
    ["talks-through", { bargeIn: false, dialogues: 60 }],
    ["checks-forever", { noise: 0, dialogues: 60 }],
  ])("hides %s with %o", async (bug, options) => {
    expect(await phone(example(bug), options)).toEqual(await phone(example(), options));
  });
});

describe("a test run", () => {
  it("replays a call by its number", async () => {
    const [{ shortest }] = (await phone(example("forgets-fare"), { dialogues: 20, seed: 5 })).failures;
    const replayed = await phone(example("forgets-fare"), { call: shortest.call, seed: 5 });
    expect(replayed.calls).toEqual([shortest.call]);
    expect(replayed.failures[0].shortest).toEqual(shortest);
  });

  it("throws the summary below the least success", async () => {
    const failing = phone(example("ignores-time"), { dialogues: 20, minSuccess: 0.9 });
    await expect(failing).rejects.toThrow(
      /at least 90.0% must.*95% interval.*wrong-value \(\d+\).*caller: /s,
    );
  });

  it("tells the bot only what a system could know, and when each call is over", async () => {
    const requests = [];
    const respond = example();
    await phone((request) => requests.push(JSON.parse(JSON.stringify(request))) && respond(request), {
      dialogues: 10,
    });
    const turns = requests.flatMap(({ turn }) => turn ?? []);
    expect(new Set(turns.flatMap(Object.keys))).toEqual(new Set(["speaker", "text", "heard", "bargeIn"]));
    expect(new Set(turns.flatMap(({ heard }) => heard.flatMap(Object.keys)))).toEqual(
      new Set(["acts", "score"]),
    );
    expect(requests.filter(({ turn }) => turn === null)).toHaveLength(10);
    expect(requests.filter(({ end }) => end)).toHaveLength(10);
  });

  it.each([
    ["ends at once", { end: true }, "ended-early"],
    ["offers a bus and ends at once", { acts: "offer(name=101)", end: true }, "ended-early"],
    ["answers with nothing", {}, "said-nothing"],
    ["talks gibberish", { text: "Colourless green ideas." }, "said-nothing"],
    ["asks the same thing forever", { acts: "request(from)" }, "loop"],
    ["says that nothing suits", { acts: "no-result" }, "false-refusal"],
  ])("never passes a bot that %s", async (_, answer, cause) => {
    const { successes, failures } = await phone(() => answer, { dialogues: 20 });
    expect(successes).toBe(0);
    expect(failures[0].cause).toBe(cause);
  });

  it("points out unanswered requests where, with no database, they fail no call", async () => {
    const bare = new Model({ ...model.data, database: undefined });
    const notesOn = async (bot) => summaryOf(await testBot(bare, { bot, dialogues: 20, noise: 0 }));
    expect(await notesOn(example("forgets-fare"))).toMatch(/\d+ of the successes left a request unanswered/);
    expect(await notesOn(example())).not.toContain("Note:");
  });

  it("reports a turn limit as such", async () => {
    expect((await phone(example(), { dialogues: 5, turnLimit: 2, noise: 0 })).failures[0].cause).toBe(
      "turn-limit",
    );
  });

  it("writes JUnit XML in which a bot's words stay text", async () => {
    const words = '</failure><b a="1">&amp; ]]> \u0000\u001b[31m \ud800 \uffff 🚌';
    const respond = example();
    const bot = (request) => {
      if (request.dialogue.endsWith("call-2")) throw new Error(words);
      return respond(request);
    };
    const xml = junitOf(await phone(bot, { dialogues: 3, noise: 0 }));
    const page = new DOMParser({ onError: onWarningStopParsing }).parseFromString(xml, "text/xml");
    const cases = [...page.getElementsByTagName("testcase")];
    expect(cases.map((each) => each.getAttribute("name"))).toEqual(["call 1", "call 2", "call 3"]);
    const [failure] = cases[1].getElementsByTagName("failure");
    expect(failure.getAttribute("type")).toBe("crash");
    expect(failure.textContent).toContain(
      '</failure><b a="1">&amp; ]]> \\u0000\\u001b[31m \\ud800 \\uffff 🚌',
    );
  });
});
