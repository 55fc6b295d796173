import { type Command, Option } from "commander";
import { commaList, examples, wholeNumber } from "../../options.ts";

export interface DemoBotOptions {
  readonly bug?: readonly string[];
  readonly port?: number;
  readonly timetable?: boolean;
}

export function addDemoBot(program: Command): void {
  program
    .command("demo-bot")
    .summary("run the example bot, for `test` to phone")
    .description("Run the demo bus line's bot. It answers the bot protocol on standard input, or over HTTP.")
    .addOption(
      new Option(
        "--bug <names>",
        "plant ignores-corrections, ignores-time, forgets-fare, talks-through or checks-forever",
      ).argParser(commaList),
    )
    .option("--port <n>", "listen on this port of 127.0.0.1; 0 takes a free one", wholeNumber(0, 65_535))
    .option("--timetable", "print the rows that it searches, for `--database`, and stop")
    .addHelpText(
      "after",
      examples({
        'turnwise test demo.model --bot-command "turnwise demo-bot"': "as a child process",
        "turnwise demo-bot --port 3000 --bug forgets-fare": "over HTTP, with a bug",
      }),
    )
    .action(async (options) => (await import("./run.ts")).run(options));
}
