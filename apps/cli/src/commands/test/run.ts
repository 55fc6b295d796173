import { resolve } from "node:path";
import {
  type Bot,
  commandBot,
  httpBot,
  junitOf,
  phoneBot,
  rasaBot,
  shortfallOf,
  summaryOf,
  Tally,
  transcriptOf,
  UnreachableError,
} from "@turnwise/bot-test";
import { InputError } from "@turnwise/core-types";
import { formatDialogue } from "@turnwise/corpus";
import { RunError } from "../../failure.ts";
import { callOptionsOf } from "../../io/call-options.ts";
import { loadModel } from "../../io/input.ts";
import { checkOutput, writeOutput } from "../../io/output.ts";
import { print, withProgress } from "../../io/terminal.ts";
import type { TestOptions } from "./command.ts";
import { replayCommand } from "./replay.ts";

function botOf({ bot, botCommand, rasa }: TestOptions): Bot {
  if (bot !== undefined) return httpBot(bot);
  if (botCommand !== undefined) return commandBot(botCommand);
  if (rasa !== undefined) return rasaBot(rasa);
  throw new InputError("say which bot to phone, with --bot URL, --bot-command COMMAND or --rasa URL");
}

export async function run(path: string, options: TestOptions): Promise<void> {
  const { dialogues, call, seed, timeout, concurrency, out, junit, database, minSuccess = 0 } = options;
  const bot = botOf(options);
  if (out !== undefined && junit !== undefined && resolve(out) === resolve(junit)) {
    throw new InputError(`${out}: --out and --junit need a file each`);
  }
  for (const file of [out, junit]) await checkOutput(file, [path, database]);
  const model = await loadModel(path, database);

  const settings = { ...callOptionsOf(options), bot, dialogues, call, seed, timeout, concurrency };
  const tally = new Tally((number) => replayCommand(path, options, number));
  async function* lines(): AsyncIterable<string> {
    for await (const result of phoneBot(model, settings)) {
      tally.add(result);
      // The summary shows a call that failed.
      if (call !== undefined && result.failure === undefined) print(`${transcriptOf(result.dialogue)}\n`);
      if (out !== undefined) yield `${formatDialogue(result.dialogue)}\n`;
    }
  }
  await withProgress(() => `Made ${tally.count} calls`, writeOutput(out, lines())).catch((error: unknown) => {
    throw error instanceof UnreachableError ? new RunError(error.message, { cause: error }) : error;
  });

  const result = tally.result();
  if (junit !== undefined) await writeOutput(junit, [junitOf(result)]);
  print(summaryOf(result));
  const shortfall = shortfallOf(result, minSuccess);
  if (shortfall !== undefined) throw new RunError(shortfall);
}
