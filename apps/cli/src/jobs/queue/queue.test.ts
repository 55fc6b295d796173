import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:net";
import { describeWithProgram } from "@turnwise/test-kit";
import { Redis } from "ioredis";
import { afterEach, beforeAll, beforeEach, expect, it } from "vitest";
import { writeDemo } from "../../testing/demo-files.ts";
import { CLI, workplace } from "../../testing/run-cli.ts";
import { announce } from "./presence.ts";

const { folder, at, turnwise } = workplace();
const children = [];

function start(program, args, cwd = folder) {
  const child = spawn(program, args, { cwd });
  children.push(child);
  let output = "";
  for (const stream of [child.stdout, child.stderr])
    stream.on("data", (chunk) => {
      output += chunk;
    });
  const ended = once(child, "close").then(([status]) => ({ status, output }));
  const says = (text) => expect.poll(() => output, { timeout: 60_000, interval: 10 }).toContain(text);
  return { child, ended, says };
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

describeWithProgram("a run on a queue", "redis-server", () => {
  const elsewhere = workplace().folder;
  let url;
  let server;
  let redis;
  const command = (...args) => start(process.execPath, [CLI, ...args, "--queue", url]);
  async function startWorker() {
    const worker = start(process.execPath, [CLI, "worker", "--queue", url, "--jobs", "1"], elsewhere);
    await worker.says("Taking jobs");
    return worker;
  }

  beforeAll(() => {
    writeDemo(at("calls.jsonl"), 40);
    expect(turnwise("train", "calls.jsonl", "--out", "local.model", "--jobs", "1").status).toBe(0);
  });
  beforeEach(async () => {
    const port = await freePort();
    url = `redis://127.0.0.1:${port}`;
    server = start("redis-server", ["--bind", "127.0.0.1", "--port", `${port}`, "--save", ""]);
    await server.says("Ready to accept connections");
    redis = new Redis(url).on("error", () => {});
  });
  afterEach(() => {
    redis.disconnect();
    for (const child of children.splice(0)) child.kill("SIGKILL");
  });

  it("gives the local bytes though a worker is killed mid-job, and leaves no corpus in Redis", async () => {
    const doomed = await startWorker();
    const training = command("train", "calls.jsonl", "--out", "queued.model");
    await doomed.says("Running a job");
    doomed.child.kill("SIGKILL");
    const survivor = await startWorker();

    expect(await training.ended).toMatchObject({ status: 0 });
    expect(readFileSync(at("queued.model")).equals(readFileSync(at("local.model")))).toBe(true);
    expect(await redis.keys("turnwise:run:*")).toEqual([]);
    survivor.child.kill("SIGTERM");
    expect(await survivor.ended).toMatchObject({ status: 0 });
  });

  it("says so when there is no worker, or only one of another version", async () => {
    expect(await command("simulate", "local.model").ended).toEqual({
      status: 1,
      output: expect.stringContaining("no worker is taking jobs"),
    });
    const simulation = command("simulate", "local.model");
    const heartbeat = setInterval(() => announce(redis, { id: "old", version: "0.0.0-old", width: 1 }), 200);
    const ended = await simulation.ended.finally(() => clearInterval(heartbeat));
    expect(ended).toEqual({ status: 1, output: expect.stringContaining("run Turnwise 0.0.0-old") });
  });

  it("says so when Redis goes away or was never there, without showing a password", async () => {
    const worker = await startWorker();
    const simulation = command("simulate", "local.model", "--dialogues", "1000000", "--out", "never.jsonl");
    await worker.says("Running a job");
    server.child.kill("SIGKILL");
    expect(await simulation.ended).toEqual({ status: 1, output: expect.stringContaining("lost Redis") });

    const { status, stderr } = turnwise("worker", "--queue", url.replace("//", "//:hunter2@"));
    expect([status, stderr.includes("hunter2")]).toEqual([1, false]);
    expect(stderr).toContain(`could not reach Redis at ${url}`);
  });
});
