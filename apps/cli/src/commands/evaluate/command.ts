import type { Command } from "commander";
import {
  commaList,
  examples,
  type JobOptions,
  type LearningOptions,
  type SeedOptions,
  seedOption,
  wholeNumber,
  withJobOptions,
  withLearningOptions,
} from "../../options.ts";

export interface EvaluateOptions extends LearningOptions, SeedOptions, JobOptions {
  readonly test?: string;
  readonly splits?: number;
  readonly only?: readonly string[];
  readonly out: string;
}

export function addEvaluate(program: Command): void {
  const command = program
    .command("evaluate")
    .summary("train and measure everything, and write a report")
    .description(
      "Train and measure everything that a corpus supports, and write report.html and report.json. It tests on " +
        "--test, else on --splits random splits, else on the corpus's official split, else as each paper did.",
    )
    .argument("[corpus]", "a file, folder or archive of dialogues (default: the synthetic demo corpus)")
    .option("--test <corpus>", "dialogues to test on, with all of the corpus to train on")
    .option("--splits <n>", "test on this many random 70/30 splits", wholeNumber(1, 1000))
    .option(
      "--only <names>",
      "some of: models, simulation, barge-in, user-adapted, ipr-graph, trouble",
      commaList,
    )
    .option("--out <folder>", "where the report goes", "turnwise-report")
    .addOption(seedOption());
  withLearningOptions(withJobOptions(command))
    .addHelpText(
      "after",
      examples({
        "turnwise evaluate letsgo-2010.tar.gz": "every experiment, on an archive as it was downloaded",
        "turnwise evaluate train.csv --test dev.csv --only models --out reports/dev":
          "the default models alone",
      }),
    )
    .action(async (corpus, options) => (await import("./run.ts")).run(corpus, options));
}
