import { randomUUID } from "node:crypto";
import { setTimeout } from "node:timers/promises";
import { gzipSync } from "node:zlib";
import { Queue } from "bullmq";
import type { Redis } from "ioredis";
import { RunError } from "../../failure.ts";
import { VERSION } from "../../version.ts";
import { type Answer, answerOfError, type Dispatcher, type Order } from "../job.ts";
import { HEARTBEAT_MILLISECONDS, workersPresent } from "./presence.ts";
import { answersKey, connect, LIFE_SECONDS, QUEUE_NAME, runKey, shownAddress, type Ticket } from "./redis.ts";

/** How long a run waits for a worker to start, or to come back. */
const GRACE_MILLISECONDS = 5000;

/** The threads of all workers of this version, once there are some. */
async function widthAtHand(redis: Redis, address: string): Promise<number> {
  for (const deadline = Date.now() + GRACE_MILLISECONDS; ; await setTimeout(200)) {
    const workers = await workersPresent(redis);
    const ours = workers.filter(({ version }) => version === VERSION);
    if (ours.length > 0) return ours.reduce((sum, { width }) => sum + width, 0);
    if (Date.now() < deadline) continue;
    const versions = [...new Set(workers.map(({ version }) => version))].join(", ");
    throw new RunError(
      workers.length === 0
        ? `no worker is taking jobs at ${address}; start one with "turnwise worker" and the same --queue`
        : `the workers at ${address} run Turnwise ${versions}, and this is ${VERSION}; install the same version on both`,
    );
  }
}

/** One command's jobs on the queue. Its data lives in two keys, which go when it ends or lapse if it is killed. */
class QueuedRun implements Dispatcher {
  readonly width: number;
  readonly #id = randomUUID();
  readonly #redis: Redis;
  readonly #listener: Redis;
  readonly #address: string;
  readonly #queue: Queue<Ticket>;
  readonly #waiting = new Map<number, (answer: Answer) => void>();
  #orders = 0;
  #failure: Answer | undefined;

  constructor(redis: Redis, listener: Redis, address: string, width: number) {
    this.#redis = redis;
    this.#listener = listener;
    this.#address = address;
    this.width = width;
    this.#queue = new Queue<Ticket>(QUEUE_NAME, { connection: redis });
    this.#queue.on("error", (error) => this.#fail(error));
  }

  async begin(contextJson: Uint8Array): Promise<void> {
    await this.#store("context", gzipSync(contextJson, { level: 1 }));
    this.#collect().catch((error) => this.#fail(error));
    this.#watch().catch((error) => this.#fail(error));
  }

  dispatch(order: Order): Promise<Answer> {
    if (this.#failure !== undefined) return Promise.resolve(this.#failure);
    const number = this.#orders++;
    const options = { jobId: this.#jobId(number), removeOnComplete: true, removeOnFail: true };
    this.#store(`${number}`, JSON.stringify(order))
      .then(() => this.#queue.add(order.name, { run: this.#id, order: number }, options))
      .catch((error) => this.#fail(error));
    return new Promise((resolve) => this.#waiting.set(number, resolve));
  }

  async close(): Promise<void> {
    const unfinished = [...this.#waiting.keys()];
    this.#failure ??= answerOfError(new RunError("the run has ended"));
    this.#listener.disconnect();
    // If Redis is gone there is nothing to clear, and the keys lapse anyway.
    await Promise.allSettled([
      this.#redis.del(runKey(this.#id), answersKey(this.#id)),
      ...unfinished.map((number) => this.#queue.remove(this.#jobId(number))),
    ]);
    this.#redis.disconnect();
  }

  #jobId(order: number): string {
    return `${this.#id}-${order}`;
  }

  async #store(field: string, value: string | Buffer): Promise<void> {
    const key = runKey(this.#id);
    const results = await this.#redis.multi().hset(key, field, value).expire(key, LIFE_SECONDS).exec();
    for (const [error] of results ?? []) if (error !== null) throw error;
  }

  async #collect(): Promise<void> {
    while (this.#failure === undefined) {
      const [, text] = (await this.#listener.blpop(answersKey(this.#id), 0))!;
      const [order, answer] = JSON.parse(text) as [number, Answer];
      this.#waiting.get(order)?.(answer);
      this.#waiting.delete(order);
    }
  }

  /** Keeps the run's data alive, and notices when no answer can come any more. */
  async #watch(): Promise<void> {
    let vanished = new Set<number>();
    while (this.#failure === undefined) {
      if (!(await this.#redis.expire(runKey(this.#id), LIFE_SECONDS)))
        throw new Error("it dropped the run's data");
      await widthAtHand(this.#redis, this.#address);
      const [oldest] = this.#waiting.keys();
      const isGone = oldest !== undefined && (await this.#queue.getJob(this.#jobId(oldest))) === undefined;
      // Seen once, the job may only have just finished.
      if (isGone && vanished.has(oldest))
        throw new RunError("a job was given up, as it stopped every worker that took it");
      vanished = new Set(isGone ? [oldest] : []);
      await setTimeout(HEARTBEAT_MILLISECONDS, undefined, { ref: false });
    }
  }

  #fail(error: Error): void {
    const cause =
      error instanceof RunError ? error : new RunError(`lost Redis at ${this.#address}: ${error.message}`);
    this.#failure ??= answerOfError(cause);
    for (const resolve of this.#waiting.values()) resolve(this.#failure);
  }
}

/** Sends a run's jobs through Redis to `turnwise worker` processes, which need no shared disk. */
export async function openQueue(contextJson: Uint8Array, url: string): Promise<Dispatcher> {
  const redis = await connect(url, { patient: false });
  let listener: Redis | undefined;
  try {
    const width = await widthAtHand(redis, shownAddress(url));
    listener = await connect(url, { patient: false });
    const run = new QueuedRun(redis, listener, shownAddress(url), width);
    await run.begin(contextJson);
    return run;
  } catch (error) {
    redis.disconnect();
    listener?.disconnect();
    throw error instanceof RunError
      ? error
      : new RunError(`Redis at ${shownAddress(url)}: ${(error as Error).message}`);
  }
}
