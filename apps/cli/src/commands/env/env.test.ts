import { spawnSync } from "node:child_process";
import { resolve } from "node:path";
import { TURN_COST } from "@turnwise/dialogue";
import { beforeAll, expect, it } from "vitest";
import { writeBistro } from "../../testing/bistro.ts";
import { CLI, jsonLines, workplace } from "../../testing/run-cli.ts";

const { at } = workplace();
const ENV = [CLI, "env", at("bistro.model")];

beforeAll(() => writeBistro(at("bistro.model"), { opening: "Hello." }));

it("answers each line, a bad one with an error, and goes on", () => {
  const step = (action) => JSON.stringify({ command: "step", action });
  const lines = ["{", step(0), '{"command": "jump"}', '{"command": "reset", "seed": 3}', step(-1), step(0)];
  const { status, stdout } = spawnSync(process.execPath, ENV, {
    input: lines.join("\r\n"),
    encoding: "utf8",
  });
  expect(status).toBe(0);
  expect(jsonLines(stdout)).toMatchObject([
    { error: 'expected JSON, got "{"' },
    { error: expect.stringContaining("reset starts one") },
    { error: 'command: expected "spaces" or "reset" or "step", got "jump"' },
    { observation: expect.any(Array), info: { actionMask: expect.any(Array), state: { turns: 0 } } },
    { error: expect.stringContaining("got -1") },
    { reward: expect.closeTo(-2 * TURN_COST), terminated: false, truncated: false },
  ]);
});

it("lets the Python example learn", () => {
  const example = resolve(import.meta.dirname, "../../../../../examples/train_agent.py");
  const command = [example, "600", process.execPath, ...ENV, "--turn-limit", "20"];
  const { status, stdout, stderr } = spawnSync("python3", command, { encoding: "utf8" });
  expect([status, stderr]).toEqual([0, ""]);
  const [before, after] = [...stdout.matchAll(/(\d+) of 100/g)].map(([, count]) => Number(count));
  expect(after).toBeGreaterThanOrEqual(Math.max(90, before + 20));
});
