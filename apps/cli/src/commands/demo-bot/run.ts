import { botRoutes, switchboard } from "@turnwise/bot-test";
import { atPlace } from "@turnwise/core-types";
import { BUGS, busBot, DEMO_DATABASE } from "@turnwise/demo";
import { checked } from "@turnwise/numerics";
import * as z from "zod";
import { answerLines } from "../../io/json-lines.ts";
import { listen } from "../../io/listen.ts";
import { print, tell } from "../../io/terminal.ts";
import type { DemoBotOptions } from "./command.ts";

export async function run({ bug = [], port, timetable }: DemoBotOptions): Promise<void> {
  if (timetable) return print(JSON.stringify(DEMO_DATABASE));
  const bugs = bug.map((name) => atPlace("--bug", () => checked(z.enum(BUGS), name)));
  const respond = switchboard(() => busBot({ bugs }));
  if (port === undefined) return answerLines(respond);

  tell(`The example bot is at ${await listen(botRoutes(respond), "127.0.0.1", port)}`);
}
