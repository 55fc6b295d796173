import { randomUUID } from "node:crypto";
import { promisify } from "node:util";
import { gunzip } from "node:zlib";
import { Worker } from "bullmq";
import type { Redis } from "ioredis";
import { VERSION } from "../../version.ts";
import { answerOfError, type Dispatcher } from "../job.ts";
import { openThreads } from "../threads.ts";
import { announce, HEARTBEAT_MILLISECONDS, type Presence, withdraw } from "./presence.ts";
import { answersKey, connect, LIFE_SECONDS, QUEUE_NAME, runKey, type Ticket } from "./redis.ts";

/** Jobs run on other threads, so a lock is renewed promptly, and a dead worker's job is soon taken up again. */
const LOCK_MILLISECONDS = 6000;
const MOST_RETAKES = 3;

/** Answers an order once, and only while its run lasts, so that a late answer leaves nothing behind. */
const DELIVER = `
if redis.call("HDEL", KEYS[1], ARGV[1]) == 1 then
  redis.call("RPUSH", KEYS[2], ARGV[2])
  redis.call("EXPIRE", KEYS[2], ARGV[3])
end`;

/** The threads of each run that this worker has met, until that run ends. */
class Runs {
  readonly #threads = new Map<string, Promise<Dispatcher>>();
  readonly #redis: Redis;
  readonly #width: number;

  constructor(redis: Redis, width: number) {
    this.#redis = redis;
    this.#width = width;
  }

  threadsOf(run: string): Promise<Dispatcher> {
    if (!this.#threads.has(run)) this.#threads.set(run, this.#open(run));
    return this.#threads.get(run)!;
  }

  async forgetEnded(): Promise<void> {
    for (const run of this.#threads.keys())
      if (!(await this.#redis.exists(runKey(run)))) await this.#forget(run);
  }

  async forgetAll(): Promise<void> {
    for (const run of this.#threads.keys()) await this.#forget(run);
  }

  async #open(run: string): Promise<Dispatcher> {
    const context = await this.#redis.hgetBuffer(runKey(run), "context");
    if (context === null) throw new Error("the run has ended");
    return openThreads(await promisify(gunzip)(context), this.#width);
  }

  async #forget(run: string): Promise<void> {
    const threads = this.#threads.get(run);
    this.#threads.delete(run);
    await (await threads?.catch(() => undefined))?.close();
  }
}

export interface WorkerEvents {
  began(name: string): void;
  troubled(error: Error): void;
}

/** Takes jobs from the queue until the returned function is called, which lets those in hand finish. */
export async function takeJobs(
  url: string,
  width: number,
  events: WorkerEvents,
): Promise<() => Promise<void>> {
  const redis = await connect(url, { patient: true });
  const runs = new Runs(redis, width);
  const presence: Presence = { id: randomUUID(), version: VERSION, width };
  async function work({ name, data: { run, order } }: { name: string; data: Ticket }): Promise<void> {
    const text = await redis.hget(runKey(run), `${order}`);
    if (text === null) return;
    events.began(name);
    const answer = await runs
      .threadsOf(run)
      .then((threads) => threads.dispatch(JSON.parse(text)))
      .catch(answerOfError);
    await redis.eval(
      DELIVER,
      2,
      runKey(run),
      answersKey(run),
      order,
      JSON.stringify([order, answer]),
      LIFE_SECONDS,
    );
  }
  const worker = new Worker<Ticket>(QUEUE_NAME, work, {
    connection: redis,
    concurrency: width,
    lockDuration: LOCK_MILLISECONDS,
    stalledInterval: LOCK_MILLISECONDS / 3,
    maxStalledCount: MOST_RETAKES,
  }).on("error", events.troubled);
  await announce(redis, presence);
  const heartbeat = setInterval(() => {
    if (redis.status === "ready")
      Promise.all([announce(redis, presence), runs.forgetEnded()]).catch(events.troubled);
  }, HEARTBEAT_MILLISECONDS);
  return async () => {
    await worker.close(redis.status !== "ready");
    clearInterval(heartbeat);
    if (redis.status === "ready") await withdraw(redis, presence);
    await runs.forgetAll();
    redis.disconnect();
  };
}
