import type { Command } from "commander";
import {
  type CallerOptions,
  examples,
  type JobOptions,
  type SeedOptions,
  seedOption,
  wholeNumber,
  withCallerOptions,
  withJobOptions,
} from "../../options.ts";

export interface SimulateOptions extends CallerOptions, SeedOptions, JobOptions {
  readonly dialogues: number;
  readonly system?: string;
  readonly out?: string;
}

export function addSimulate(program: Command): void {
  const command = program
    .command("simulate")
    .summary("make new dialogues between a model's caller and manager")
    .description("Let a model's caller phone its manager, and write the dialogues in native form.")
    .argument("<model>", "a file that `train` wrote")
    .option(
      "--dialogues <n>",
      "how many; asking for more leaves the first ones unchanged",
      wholeNumber(0),
      10,
    )
    .option("--system <model>", "another model, whose manager answers the calls")
    .option("--out <file>", "default: standard output")
    .addOption(seedOption());
  withJobOptions(withCallerOptions(command))
    .addHelpText(
      "after",
      examples({
        "turnwise simulate calls.model --dialogues 1000 --out simulated.jsonl": "calls like the logged ones",
        "turnwise simulate calls.model --dialogues 100 --noise 3 --behaviour hasty":
          "hasty callers on a bad line",
      }),
    )
    .action(async (model, options) => (await import("./run.ts")).run(model, options));
}
