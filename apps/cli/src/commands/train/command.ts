import { type Command, Option } from "commander";
import {
  examples,
  type JobOptions,
  type LearningOptions,
  type SeedOptions,
  seedOption,
  withJobOptions,
  withLearningOptions,
} from "../../options.ts";

export interface TrainOptions extends LearningOptions, SeedOptions, JobOptions {
  readonly out: string;
  readonly recognizer?: string;
  readonly caller?: string;
  readonly manager?: string;
}

function methodOption(part: string, papers: readonly string[]): Option {
  return new Option(`--${part} <method>`, `a paper's ${part} in place of the default`).choices([
    "default",
    ...papers,
  ]);
}

export function addTrain(program: Command): void {
  const command = program
    .command("train")
    .summary("learn a model from a corpus")
    .description(
      "Learn a recognizer, a caller and a manager, each where the corpus supports it, from all of its dialogues.",
    )
    .argument("<corpus>", "a file, folder or archive of dialogues")
    .requiredOption("--out <model>", "the file to write")
    .addOption(methodOption("recognizer", ["bayes", "maxent"]))
    .addOption(methodOption("caller", ["bayes", "maxent", "graph"]))
    .addOption(methodOption("manager", ["mlp", "graph"]))
    .addOption(seedOption());
  withLearningOptions(withJobOptions(command))
    .addHelpText(
      "after",
      examples({
        "turnwise train calls.jsonl --out calls.model": "the best models that Turnwise has",
        "turnwise train dstc2_traindev.tar.gz --database restaurants.json --manager graph --out graph.model":
          "the graph paper's manager, with rows to search",
      }),
    )
    .action(async (corpus, options) => (await import("./run.ts")).run(corpus, options));
}
