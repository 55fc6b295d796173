import { once } from "node:events";
import type { AddressInfo } from "node:net";
import { serve } from "@hono/node-server";
import { botRoutes, switchboard } from "@turnwise/bot-test";
import { atPlace } from "@turnwise/core-types";
import { checked } from "@turnwise/corpus";
import { BUGS, busBot } from "@turnwise/demo";
import * as z from "zod";
import { RunError } from "../../failure.ts";
import { answerLines } from "../../io/json-lines.ts";
import { tell } from "../../io/terminal.ts";
import type { DemoBotOptions } from "./command.ts";

const LOOPBACK = "127.0.0.1";

export async function run({ bug = [], port }: DemoBotOptions): Promise<void> {
  const bugs = bug.map((name) => atPlace("--bug", () => checked(z.enum(BUGS), name)));
  const respond = switchboard(() => busBot({ bugs }));
  if (port === undefined) return answerLines(respond);

  const server = serve({ fetch: botRoutes(respond).fetch, hostname: LOOPBACK, port });
  await once(server, "listening").catch(({ message }: Error) => {
    throw new RunError(`could not listen on port ${port}: ${message}`);
  });
  tell(`The example bot is at http://${LOOPBACK}:${(server.address() as AddressInfo).port}/`);
}
