import { type Command, Option } from "commander";
import {
  examples,
  type JobOptions,
  type ReadingOptions,
  type SeedOptions,
  seedOption,
  wholeNumber,
  withJobOptions,
  withReadingOptions,
} from "../../options.ts";

export interface AdaptOptions extends ReadingOptions, SeedOptions, JobOptions {
  readonly out: string;
  readonly from?: string;
  readonly dialogues?: number;
  readonly keepRare?: boolean;
}

export function addAdapt(program: Command): void {
  const command = program
    .command("adapt")
    .summary("improve a model's manager by practice, or from new dialogues")
    .description(
      "Improve the manager by practice against patient, hasty and terse callers and a bad line, rewarding success " +
        "and brevity. With --from, update it from new real dialogues instead; the old corpus is not needed.",
    )
    .argument("<model>", "a file that `train` or `adapt` wrote")
    .requiredOption("--out <model>", "the file to write")
    .addOption(
      new Option("--dialogues <n>", "how many calls to practise on (default: 20000)")
        .argParser(wholeNumber(1))
        .conflicts("from"),
    )
    .option("--from <corpus>", "new dialogues to learn from")
    .option("--keep-rare", "also keep words and values that fewer than three of the new dialogues share")
    .addOption(seedOption());
  withReadingOptions(withJobOptions(command))
    .addHelpText(
      "after",
      examples({
        "turnwise adapt calls.model --out practised.model": "practise",
        "turnwise adapt calls.model --from this-week.jsonl --out updated.model": "learn from new calls",
      }),
    )
    .action(async (model, options) => (await import("./run.ts")).run(model, options));
}
