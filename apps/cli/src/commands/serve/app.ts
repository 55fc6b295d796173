import { BusyError, botRoutes, type Responder } from "@turnwise/bot-test";
import { InputError } from "@turnwise/core-types";
import { Hono } from "hono";
import { bodyLimit } from "hono/body-limit";
import { HTTPException } from "hono/http-exception";
import { secureHeaders } from "hono/secure-headers";
import { reportFailure } from "../../failure.ts";
import { PAGE_FILES } from "../../generated/page-files.ts";
import { chatRoutes, type Reception } from "./chat-routes.ts";
import { guard, type Reach } from "./guard.ts";
import type { Limits } from "./visits.ts";

/** Room for the longest N-best list many times over. */
const MOST_BYTES = 2 ** 16;

const HEADERS = secureHeaders({
  contentSecurityPolicy: { defaultSrc: ["'self'"], imgSrc: ["data:"], frameAncestors: ["'none'"] },
  // Whether a host insists on HTTPS is its proxy's business.
  strictTransportSecurity: false,
  // With no referrer at all, browsers may send a page's own requests with the origin "null".
  referrerPolicy: "same-origin",
});

export function appOf(reception: Reception, bot: Responder | undefined, options: Reach & Limits): Hono {
  const app = new Hono();
  const onError = (): never => {
    throw new HTTPException(413, { message: `expected a request of at most ${MOST_BYTES} bytes` });
  };
  app.use(guard(options), bodyLimit({ maxSize: MOST_BYTES, onError }));
  for (const { path, type, body } of PAGE_FILES) {
    app.get(path, HEADERS, (context) =>
      context.body(body, 200, { "content-type": type, "cache-control": "no-cache" }),
    );
  }
  app.route("/api", chatRoutes(reception, options));
  if (bot !== undefined) app.route("/bot", botRoutes(bot));
  return app.onError((error, context) => {
    if (error instanceof HTTPException) return context.json({ error: error.message }, error.status);
    if (error instanceof InputError) return context.json({ error: error.message }, 400);
    if (error instanceof BusyError) return context.json({ error: error.message }, 503);
    // A client that goes away in mid-request is no fault of the server's.
    if (!context.req.raw.signal.aborted) reportFailure(error);
    return context.json({ error: "The server could not do that. Try again in a moment." }, 500);
  });
}
