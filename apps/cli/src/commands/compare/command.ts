import type { Command } from "commander";
import {
  examples,
  type LearningOptions,
  type SeedOptions,
  seedOption,
  withLearningOptions,
} from "../../options.ts";

export interface CompareOptions extends LearningOptions, SeedOptions {
  readonly out: string;
}

export function addCompare(program: Command): void {
  const command = program
    .command("compare")
    .summary("set two sets of dialogues side by side, and write a report")
    .description(
      "Measure how alike two sets of dialogues are, such as real and simulated ones, or those before and after a " +
        "change, and write report.html and report.json.",
    )
    .argument("<first>", "the reference: the real dialogues, or the earlier ones")
    .argument("[second]", "the dialogues to set against them; leave out to compare the arms of a user study")
    .option("--out <folder>", "where the report goes", "turnwise-comparison")
    .addOption(seedOption());
  withLearningOptions(command)
    .addHelpText(
      "after",
      examples({
        "turnwise compare held-out.jsonl simulated.jsonl": "can simulated calls pass for real ones?",
        "turnwise compare march.csv april.csv --out reports/april": "what did a new release change?",
        "turnwise compare study.jsonl": "the arms of a study that `serve --study` recorded",
      }),
    )
    .action(async (first, second, options) => (await import("./run.ts")).run(first, second, options));
}
