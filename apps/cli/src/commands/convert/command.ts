import type { Command } from "commander";
import { examples, type ReadingOptions, withReadingOptions } from "../../options.ts";

export interface ConvertOptions extends ReadingOptions {
  readonly out?: string;
  readonly label?: string;
}

export function addConvert(program: Command): void {
  const command = program
    .command("convert")
    .summary("write a corpus in native form")
    .description("Write a corpus in Turnwise's own format: JSON Lines, one dialogue a line.")
    .argument("[corpus]", "a file, folder or archive of dialogues (default: the synthetic demo corpus)")
    .option("--out <file>", "default: standard output")
    .option("--label <model>", "give user turns that have no acts the ones that this model recognizes");
  withReadingOptions(command)
    .addHelpText(
      "after",
      examples({
        "turnwise convert export.csv --column acts=Label --out calls.jsonl": "a table with an unusual header",
        "turnwise convert half-labelled.csv --label calls.model": "label the rest",
        "turnwise convert --out demo.jsonl": "a corpus to try the other commands on",
      }),
    )
    .action(async (corpus, options) => (await import("./run.ts")).run(corpus, options));
}
