import { type CallOptions, DEFAULT_SEED, type Model } from "@turnwise/dialogue";
import { checked } from "@turnwise/numerics";
import * as z from "zod";
import type { Bot } from "../bots/bot.ts";
import { type BotFunction, functionBot } from "../bots/function-bot.ts";
import { type CallResult, makeCall } from "./call.ts";

export interface TestOptions extends CallOptions {
  /** A function in this process, or what `httpBot`, `commandBot` or `rasaBot` gives. */
  readonly bot: Bot | BotFunction;
  /** How many calls. Asking for more leaves the first ones unchanged. Default: 100. */
  readonly dialogues?: number;
  /** Make only the call with this number, from 1. */
  readonly call?: number;
  readonly seed?: number;
  /** Seconds to wait for each answer. Default: 10. */
  readonly timeout?: number;
  /** How many calls run at the same time. Default: 4. */
  readonly concurrency?: number;
}

/** No call got through, so there is nothing to measure. */
export class UnreachableError extends Error {
  override readonly name = "UnreachableError";
}

const numbersSchema = z.object({
  dialogues: z.int().min(1).default(100),
  call: z.int().min(1).optional(),
  seed: z.int().min(0).default(DEFAULT_SEED),
  timeout: z.number().positive().max(86_400).default(10),
  concurrency: z.int().min(1).default(4),
});

/** If this many calls find no bot before any finds one, there is none. */
const CALLS_TO_REACH = 3;

/** How far each connection may run ahead of a slow call on another. */
const CALLS_AHEAD = 16;

/** Makes the calls and gives their results in order, in flat memory. */
export async function* phoneBot(model: Model, options: TestOptions): AsyncGenerator<CallResult> {
  const { dialogues, call: only, concurrency, seed, timeout } = checked(numbersSchema, options);
  const [first, count] = only === undefined ? [1, dialogues] : [only, 1];
  // Loading a part takes time, which must not count against an answer that is under way.
  for (const part of ["caller", "habits", "wording", "durations"] as const) model.part(part);

  const bot = typeof options.bot === "function" ? functionBot(options.bot) : options.bot;
  const connections = Array.from({ length: Math.min(count, concurrency) }, () => bot.open());
  const latest: Promise<unknown>[] = connections.map(() => Promise.resolve());
  let isOver = false;

  // Calls are dealt to connections in turn, so even a process that remembers earlier calls meets the same ones.
  function queue(index: number): Promise<CallResult | undefined> {
    const lane = index % connections.length;
    const result = latest[lane]!.then(() =>
      isOver ? undefined : makeCall(model, connections[lane]!, first + index, { ...options, seed, timeout }),
    );
    latest[lane] = result.catch(() => {});
    return result;
  }

  const queued: Promise<CallResult | undefined>[] = [];
  const held: CallResult[] = [];
  let wasReached = false;
  try {
    for (let next = 0; next < count || queued.length > 0; ) {
      while (next < count && queued.length < CALLS_AHEAD * connections.length) queued.push(queue(next++));
      const result = (await queued.shift())!;
      held.push(result);
      wasReached ||= !result.wasUnreached;
      if (wasReached) yield* held.splice(0);
      else if (held.length === Math.min(count, CALLS_TO_REACH)) {
        throw new UnreachableError(`the bot cannot be reached: ${result.failure!.reason}`);
      }
    }
  } finally {
    isOver = true;
    await Promise.all(latest);
    await Promise.all(connections.map((connection) => connection.close?.()));
  }
}
