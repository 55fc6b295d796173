import type { Command } from "commander";
import {
  commaList,
  examples,
  type JobOptions,
  type LearningOptions,
  repeated,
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
  readonly judgingSheet?: string;
  readonly judgements?: readonly string[];
}

/** Spelt out here, so that --help need not load the experiments. */
export const EXPERIMENT_NAMES = {
  usual: ["models", "simulation", "barge-in", "user-adapted", "ipr-graph", "coherence", "trouble"],
  optional: ["learning-curve", "practice"],
};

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
      `some of: ${EXPERIMENT_NAMES.usual.join(", ")}; and, only when named: ${EXPERIMENT_NAMES.optional.join(", ")}`,
      commaList,
    )
    .option("--out <folder>", "where the report goes", "turnwise-report")
    .option("--judging-sheet <file>", "write a CSV of answers for people to judge; it quotes the logs")
    .option("--judgements <file>", "a sheet that people have filled in; repeat it for each judge", repeated)
    .addOption(seedOption());
  withLearningOptions(withJobOptions(command))
    .addHelpText(
      "after",
      examples({
        "turnwise evaluate letsgo-2010.tar.gz": "every experiment, on an archive as it was downloaded",
        "turnwise evaluate train.csv --test dev.csv --only models --out reports/dev":
          "the default models alone",
        "turnwise evaluate calls.csv --only coherence --judgements first.csv --judgements second.csv":
          "what two judges made of a sheet from --judging-sheet",
      }),
    )
    .action(async (corpus, options) => (await import("./run.ts")).run(corpus, options));
}
