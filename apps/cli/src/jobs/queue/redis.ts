import { InputError } from "@turnwise/core-types";
import { Redis } from "ioredis";
import { RunError } from "../../failure.ts";
import { VERSION } from "../../version.ts";

/** Each version has its own queue, since another's code would give other results. */
export const QUEUE_NAME = `turnwise-${VERSION}`;

/** Whatever is kept in Redis lapses this long after its owner last showed signs of life. */
export const LIFE_SECONDS = 60;

const CONNECT_MILLISECONDS = 5000;

/** What BullMQ carries: a pointer to an order in its run's hash. */
export interface Ticket {
  readonly run: string;
  readonly order: number;
}

/** A hash of the run's context and its open orders. */
export function runKey(run: string): string {
  return `turnwise:run:{${run}}`;
}

/** A list of the answers not yet collected. */
export function answersKey(run: string): string {
  return `${runKey(run)}:answers`;
}

/** The address without any password, for messages. */
export function shownAddress(url: string): string {
  const address = URL.parse(url);
  if (address === null || !["redis:", "rediss:"].includes(address.protocol) || address.host === "") {
    throw new InputError("--queue: expected an address such as redis://localhost:6379");
  }
  return `${address.protocol}//${address.host}`;
}

/** Connects, or says at once why not. A `patient` connection then waits out any later outage. */
export async function connect(url: string, { patient }: { readonly patient: boolean }): Promise<Redis> {
  const address = shownAddress(url);
  let reconnects = false;
  let cause: Error | undefined;
  const redis = new Redis(url, {
    lazyConnect: true,
    maxRetriesPerRequest: null,
    retryStrategy: () => (reconnects ? 1000 : null),
  }).on("error", (error) => {
    cause = error;
  });
  // A server that accepts the connection and never answers would pass the client's own time-out.
  const timer = setTimeout(() => redis.stream.destroy(new Error("it did not answer")), CONNECT_MILLISECONDS);
  try {
    await redis.connect();
    await redis.ping();
  } catch (error) {
    redis.disconnect();
    throw new RunError(
      `could not reach Redis at ${address}: ${(cause ?? (error as Error)).message || "connection refused"}`,
    );
  } finally {
    clearTimeout(timer);
  }
  reconnects = patient;
  return redis;
}
