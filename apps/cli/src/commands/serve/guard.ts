import { isIP } from "node:net";
import type { MiddlewareHandler } from "hono";

export const LOOPBACK = ["localhost", "127.0.0.1", "[::1]"];

function parsed(url: string): URL | undefined {
  return URL.canParse(url) ? new URL(url) : undefined;
}

/** A name or an address as a URL's `hostname` spells it. */
export function hostnameOf(host: string): string | undefined {
  return parsed(host.includes("://") ? host : `http://${isIP(host) === 6 ? `[${host}]` : host}`)?.hostname;
}

export interface Reach {
  /** Where the server listens. */
  readonly host: string;
  readonly allowHost?: readonly string[];
}

/**
 * Keeps other sites' pages out. They show either in `Origin` or, after DNS rebinding, in `Host`. An address cannot
 * be rebound, so a server that listens everywhere answers to any.
 */
export function guard({ host, allowHost = [] }: Reach): MiddlewareHandler {
  const publicNames = new Set(allowHost.map(hostnameOf));
  const names = new Set([...LOOPBACK, hostnameOf(host), ...publicNames]);
  const isEverywhere = host === "0.0.0.0" || host === "::";
  const isOwn = (name: string): boolean =>
    names.has(name) || (isEverywhere && isIP(name.replace(/^\[|\]$/g, "")) !== 0);

  return async (context, next) => {
    const asked = parsed(`http://${context.req.header("host") ?? ""}`);
    if (asked === undefined || !isOwn(asked.hostname)) {
      return context.json({ error: "this server does not answer to that host; see --allow-host" }, 403);
    }
    const origin = context.req.header("origin");
    const from = origin === undefined ? asked : parsed(origin);
    // A proxy may pass its own Host along with the public page's Origin.
    if (from === undefined || !(from.host === asked.host || publicNames.has(from.hostname))) {
      return context.json({ error: "requests from other origins are refused" }, 403);
    }
    return next();
  };
}
