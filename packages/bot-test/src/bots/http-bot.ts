import { InputError } from "@turnwise/core-types";
import { shown } from "@turnwise/numerics";
import { LIMITS, parseMessage } from "../protocol/messages.ts";
import { type Bot, BotFault, within } from "./bot.ts";

/** Besides redirects, the statuses which say that no bot is at this address, or none that we may talk to. */
const ABSENT_STATUSES = new Set([401, 403, 404, 405, 501, 502]);

export function parseUrl(address: string): URL {
  const url = URL.canParse(address) ? new URL(address) : undefined;
  if (url?.protocol !== "http:" && url?.protocol !== "https:") {
    throw new InputError(
      `the bot's address: expected one that starts http:// or https://, got ${shown(address)}`,
    );
  }
  if (url.username !== "" || url.password !== "") {
    throw new InputError("the bot's address: expected one without a user name or password");
  }
  return url;
}

async function textOf({ body }: Response): Promise<string> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of body ?? []) {
    size += chunk.length;
    if (size > LIMITS.messageBytes) throw new InputError(`an answer of over ${LIMITS.messageBytes} bytes`);
    chunks.push(chunk);
  }
  return new TextDecoder().decode(Buffer.concat(chunks));
}

async function exchange(url: URL, message: unknown, signal: AbortSignal): Promise<[number, string]> {
  try {
    const response = await fetch(url, {
      method: "POST",
      headers: { "content-type": "application/json" },
      body: JSON.stringify(message),
      redirect: "manual",
      signal,
    });
    return [response.status, await textOf(response)];
  } catch (error) {
    if (!(error instanceof TypeError)) throw error;
    const { message, code } = (error.cause ?? error) as NodeJS.ErrnoException;
    throw new BotFault("absent", `the connection failed (${message || code})`);
  }
}

/** Posts JSON and gives the JSON that comes back, or nothing for an empty body. */
export async function post(url: URL, message: unknown, timeout: number): Promise<unknown> {
  const [status, text] = await within(timeout, (signal) => exchange(url, message, signal));
  if (status < 300) return text.trim() === "" ? undefined : parseMessage(text);
  const kind = status < 400 || ABSENT_STATUSES.has(status) ? "absent" : "crash";
  throw new BotFault(kind, `HTTP status ${status} from ${url.pathname}${text && `: ${shown(text)}`}`);
}

/** A bot that answers the protocol by HTTP POST. */
export function httpBot(address: string): Bot {
  const url = parseUrl(address);
  return { open: () => ({ send: (request, timeout) => post(url, request, timeout) }) };
}
