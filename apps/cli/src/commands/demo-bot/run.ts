import { botRoutes, switchboard } from "@turnwise/bot-test";
import { atPlace } from "@turnwise/core-types";
import { checked } from "@turnwise/corpus";
import { BUGS, busBot } from "@turnwise/demo";
import * as z from "zod";
import { answerLines } from "../../io/json-lines.ts";
import { listen } from "../../io/listen.ts";
import { tell } from "../../io/terminal.ts";
import type { DemoBotOptions } from "./command.ts";

export async function run({ bug = [], port }: DemoBotOptions): Promise<void> {
  const bugs = bug.map((name) => atPlace("--bug", () => checked(z.enum(BUGS), name)));
  const respond = switchboard(() => busBot({ bugs }));
  if (port === undefined) return answerLines(respond);

  tell(`The example bot is at ${await listen(botRoutes(respond), "127.0.0.1", port)}`);
}
