import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { beforeAll, expect, it, onTestFinished } from "vitest";
import { writeBistro } from "../../testing/bistro.ts";
import { CLI, jsonLines, workplace } from "../../testing/run-cli.ts";

const { folder, at, turnwise } = workplace();
const PROGRAM = `"${process.execPath}" "${CLI}"`;
const read = (name) => readFileSync(at(name), "utf8");

// The bus line's bot cannot serve this model's callers, who want a restaurant.
beforeAll(() => writeBistro(at("bistro.model"), { opening: "Hello." }));

it("reports the failures, writes the calls and JUnit, and gives a command that replays a call", () => {
  const { status, stdout, stderr } = turnwise(
    ...["test", "bistro.model", "--bot-command", `${PROGRAM} demo-bot`, "--concurrency", "1", "--seed", "4"],
    ...[
      "--dialogues",
      "5",
      "--no-noise",
      "--min-success",
      "0.5",
      "--junit",
      "calls.xml",
      "--out",
      "calls.jsonl",
    ],
  );
  expect([status, stderr]).toEqual([1, "turnwise: 0.0% of calls succeeded, and at least 50.0% must\n"]);
  expect(stdout).toMatch(/^0 of 5 calls succeeded: 0.0% \(95% interval 0.0% to 43.4%\)/);
  expect(jsonLines(read("calls.jsonl")).map(({ success }) => success)).toEqual(Array(5).fill(false));
  expect(read("calls.xml")).toContain('tests="5" failures="5"');

  const [shortest, replay] = /Shortest, .*?Replay: turnwise(.*?)\n/s.exec(stdout);
  const again = spawnSync(`${PROGRAM}${replay}`, { shell: true, cwd: folder, encoding: "utf8" });
  expect(again.status).toBe(0);
  expect(again.stdout).toContain(shortest);
});

it("phones the example bot over HTTP, and says so when it has gone", async () => {
  const bot = spawn(process.execPath, [CLI, "demo-bot", "--port", "0"]);
  onTestFinished(() => bot.kill());
  const [url] = /http:\S+/.exec(await once(bot.stderr, "data"));
  expect(turnwise("test", "bistro.model", "--bot", url, "--dialogues", "2").stdout).toContain(
    "Turnwise bus line",
  );

  bot.kill();
  await once(bot, "exit");
  const { status, stderr } = turnwise("test", "bistro.model", "--bot", url, "--out", "none.jsonl");
  expect([status, existsSync(at("none.jsonl"))]).toEqual([1, false]);
  expect(stderr).toMatch(/^turnwise: the bot cannot be reached: .*ECONNREFUSED/);
});

it.each([
  [[], "say which bot to phone"],
  [["--bot", "a", "--rasa", "b"], "cannot be used with"],
  [["--bot-command", "a", "--min-success", "90"], "from 0 to 1"],
])("refuses %j", (options, message) => {
  const { status, stderr } = turnwise("test", "bistro.model", ...options);
  expect(status).toBe(2);
  expect(stderr).toContain(message);
});
