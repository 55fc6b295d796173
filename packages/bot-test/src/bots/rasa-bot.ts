import { randomUUID } from "node:crypto";
import { checked } from "@turnwise/numerics";
import * as z from "zod";
import type { Bot, Connection } from "./bot.ts";
import { parseUrl, post } from "./http-bot.ts";

const WEBHOOK = "/webhooks/rest/webhook";

/** A message may hold only an image, buttons or custom JSON, none of which a caller can hear. */
const messagesSchema = z.array(z.object({ text: z.string().nullish() }));

function connect(url: URL): Connection {
  // Rasa keeps a sender's tracker, so a name used again would take up an earlier run's conversation.
  const run = randomUUID();
  return {
    async send({ dialogue, turn }, timeout) {
      // The channel only ever replies, and has no message for hanging up.
      if (!turn) return {};
      const messages = await post(url, { sender: `${dialogue}-${run}`, message: turn.text }, timeout);
      return {
        text: checked(messagesSchema, messages)
          .flatMap(({ text }) => text || [])
          .join("\n"),
      };
    },
  };
}

/** A Rasa assistant, through its REST channel. The address is the server's or the webhook's. */
export function rasaBot(address: string): Bot {
  const url = parseUrl(address);
  if (!/\/webhook\/?$/.test(url.pathname)) url.pathname = url.pathname.replace(/\/?$/, WEBHOOK);
  return { open: () => connect(url) };
}
