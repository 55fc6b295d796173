import { spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { json } from "node:stream/consumers";
import { busBot } from "@turnwise/demo";
import { describe, expect, it, onTestFinished } from "vitest";
import { switchboard } from "../protocol/switchboard.ts";
import { testBot } from "../test-bot.ts";
import { countsOf, demoModel } from "../testing/models.ts";
import { commandBot } from "./command-bot.ts";
import { httpBot } from "./http-bot.ts";
import { rasaBot } from "./rasa-bot.ts";

const model = demoModel(40, ["prompts"]);

async function listen(handle) {
  const server = createServer(async (request, response) => handle(await json(request), response, request));
  await once(server.listen(0, "127.0.0.1"), "listening");
  const close = () => server.close().closeAllConnections();
  onTestFinished(close);
  return { url: `http://127.0.0.1:${server.address().port}`, close };
}

function failureOf({ failures }, call) {
  return failures.flatMap(({ calls }) => calls).find((failed) => failed.call === call);
}

describe("a bot behind HTTP", () => {
  it("meets the same calls as in this process, however many run at once", async () => {
    const respond = switchboard(() => busBot({ bugs: ["forgets-fare"] }));
    const { url } = await listen((body, response) => response.end(JSON.stringify(respond(body))));
    const overHttp = await testBot(model, { bot: httpBot(url), dialogues: 12, concurrency: 7 });
    expect(overHttp.failures.length).toBeGreaterThan(0);
    expect(overHttp).toEqual(await testBot(model, { bot: respond, dialogues: 12, concurrency: 1 }));
  });

  it.each([
    ["time-out", "no answer within 2 s", () => {}],
    ["crash", 'HTTP status 500 from /: "oops"', (response) => response.writeHead(500).end("oops")],
    ["crash", "the connection failed", (response) => response.destroy()],
    ["nonsense", 'expected JSON, got "<html>"', (response) => response.end("<html>")],
    ["nonsense", "an answer of over", (response) => response.end(" ".repeat(2 ** 21))],
  ])("fails only the call with a %s: %s", async (cause, reason, misbehave) => {
    const { url } = await listen(({ dialogue }, response) =>
      dialogue.endsWith("call-1") ? misbehave(response) : response.end('{"end": true}'),
    );
    const result = await testBot(model, { bot: httpBot(url), dialogues: 3, timeout: 2 });
    expect(countsOf(result)).toEqual({ [cause]: 1, "ended-early": 2 });
    expect(failureOf(result, 1).reason).toContain(reason);
  });

  it("ends the run if nothing is at the address", async () => {
    const { url, close } = await listen((_, response) => response.writeHead(404).end());
    await expect(testBot(model, { bot: httpBot(url) })).rejects.toThrow(/cannot be reached: HTTP status 404/);
    close();
    await expect(testBot(model, { bot: httpBot(url) })).rejects.toThrow(
      /cannot be reached: the connection failed/,
    );
    expect(() => httpBot("localhost:3000")).toThrow("starts http://");
  });
});

it("phones Rasa's webhook in words, as a new sender in every call of every run", async () => {
  const seen = [];
  const { url } = await listen((body, response, request) => {
    seen.push({ ...body, path: request.url });
    const messages = [
      { text: "Sorry, I didn't get that." },
      { image: "map.png" },
      { text: "Where are you leaving from?" },
    ];
    response.end(JSON.stringify(messages.map((message) => ({ recipient_id: body.sender, ...message }))));
  });
  const options = { bot: rasaBot(`${url}/?token=t`), dialogues: 2, turnLimit: 6 };
  const result = await testBot(model, options);
  expect(failureOf(result, 1).transcript).toContain("Where are you leaving from?  [sorry() & request(from)]");
  expect(await testBot(model, options)).toEqual(result);
  expect(new Set(seen.map(({ path }) => path))).toEqual(new Set(["/webhooks/rest/webhook?token=t"]));
  expect(new Set(seen.map(({ sender }) => sender)).size).toBe(4);
  expect(seen.map(({ message }) => typeof message)).toEqual(seen.map(() => "string"));
});

describe("a bot in a child process", () => {
  const script = resolve(import.meta.dirname, "../testing/unruly-bot.mjs");
  const unruly = (...args) =>
    commandBot([process.execPath, script, ...args].map((word) => `"${word}"`).join(" "));

  it.each([
    ["hang", "time-out", "no answer within"],
    ["crash", "crash", "out of coffee"],
    ["chatter", "nonsense", "DEBUG: thinking"],
    ["flood", "nonsense", "an answer of over"],
  ])("is started again after a %s, which fails that call alone", async (misdeed, cause, reason) => {
    const result = await testBot(model, { bot: unruly(misdeed), dialogues: 4, concurrency: 1, timeout: 2 });
    expect(countsOf(result)).toEqual({ [cause]: 1, "ended-early": 3 });
    expect(failureOf(result, 2).reason).toContain(reason);
  });

  it("may leave after each call", async () => {
    const result = await testBot(model, { bot: unruly("leave"), dialogues: 3, concurrency: 1 });
    expect(countsOf(result)).toEqual({ "ended-early": 3 });
  });

  it("ends the run if the command cannot start", async () => {
    const bot = commandBot(`"${process.execPath}" no-such-bot.mjs`);
    await expect(testBot(model, { bot, dialogues: 50 })).rejects.toThrow(/cannot be reached.*no-such-bot/s);
  });

  it.skipIf(process.platform === "win32")("leaves no process behind, nor any that it started", async () => {
    const folder = mkdtempSync(join(tmpdir(), "turnwise-"));
    onTestFinished(() => rmSync(folder, { recursive: true }));
    await testBot(model, { bot: unruly("crash", join(folder, "pids")), dialogues: 2 });
    const pids = readFileSync(join(folder, "pids"), "utf8").trim().split("\n");
    expect(pids).toHaveLength(4);
    // A process that has ended is listed as "Z" until its parent collects it.
    const states = () => spawnSync("ps", ["-o", "stat=", "-p", pids.join(",")], { encoding: "utf8" }).stdout;
    await expect.poll(() => states().replace(/Z\S*|\s/g, ""), { timeout: 10_000 }).toBe("");
  });
});
