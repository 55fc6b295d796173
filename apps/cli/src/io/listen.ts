import { once } from "node:events";
import { type AddressInfo, isIPv6 } from "node:net";
import { serve } from "@hono/node-server";
import { InputError } from "@turnwise/core-types";
import type { Hono } from "hono";
import { RunError } from "../failure.ts";

/** Serves an app, and gives the address that reaches it from this machine. */
export async function listen(app: Hono, host: string, port: number): Promise<string> {
  const server = serve({ fetch: app.fetch, hostname: host, port });
  await once(server, "listening").catch(({ code, syscall, message }: NodeJS.ErrnoException) => {
    if (code === "EADDRNOTAVAIL" || syscall === "getaddrinfo") {
      throw new InputError(`--host: expected an address of this machine, got "${host}"`);
    }
    const cause =
      code === "EADDRINUSE" ? "it is in use; choose another with --port, or --port 0 for any" : message;
    throw new RunError(`could not listen on port ${port}: ${cause}`);
  });
  const bound = server.address() as AddressInfo;
  const address = ["0.0.0.0", "::"].includes(bound.address) ? "127.0.0.1" : bound.address;
  return `http://${isIPv6(address) ? `[${address}]` : address}:${bound.port}/`;
}
