import type { Command } from "commander";
import { commaList, examples, type SeedOptions, seedOption, wholeNumber } from "../../options.ts";

export interface ServeOptions extends SeedOptions {
  readonly port: number;
  readonly host: string;
  readonly allowHost?: readonly string[];
  readonly mostOpen: number;
  readonly idleSeconds: number;
  readonly study?: string;
  readonly against?: string;
  readonly scenarios?: string;
}

export function addServe(program: Command): void {
  program
    .command("serve")
    .summary("talk to a model's manager in a browser, or run a user study")
    .description(
      "Serve a chat page for the manager, and answer the bot protocol at /bot. Nothing is recorded without --study.",
    )
    .argument("<model>", "a file that `train` wrote")
    .option("--port <n>", "0 takes any free port", wholeNumber(0, 65_535), 4280)
    .option("--host <address>", "where to listen; 0.0.0.0 lets other machines in", "127.0.0.1")
    .option("--allow-host <names>", "other names that the server is reached by, as behind a proxy", commaList)
    .option("--most-open <n>", "dialogues at once, on the page and again at /bot", wholeNumber(1), 5000)
    .option("--idle-seconds <n>", "forget a dialogue after this long", wholeNumber(1, 86_400), 1800)
    .addOption(seedOption())
    .optionsGroup("A user study:")
    .option("--study <file>", "give visitors a task and six questions, and append their dialogues here")
    .option("--against <model>", "a second model; half of the visitors get it, without being told")
    .option("--scenarios <file>", 'JSON lines with "text", "goal" or both (default: goals from the model)')
    .addHelpText(
      "after",
      examples({
        "turnwise serve calls.model": "a chat page on this machine",
        "turnwise serve calls.model --against adapted.model --study study.jsonl": "which do people prefer?",
      }),
    )
    .action(async (model, options) => (await import("./run.ts")).run(model, options));
}
