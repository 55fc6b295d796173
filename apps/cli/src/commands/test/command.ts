import { type Command, Option } from "commander";
import {
  type CallerOptions,
  decimal,
  examples,
  type SeedOptions,
  seedOption,
  wholeNumber,
  withCallerOptions,
} from "../../options.ts";

export interface TestOptions extends CallerOptions, SeedOptions {
  readonly bot?: string;
  readonly botCommand?: string;
  readonly rasa?: string;
  readonly dialogues?: number;
  readonly call?: number;
  readonly timeout?: number;
  readonly concurrency?: number;
  readonly minSuccess?: number;
  readonly junit?: string;
  readonly out?: string;
}

export function addTest(program: Command): void {
  const command = program
    .command("test")
    .summary("have a model's caller phone your own bot")
    .description("Have a model's caller phone your bot, and show the success rate and the failures by cause.")
    .argument("<model>", "a file that `train` wrote")
    .addOption(new Option("--bot <url>", "a bot that answers by HTTP POST").conflicts(["botCommand", "rasa"]))
    .addOption(
      new Option("--bot-command <command>", "a shell command that answers each line with one").conflicts(
        "rasa",
      ),
    )
    .option("--rasa <url>", "a Rasa server with the REST channel")
    .option(
      "--dialogues <n>",
      "how many calls; asking for more leaves the first ones unchanged (default: 100)",
      wholeNumber(1),
    )
    .option("--call <n>", "make only this call, and show it", wholeNumber(1))
    .option("--timeout <seconds>", "how long to wait for each answer (default: 10)", decimal(0.001, 86_400))
    .option(
      "--concurrency <n>",
      "calls at the same time, each with its own process of a command (default: 4)",
      wholeNumber(1, 10_000),
    )
    .option(
      "--min-success <share>",
      "exit with status 1 below this share of successes, such as 0.9",
      decimal(0, 1),
    )
    .option("--junit <file>", "write JUnit XML, with a test case for each call")
    .option("--out <file>", "write the dialogues in native form")
    .addOption(seedOption());
  withCallerOptions(command)
    .addHelpText(
      "after",
      examples({
        "turnwise test calls.model --bot http://localhost:3000/bot --dialogues 200": "a bot behind HTTP",
        'turnwise test calls.model --bot-command "python3 bot.py" --min-success 0.9 --junit calls.xml':
          "a check for CI",
        'turnwise test demo.model --bot-command "turnwise demo-bot --bug ignores-time"':
          "the example bot, with a bug to find",
      }),
    )
    .action(async (model, options) => (await import("./run.ts")).run(model, options));
}
