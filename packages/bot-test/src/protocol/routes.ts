import { InputError } from "@turnwise/core-types";
import { Hono } from "hono";
import { bodyLimit } from "hono/body-limit";
import { LIMITS, parseMessage } from "./messages.ts";
import { BusyError, type Responder } from "./switchboard.ts";

/** The protocol over HTTP, as a Hono app to serve or to mount: `app.route("/bot", botRoutes(respond))`. */
export function botRoutes(respond: Responder): Hono {
  const limit = bodyLimit({
    maxSize: LIMITS.messageBytes,
    onError: (context) => context.json({ error: `expected at most ${LIMITS.messageBytes} bytes` }, 413),
  });
  return new Hono().post("/", limit, async (context) => {
    try {
      return context.json(respond(parseMessage(await context.req.text())));
    } catch (error) {
      if (error instanceof BusyError) return context.json({ error: error.message }, 503);
      if (error instanceof InputError) return context.json({ error: error.message }, 400);
      throw error;
    }
  });
}
