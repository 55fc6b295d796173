import { type Command, Option } from "commander";
import { encodingOption, examples, type SeedOptions, seedOption, wholeNumber } from "../../options.ts";

const LEARNERS = ["bayesnet", "maxent", "mlp"] as const;

export interface ClassifyOptions extends SeedOptions {
  readonly test: string;
  readonly learner: (typeof LEARNERS)[number];
  readonly target?: string;
  readonly maxParents?: number;
  readonly encoding?: string;
  readonly out?: string;
}

export function addClassify(program: Command): void {
  program
    .command("classify")
    .summary("train one learner on a table, and label another")
    .description(
      'Write a JSON line {"label": L, "probabilities": {L: P}} for each row of the test table. ' +
        "Where that table has labels, the accuracy goes to standard error.",
    )
    .argument("<table>", "a CSV, TSV, ARFF or LIBSVM file to learn from")
    .requiredOption("--test <table>", "the rows to label; its columns are matched by name")
    .addOption(new Option("--learner <name>", "what to train").choices(LEARNERS).makeOptionMandatory())
    .option("--target <column>", "the column to predict (default: the last)")
    .option(
      "--max-parents <n>",
      "of each feature in a bayesnet (default: 1, which is naive Bayes)",
      wholeNumber(1),
    )
    .option("--out <file>", "default: standard output")
    .addOption(seedOption())
    .addOption(encodingOption())
    .addHelpText(
      "after",
      examples({
        "turnwise classify train.arff --test test.arff --learner maxent": "predict the last column",
        "turnwise classify calls.csv --test new.csv --learner mlp --target outcome --out labels.jsonl":
          "or another",
      }),
    )
    .action(async (table, options) => (await import("./run.ts")).run(table, options));
}
