import type { Redis } from "ioredis";
import { LIFE_SECONDS } from "./redis.ts";

const WORKERS_KEY = "turnwise:workers";

export const HEARTBEAT_MILLISECONDS = 2000;
const MISSING_AFTER_SECONDS = 8;

export interface Presence {
  readonly id: string;
  readonly version: string;
  readonly width: number;
}

/** By Redis's clock, since the machines' own may disagree. */
async function now(redis: Redis): Promise<number> {
  return Number((await redis.time())[0]);
}

export async function announce(redis: Redis, worker: Presence): Promise<void> {
  const time = await now(redis);
  await redis
    .multi()
    .zadd(WORKERS_KEY, time, JSON.stringify(worker))
    .zremrangebyscore(WORKERS_KEY, 0, time - LIFE_SECONDS)
    .expire(WORKERS_KEY, LIFE_SECONDS)
    .exec();
}

export async function withdraw(redis: Redis, worker: Presence): Promise<void> {
  await redis.zrem(WORKERS_KEY, JSON.stringify(worker));
}

export async function workersPresent(redis: Redis): Promise<Presence[]> {
  const members = await redis.zrangebyscore(WORKERS_KEY, (await now(redis)) - MISSING_AFTER_SECONDS, "+inf");
  return members.map((member) => JSON.parse(member) as Presence);
}
