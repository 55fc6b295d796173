import type { BotAnswer, BotRequest } from "../protocol/messages.ts";
import { type Bot, BotFault, within } from "./bot.ts";

/** A bot in this process. It may return nothing for the end of a call. */
export type BotFunction = (request: BotRequest) => BotAnswer | undefined | Promise<BotAnswer | undefined>;

export function functionBot(answer: BotFunction): Bot {
  async function ask(request: BotRequest): Promise<unknown> {
    try {
      // It gets a copy, as it would over a wire, so that it cannot change the caller's own record.
      return await answer(structuredClone(request));
    } catch (error) {
      throw new BotFault("crash", `it threw ${String(error)}`);
    }
  }
  return { open: () => ({ send: (request, timeout) => within(timeout, () => ask(request)) }) };
}
